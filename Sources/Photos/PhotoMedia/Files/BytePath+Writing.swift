import CGLib
import Glibc
import Platform

extension BytePath {
    /// Writes a private file beside this one and renames it into place. It does not wait for the
    /// disk, so it suits only what can be made again.
    package func replaceContents(with contents: [UInt8]) -> Bool {
        var draft: [CChar] = parent.appending(".rowan-XXXXXX").cString
        let descriptor: Int32 = g_mkstemp_full(&draft, O_WRONLY | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { return false }
        let isWhole: Bool = write(descriptor, contents, contents.count) == contents.count
        if close(descriptor) == 0, isWhole, withCString({ rename(draft, $0) }) == 0 { return true }
        unlink(draft)
        return false
    }
}

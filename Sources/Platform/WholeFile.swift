import CGLib
import Glibc

package enum WholeFile {
    /// Replaces a file with all of `bytes`, or leaves it as it was.
    ///
    /// A symbolic link is written through, and an existing file keeps its permissions.
    package static func write(
        _ bytes: some Sequence<UInt8>, to path: String, mode: Int32 = 0o600
    ) throws(SystemError) {
        let target: String = String(taking: realpath(path, nil)) ?? path
        var existing: stat = stat()
        let permissions: Int32 =
            stat(target, &existing) == 0 ? Int32(existing.st_mode & 0o777) : mode
        let flags: GFileSetContentsFlags = GFileSetContentsFlags(
            G_FILE_SET_CONTENTS_CONSISTENT.rawValue | G_FILE_SET_CONTENTS_DURABLE.rawValue)
        let contents: [UInt8] = Array(bytes)
        try withGError { error in
            contents.withUnsafeBytes {
                g_file_set_contents_full(
                    target, $0.bindMemory(to: CChar.self).baseAddress, $0.count, flags,
                    permissions, error)
            }
        }
    }
}

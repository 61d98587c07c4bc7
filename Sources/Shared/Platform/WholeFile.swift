import CGLib
import Glibc

package enum WholeFile {
    /// Replaces a file with all of `bytes`, or leaves it as it was.
    ///
    /// A symbolic link is written through, and an existing file keeps its permissions. A pipe or a
    /// device is written into, not replaced.
    package static func write(_ bytes: some Sequence<UInt8>, to path: BytePath, mode: Int32 = 0o600)
        throws(SystemError)
    {
        let given: [CChar] = path.cString
        let context: String = tr("Can’t write “%s”", path.description)
        let contents: [UInt8] = Array(bytes)
        var existing: stat = stat()
        let exists: Bool = stat(given, &existing) == 0
        if exists, existing.st_mode & S_IFMT != S_IFREG {
            guard let stream = fopen(given, "we") else {
                throw SystemError(errno: errno, context: context)
            }
            let isWritten: Bool = fwrite(contents, 1, contents.count, stream) == contents.count
            guard fclose(stream) == 0, isWritten else {
                throw SystemError(errno: errno, context: context)
            }
            return
        }

        let target: UnsafeMutablePointer<CChar>? = realpath(given, nil) ?? g_strdup(given)
        defer { free(target) }
        let flags: GFileSetContentsFlags = GFileSetContentsFlags(
            G_FILE_SET_CONTENTS_CONSISTENT.rawValue | G_FILE_SET_CONTENTS_DURABLE.rawValue)
        do {
            try withGError { error in
                contents.withUnsafeBytes {
                    g_file_set_contents_full(
                        target, $0.bindMemory(to: CChar.self).baseAddress, $0.count, flags,
                        exists ? Int32(existing.st_mode & 0o777) : mode, error)
                }
            }
        } catch {
            // GLib's own words name its temporary file.
            throw error.replacingContext(with: context)
        }
    }
}

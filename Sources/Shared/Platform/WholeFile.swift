import CGLib
import Glibc

package enum WholeFile {
    /// Replaces a file with all of `bytes`, or leaves it as it was.
    ///
    /// A symbolic link is written through, and an existing file keeps its mode, and its owner and
    /// group where that is allowed. A new one gets `mode` less the umask. A pipe or a device is
    /// written into, not replaced.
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
                        exists ? Int32(existing.st_mode & 0o700) : mode, error)
                }
            }
        } catch {
            // GLib's own words name its temporary file.
            throw error.replacingContext(with: context)
        }
        guard exists, let target else { return }
        // The umask has had its say, and a change of owner clears the set-id bits. A file system
        // that has no modes refuses both calls, which is no reason to fail.
        if chown(target, existing.st_uid, existing.st_gid) != 0 {
            chown(target, geteuid(), existing.st_gid)
        }
        chmod(target, existing.st_mode & 0o7777)
    }
}

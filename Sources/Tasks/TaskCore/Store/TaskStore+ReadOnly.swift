import CGLib
import FoundationEssentials
import Glibc
import Platform

extension TaskStore {
    /// The tasks of a store whose folder can't be written, as on a disk that has become read-only.
    /// Nil if the folder can be written, or if they can't be read.
    ///
    /// SQLite needs side files even to read, so this reads a copy.
    package static func documentInReadOnlyFolder(at path: String) -> TaskDocument? {
        guard access(Files.folder(of: path), W_OK) != 0,
            let scratch = String(taking: g_dir_make_tmp("rowan-XXXXXX", nil))
        else { return nil }
        defer { try? FileManager.default.removeItem(atPath: scratch) }
        let copy: String = scratch + "/tasks.db"
        for suffix in Files.identity(of: path + "-wal") == nil ? [""] : ["", "-wal"] {
            guard let bytes = FileManager.default.contents(atPath: path + suffix),
                (try? WholeFile.write(bytes, to: BytePath(copy + suffix))) != nil
            else { return nil }
        }
        return try? TaskStore(path: copy).document()
    }
}

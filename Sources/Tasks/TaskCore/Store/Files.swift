import CGLib
import Glibc
import Platform

/// The few file operations that the store needs beside SQLite's own.
enum Files {
    static func folder(of path: String) -> String {
        String(taking: g_path_get_dirname(path)) ?? "."
    }

    static func exists(_ path: String) -> Bool { FileVersion(of: path) != nil }

    /// Makes an empty file that only the user can read; false if the name is taken.
    /// SQLite gives its side files the same permissions.
    @discardableResult
    static func createPrivate(_ path: String) throws -> Bool {
        let file: Int32 = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        if file < 0 && errno == EEXIST { return false }
        if file < 0 { throw SystemError(errno: errno, context: tr("Can’t create “%s”", path)) }
        close(file)
        return true
    }

    /// Takes away what others may do with a file, if there is one and its file system allows.
    static func makePrivate(_ path: String) {
        var status: stat = stat()
        guard stat(path, &status) == 0, status.st_mode & 0o077 != 0 else { return }
        chmod(path, status.st_mode & 0o700)
    }

    /// Side files that SQLite made while the store was read-only would keep it so for good.
    static func unlockSideFiles(of path: String) {
        var status: stat = stat()
        guard stat(path, &status) == 0, status.st_mode & S_IWUSR != 0 else { return }
        for file in [path + "-wal", path + "-shm"]
        where stat(file, &status) == 0 && status.st_mode & S_IWUSR == 0 { chmod(file, 0o600) }
    }

    static func move(_ path: String, to destination: String) throws {
        guard rename(path, destination) == 0 else {
            throw SystemError(errno: errno, context: tr("Can’t rename “%s”", path))
        }
    }

    /// Makes `folder` if need be, and runs `body` while no other caller does so for it.
    static func locking<T>(_ folder: String, _ body: () throws -> T) throws -> T {
        try Folders.create(folder)
        let lock: Int32 = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        if lock < 0 { throw SystemError(errno: errno, context: tr("Can’t open “%s”", folder)) }
        defer { close(lock) }
        while flock(lock, LOCK_EX) != 0 && errno == EINTR {}
        return try body()
    }
}

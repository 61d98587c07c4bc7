import CGLib
import Glibc
import Platform

/// What tells one version of a file from the next.
package struct FileStamp: Hashable, Sendable {
    package let size: Int
    /// The modification time, in seconds since 1970.
    package let modified: Int
    /// The status change time, in nanoseconds. No program can set it back, so it gives away two
    /// files of equal size and age that swapped names.
    let changed: Int
}

extension FileStamp {
    /// Such as “3.7 MB”.
    package var sizeText: String { String(taking: g_format_size(guint64(size))) ?? "" }

    init(_ status: stat) {
        self.init(
            size: status.st_size, modified: status.st_mtim.tv_sec,
            changed: status.st_ctim.nanoseconds)
    }
}

/// A picture file that a scan found.
package struct FileEntry: Sendable {
    package let path: BytePath
    package let stamp: FileStamp
}

extension timespec {
    var nanoseconds: Int { tv_sec &* 1_000_000_000 &+ tv_nsec }
}

extension stat {
    var isFolder: Bool { st_mode & S_IFMT == S_IFDIR }
    var isRegular: Bool { st_mode & S_IFMT == S_IFREG }
    var isLink: Bool { st_mode & S_IFMT == S_IFLNK }

    func isSameFile(as other: stat) -> Bool { st_dev == other.st_dev && st_ino == other.st_ino }
}

extension BytePath {
    func status(followingLinks: Bool = true) -> stat? {
        var status: stat = stat()
        let result: Int32 = withCString { followingLinks ? stat($0, &status) : lstat($0, &status) }
        return result == 0 ? status : nil
    }

    package var isFolder: Bool { status()?.isFolder == true }
}

/// The system's words for the call that has just failed.
func systemErrorText() -> String { String(cString: strerror(errno)) }

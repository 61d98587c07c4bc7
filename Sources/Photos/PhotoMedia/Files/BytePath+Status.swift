import Glibc
import Platform

extension stat {
    @inlinable package var isFolder: Bool { st_mode & S_IFMT == S_IFDIR }
    @inlinable package var isRegular: Bool { st_mode & S_IFMT == S_IFREG }
    @inlinable package var isLink: Bool { st_mode & S_IFMT == S_IFLNK }

    package func isSameFile(as other: stat) -> Bool {
        st_dev == other.st_dev && st_ino == other.st_ino
    }
}

extension BytePath {
    package func status(followingLinks: Bool = true) -> stat? {
        var status: stat = stat()
        let result: Int32 = withCString { followingLinks ? stat($0, &status) : lstat($0, &status) }
        return result == 0 ? status : nil
    }

    package var isFolder: Bool { status()?.isFolder == true }
}

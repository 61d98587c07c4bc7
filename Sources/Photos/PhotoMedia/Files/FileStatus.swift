import Glibc
import Platform

/// What the system says of a file. Several C modules each define `stat`, and the compiler loses an
/// extension of that, depending on which it loads first.
package struct FileStatus {
    package var raw: stat = stat()

    package init() {}

    package var isFolder: Bool { raw.st_mode & S_IFMT == S_IFDIR }
    package var isRegular: Bool { raw.st_mode & S_IFMT == S_IFREG }
    package var inode: Int { Int(truncatingIfNeeded: raw.st_ino) }
    package var device: dev_t { raw.st_dev }

    package func isSameFile(as other: FileStatus) -> Bool {
        device == other.device && inode == other.inode
    }
}

extension BytePath {
    package func status(followingLinks: Bool = true) -> FileStatus? {
        var status = FileStatus()
        let result: Int32 = withCString {
            followingLinks ? stat($0, &status.raw) : lstat($0, &status.raw)
        }
        return result == 0 ? status : nil
    }

    package var isFolder: Bool { status()?.isFolder == true }

    var isReadable: Bool { withCString { access($0, R_OK) } == 0 }
}

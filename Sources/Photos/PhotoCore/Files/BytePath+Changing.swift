import CStatx
import Glibc
import PhotoMedia
import Platform

/// Each says whether it was done, and else leaves the reason in `errno`.
extension BytePath {
    /// It fails if `target` exists.
    func rename(toNew target: BytePath) -> Bool {
        if rowan_rename_new(cString, target.cString) == 0 { return true }
        guard errno == EINVAL || errno == ENOSYS else { return false }
        // Some network drives can't refuse by themselves.
        guard target.status(followingLinks: false) == nil else {
            errno = EEXIST
            return false
        }
        return Glibc.rename(cString, target.cString) == 0
    }

    /// Waits until a file or a folder is on the disk. The next reading then comes from there.
    func flushToDisk() -> Bool {
        let descriptor: Int32 = withCString { open($0, O_RDONLY | O_CLOEXEC) }
        guard descriptor >= 0 else { return false }
        defer { close(descriptor) }
        guard fsync(descriptor) == 0 || errno == EINVAL else { return false }
        posix_fadvise(descriptor, 0, 0, POSIX_FADV_DONTNEED)
        return true
    }

    /// Makes a folder and those above it. Gives those that are new, the outermost first.
    func makeFolders() throws(FileFailure) -> [BytePath] {
        guard !isFolder, self != parent else { return [] }
        let above: [BytePath] = try parent.makeFolders()
        guard withCString({ mkdir($0, 0o777) }) == 0 else {
            throw FileFailure(errno: errno, context: tr("Can’t make the folder “%s”", description))
        }
        return above + [self]
    }
}

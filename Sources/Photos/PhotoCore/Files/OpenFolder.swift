import Glibc
import PhotoMedia
import Platform

/// One folder, open for reading its names and looking at its files.
final class OpenFolder {
    struct Names: Sendable {
        var pictures: [DiskFile.Name] = []
        var sidecars: [DiskFile.Name] = []
        var subfolders: [DiskFile.Name] = []

        var isEmpty: Bool { pictures.isEmpty && subfolders.isEmpty }
    }

    struct Failure: Error {
        /// Whether there is no such folder to read, as against a drive that fails.
        let isAbsence: Bool
    }

    let path: BytePath
    let status: FileStatus
    private let stream: OpaquePointer

    init(_ path: BytePath, followingLink: Bool) throws(Failure) {
        let flags: Int32 = O_RDONLY | O_DIRECTORY | O_CLOEXEC | (followingLink ? 0 : O_NOFOLLOW)
        let descriptor: Int32 = path.withCString { open($0, flags) }
        var status = FileStatus()
        guard descriptor >= 0, fstat(descriptor, &status.raw) == 0,
            let stream = fdopendir(descriptor)
        else {
            defer { if descriptor >= 0 { close(descriptor) } }
            throw Failure(isAbsence: DiskFile.isAbsence(errno))
        }
        self.path = path
        self.status = status
        self.stream = stream
    }

    deinit { closedir(stream) }

    func find(_ name: DiskFile.Name, sidecars: [DiskFile.Name] = []) -> DiskFile.Finding {
        DiskFile.find(name, sidecars: sidecars, in: path, descriptor: dirfd(stream))
    }

    /// What a scan looks at here. `cache` is the thumbnail cache, which is never entered.
    ///
    /// - Parameter newestFirst: Whether to order the subfolders, as the last modified are likely to
    ///   fill the first screen. It costs a look at each.
    func names(skipping cache: FileStatus?, newestFirst: Bool = false) throws(Failure) -> Names {
        var names = Names()
        var subfolders: [(name: DiskFile.Name, modified: (Int, Int))] = []
        rewinddir(stream)
        while let item: UnsafeMutablePointer<dirent> = try nextItem() {
            let start: UnsafePointer<CChar> = UnsafeRawPointer(item.pointer(to: \.d_name)!)
                .assumingMemoryBound(to: CChar.self)
            let name = DiskFile.Name(UnsafeRawBufferPointer(start: start, count: strlen(start)))
            var status = FileStatus()
            var isFolder: Bool = item.pointee.d_type == DT_DIR
            if isFolder
                ? newestFirst || item.pointee.d_ino == cache?.raw.st_ino
                : item.pointee.d_type == DT_UNKNOWN
            {
                isFolder =
                    fstatat(dirfd(stream), start, &status.raw, AT_SYMLINK_NOFOLLOW) == 0
                    && status.isFolder
            }
            if !isFolder {
                if PictureNames.isPicture(name[...]) {
                    names.pictures.append(name)
                } else if PictureNames.isSidecar(name[...]) {
                    names.sidecars.append(name)
                }
            } else if !PictureNames.isSkippedFolder(name), cache?.isSameFile(as: status) != true {
                subfolders.append(
                    (name, (status.raw.st_mtim.tv_sec, status.raw.st_mtim.tv_nsec)))
            }
        }
        names.subfolders = subfolders.sorted { $0.modified > $1.modified }.map(\.name)
        return names
    }

    private func nextItem() throws(Failure) -> UnsafeMutablePointer<dirent>? {
        errno = 0
        if let item = readdir(stream) { return item }
        if errno != 0 { throw Failure(isAbsence: DiskFile.isAbsence(errno)) }
        return nil
    }
}

import Glibc
import PhotoMedia
import Platform

/// Decides which files under a folder are its pictures, and finds them.
package struct FolderScanner: Sendable {
    private static let extensions: Set<[UInt8]> = Set(
        "jpg jpeg jpe jfif png gif tif tiff bmp webp heic heif hif avif".split(separator: " ")
            .map { Array($0.utf8) })
    /// Where drives and archives keep bins, snapshots and previews, which would show as doubles.
    /// Those whose names begin with a dot are hidden anyway.
    private static let systemFolders: Set<[UInt8]> = Set(
        [
            "#recycle", "#snapshot", "@eadir", "@sharesnap",  // Synology
            "@recycle", "@recently-snapshot", "@__thumb",  // QNAP
            "$recycle.bin", "recycler", "system volume information",  // Windows
            "~snapshot",  // NetApp
            "trashbox",  // Buffalo
            "__macosx", "network trash folder",  // Apple
        ].map { (name: String) in Array(name.utf8) })
    private static let dot: UInt8 = UInt8(ascii: ".")

    package let root: BytePath
    private let thumbnails: BytePath

    /// `thumbnails` is the thumbnail cache, which is never listed.
    package init(root: BytePath, thumbnails: BytePath) {
        self.root = root
        self.thumbnails = thumbnails
    }

    /// Calls `found` for each picture under `folder` until it returns false. Each folder is
    /// watched before it is read, so that no change is missed.
    func scan(_ folder: BytePath, watcher: FolderWatcher? = nil, found: (FileEntry) -> Bool) {
        var waiting: [BytePath] = [folder]
        while let folder: BytePath = waiting.popLast() {
            guard let stream: OpaquePointer = folder.withCString(opendir) else { continue }
            defer { closedir(stream) }
            watcher?.watch(folder)
            while let item: UnsafeMutablePointer<dirent> = readdir(stream) {
                let start: UnsafePointer<CChar> = UnsafeRawPointer(item.pointer(to: \.d_name)!)
                    .assumingMemoryBound(to: CChar.self)
                let name: UnsafeRawBufferPointer = .init(start: start, count: strlen(start))
                if item.pointee.d_type == DT_REG && !Self.hasPictureExtension(name) { continue }
                var status: stat = stat()
                guard name.first != Self.dot,
                    fstatat(dirfd(stream), start, &status, AT_SYMLINK_NOFOLLOW) == 0
                else { continue }
                let path: BytePath = folder.appending(name)
                if status.isFolder {
                    if !Self.isSkipped(name) && !isCache(path) { waiting.append(path) }
                } else if let entry: FileEntry = entry(at: path, status), !found(entry) {
                    return
                }
            }
        }
    }

    /// The pictures among `paths` that a scan would list.
    func entries(among paths: Set<BytePath>) -> [FileEntry] {
        Dictionary(grouping: paths, by: \.parent).flatMap { folder, files -> [FileEntry] in
            guard enters(folder) else { return [] }
            return files.filter { $0.name.first != Self.dot }.compactMap { path in
                path.status(followingLinks: false).flatMap { entry(at: path, $0) }
            }
        }
    }

    /// Whether a scan would get to `folder`: it lies under the root, and nothing on the way to it
    /// is skipped or is a link.
    func enters(_ folder: BytePath) -> Bool {
        if folder == root { return true }
        return folder.isInside(root) && !Self.isSkipped(folder.name)
            && folder.status(followingLinks: false)?.isFolder == true && !isCache(folder)
            && enters(folder.parent)
    }

    private func entry(at path: BytePath, _ status: stat) -> FileEntry? {
        guard Self.hasPictureExtension(path.name),
            let target: stat = status.isLink ? linkTarget(path) : status, target.isRegular
        else { return nil }
        return FileEntry(path: path, stamp: FileStamp(target))
    }

    /// A link stands for its target, unless that is listed in its own right.
    private func linkTarget(_ link: BytePath) -> stat? {
        guard let target: BytePath = link.real else { return nil }
        if let inner: ArraySlice<UInt8> = target.relative(to: root.real ?? root),
            Self.hasPictureExtension(inner),
            !inner.split(separator: UInt8(ascii: "/")).contains(where: Self.isSkipped)
        {
            return nil
        }
        return target.status()
    }

    private func isCache(_ folder: BytePath) -> Bool {
        guard let cache: stat = thumbnails.status() else { return false }
        return folder.status()?.isSameFile(as: cache) == true
    }

    private static func isSkipped(_ name: some Collection<UInt8>) -> Bool {
        name.first == dot || systemFolders.contains(name.map(\.asciiLowercased))
    }

    private static func hasPictureExtension(_ name: some BidirectionalCollection<UInt8>) -> Bool {
        guard let start = name.lastIndex(of: dot) else { return false }
        return extensions.contains(name[start...].dropFirst().map(\.asciiLowercased))
    }
}

extension UInt8 {
    var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }
}

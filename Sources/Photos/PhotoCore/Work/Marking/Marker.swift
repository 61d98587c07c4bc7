import Glibc
import PhotoMedia
import Platform

/// Changes the marks of pictures, in their sidecars. A JPEG and its RAW file are marked alike.
struct Marker {
    let edits: [MarkEdit]
    /// Whether a new sidecar is `IMG.xmp`, as Adobe's programs have it, and not `IMG.jpg.xmp`.
    let usesShortNames: Bool
    let work: Work

    /// Gives the changes of each picture that has any.
    func run(_ photos: [Photo]) -> [(photo: BytePath, changes: [SidecarChange])] {
        var all: [(photo: BytePath, changes: [SidecarChange])] = []
        work.each(photos) { photo in
            let changes: [SidecarChange] = try mark(photo)
            guard !changes.isEmpty else {
                work.report.skipped += 1
                return
            }
            all.append((photo.path, changes))
            work.report.done.append(photo.path)
            work.noteChanged(photo.media)
        }
        return all
    }

    private func mark(_ photo: Photo) throws(FileFailure) -> [SidecarChange] {
        let index: FolderIndex = try work.folders.index(of: photo.path.parent)
        // Another Rowan must not write between the reading and the writing.
        let lock: Int32 = index.folder.withCString { open($0, O_RDONLY | O_DIRECTORY | O_CLOEXEC) }
        defer { close(lock) }
        flock(lock, LOCK_EX)
        let paths: [BytePath] = photo.media.filter { $0 != photo.clip }
        let files: [MarkedFile] = try paths.map { path throws(FileFailure) in
            try MarkedFile(
                path,
                sidecars: (Self.names(beside: path).filter { $0.status() != nil }
                    + index.sidecars(of: path)).uniqued())
        }
        let shownLabel: String? = files.compactMap(\.marks.label).first
        var changes: [SidecarChange] = []
        do {
            for (path, file) in zip(paths, files) {
                let shown: Marks =
                    path == photo.path
                    ? files.dropFirst().reduce(file.marks) { $0.filled(from: $1.marks) }
                    : file.marks
                var (marks, time): (Marks, WallTime) = (shown, file.date.time)
                for edit in edits {
                    edit.decided(forLabel: shownLabel).apply(to: &marks, date: &time)
                }
                let mayShare: Bool =
                    path != photo.path
                    || files.allSatisfy { $0.ownOrientation == file.ownOrientation }
                let sidecar: BytePath = sidecar(
                    of: path, file, in: photo, index, mayShare: mayShare)
                guard (marks, time) != (shown, file.date.time),
                    !changes.contains(where: { $0.sidecar == sidecar })
                else { continue }
                changes.append(
                    try SidecarChange(of: sidecar) { old throws(FileFailure) in
                        try file.contents(of: sidecar, changing: old, to: marks, time: time)
                    })
            }
        } catch {
            for change in changes { try? change.undo() }
            throw error
        }
        return changes
    }

    /// The one that is read, unless that would mark another picture too.
    private func sidecar(
        of path: BytePath, _ file: MarkedFile, in photo: Photo, _ index: FolderIndex, mayShare: Bool
    ) -> BytePath {
        let names: [BytePath] = Self.names(beside: path)
        let (long, short): (BytePath?, BytePath?) = (
            existing(names[0], beside: path, index), existing(names[1], beside: path, index)
        )
        if let long { return long }
        guard mayShare, short != nil || usesShortNames else { return names[0] }
        let isOwn: Bool =
            file.intendedFile.map { $0.name.lowercasedExtension == path.name.lowercasedExtension }
            ?? index.namesakes(of: path).allSatisfy(photo.media.contains)
        return isOwn ? short ?? names[1] : names[0]
    }

    /// In any letter case.
    private func existing(_ wanted: BytePath, beside picture: BytePath, _ index: FolderIndex)
        -> BytePath?
    {
        if wanted.status(followingLinks: false) != nil { return wanted }
        return index.sidecars(of: picture).first {
            $0.name.map(\.asciiLowercased) == wanted.name.map(\.asciiLowercased)
        }
    }

    /// The long one, and the short.
    private static func names(beside picture: BytePath) -> [BytePath] {
        [picture.name, picture.name.stem].map { picture.parent.appending($0 + ".xmp".utf8) }
    }
}

import PhotoMedia
import Platform

/// Every picture found under one folder. It touches no file and has no threads.
struct FolderContents {
    private let root: BytePath
    private(set) var photos: [BytePath: Photo] = [:]
    /// In the last order asked for, with `added` and `outdated` still to be worked in.
    private(set) var sorted: [Photo] = []
    private var added: [Photo] = []
    private var outdated: [ObjectIdentifier: Photo] = [:]
    private var sections: [PhotoSection.Key: PhotoSection] = [:]

    init(root: BytePath) { self.root = root }

    /// Adds a file or its new version. Gives the new photo, or nil if nothing was new.
    /// `former` is what the file was before it was renamed.
    mutating func add(_ file: FileEntry, metadata: PhotoMetadata?, former: Photo? = nil) -> Photo? {
        let old: Photo? = photos[file.path]
        if let old, old.stamp == file.stamp, old.metadata != nil || metadata == nil { return nil }
        let photo: Photo = Photo(file, metadata: metadata, replacing: old ?? former)
        photos[file.path] = photo
        added.append(photo)
        if let old { outdated[ObjectIdentifier(old)] = old }
        return photo
    }

    mutating func remove(_ path: BytePath) {
        if let old: Photo = photos.removeValue(forKey: path) {
            outdated[ObjectIdentifier(old)] = old
        }
    }

    /// A section that is as it was keeps its array, so that a diff can skip it.
    mutating func arrange(_ options: GridOptions) -> [PhotoSection] {
        sorted += added
        if !outdated.isEmpty { sorted.removeAll { outdated[ObjectIdentifier($0)] != nil } }
        added = []
        outdated = [:]
        options.sort(&sorted)
        let result: [PhotoSection] = options.sections(of: sorted, root: root).map { section in
            sections[section.id].flatMap { $0.photos == section.photos ? $0 : nil } ?? section
        }
        sections = Dictionary(uniqueKeysWithValues: result.map { ($0.id, $0) })
        return result
    }
}

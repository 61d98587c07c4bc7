import PhotoMedia
import Platform

/// The names in one folder, as they were when some work first needed them. The catalog may lag
/// behind a sidecar that was written a moment ago.
final class FolderIndex {
    let folder: BytePath
    let names: OpenFolder.Names
    private let index: SidecarIndex
    /// The pictures that each sidecar goes with.
    private lazy var users: [DiskFile.Name: Set<DiskFile.Name>] = names.pictures.reduce(into: [:]) {
        users, picture in
        for sidecar in index.sidecars(of: picture) { users[sidecar, default: []].insert(picture) }
    }
    private lazy var byStem: [[UInt8]: [DiskFile.Name]] = Dictionary(grouping: names.pictures) {
        Pairing.stem(of: $0[...])
    }

    init(_ folder: BytePath) throws(FileFailure) {
        guard let names = try? OpenFolder(folder, followingLink: true).names(skipping: nil) else {
            throw FileFailure(
                description: tr(
                    "The folder “%s” can’t be read. Is its drive plugged in?", folder.displayName))
        }
        self.folder = folder
        self.names = names
        index = SidecarIndex(names.sidecars, pictures: names.pictures)
    }

    /// Of each kind, the one to read comes first.
    func sidecars(of picture: BytePath) -> [BytePath] {
        index.sidecars(of: Array(picture.name)).map(folder.appending)
    }

    /// The pictures that have its stem, itself among them.
    func namesakes(of picture: BytePath) -> [BytePath] {
        byStem[Pairing.stem(of: picture.name), default: []].map(folder.appending)
    }

    /// Whether any picture but `own` goes with a sidecar.
    func isShared(_ sidecar: BytePath, beyond own: [BytePath]) -> Bool {
        !users[Array(sidecar.name), default: []].isSubset(of: own.map { Array($0.name) })
    }

    /// Takes note that a picture has left, and needs its sidecars no longer.
    func noteGone(_ picture: BytePath) {
        for sidecar in index.sidecars(of: Array(picture.name)) {
            users[sidecar]?.remove(Array(picture.name))
        }
    }
}

/// Reads each folder once.
final class FolderIndexes {
    private var known: [BytePath: FolderIndex] = [:]

    func index(of folder: BytePath) throws(FileFailure) -> FolderIndex {
        let index: FolderIndex =
            if let known: FolderIndex = known[folder] { known } else { try FolderIndex(folder) }
        known[folder] = index
        return index
    }

    /// A picture's RAW files and clip, and then the sidecars of them all.
    func companions(of photo: Photo) throws(FileFailure) -> [BytePath] {
        photo.media.dropFirst()
            + photo.media.flatMap(try index(of: photo.path.parent).sidecars).uniqued()
    }
}

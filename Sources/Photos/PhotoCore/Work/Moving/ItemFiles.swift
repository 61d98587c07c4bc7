import PhotoMedia
import Platform

/// The files of one item, and what each is called when the item has another stem.
struct ItemFiles {
    struct File {
        var path: BytePath
        /// What follows a new stem.
        let suffix: [UInt8]
        /// Whether it keeps its name while the stem stays. One that Takeout named after another
        /// picture doesn't, as that picture may bring its own.
        var keepsName: Bool = true
    }

    /// The picture first, and the sidecars last.
    private(set) var files: [File] = []
    private let index: FolderIndex

    /// `media` are a picture with any RAW files and clip.
    init(_ media: [BytePath], _ folders: FolderIndexes) throws(FileFailure) {
        index = try folders.index(of: media[0].parent)
        files = media.map { File(path: $0, suffix: Array($0.name[$0.name.stem.endIndex...])) }
        for owner in files {
            for sidecar in index.sidecars(of: owner.path)
            where !files.contains(where: { $0.path == sidecar }) {
                files.append(file(for: sidecar, of: owner, in: media))
            }
        }
    }

    var picture: BytePath { files[0].path }
    var stem: [UInt8] { Array(picture.name.stem) }
    var media: [BytePath] { files.map(\.path).filter { !PictureNames.isSidecar($0.name) } }

    /// Those that no other picture needs.
    var ownFiles: [BytePath] { files.map(\.path).filter { !index.isShared($0, beyond: media) } }

    func names(withStem new: [UInt8]) -> [DiskFile.Name] {
        files.map { new == stem && $0.keepsName ? Array($0.path.name) : new + $0.suffix }
    }

    /// A sidecar that another picture still needs is copied.
    func relocations(to folder: BytePath, stem new: [UInt8], keepingOriginals: Bool) -> [Relocation]
    {
        let own: [BytePath] = keepingOriginals ? [] : ownFiles
        return zip(files, names(withStem: new)).map { file, name in
            Relocation(
                source: file.path, target: folder.appending(name),
                keepsOriginal: !own.contains(file.path))
        }
    }

    /// Call it once its `relocations` have moved it.
    mutating func follow(_ relocations: [Relocation]) {
        media.forEach(index.noteGone)
        for (number, relocation) in relocations.enumerated() {
            files[number].path = relocation.target
        }
    }

    private func file(for sidecar: BytePath, of owner: File, in media: [BytePath]) -> File {
        let stem: [UInt8] = owner.path.name.stem.map(\.asciiLowercased)
        var suffix: [UInt8] = Array(sidecar.name.dropFirst(stem.count))
        let isJSON: Bool = Sidecars.Kind(name: sidecar.name) == .json
        if isJSON {
            suffix = owner.suffix + ".json".utf8
        } else if !sidecar.name.map(\.asciiLowercased).starts(with: stem) {
            // An iPhone's `IMG_O1.AAE`.
            suffix = Array("_O".utf8) + sidecar.name[sidecar.name.stem.endIndex...]
        }
        return File(
            path: sidecar, suffix: suffix,
            keepsName: !isJSON || !index.isShared(sidecar, beyond: media))
    }
}

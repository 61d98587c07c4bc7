import PhotoMedia
import Platform

/// The names in a folder, without letter case, as some drives have none.
struct TakenNames {
    private var names: Set<DiskFile.Name> = []
    private var pictureStems: Set<[UInt8]> = []
    /// By the name that was wanted, so that many pictures of one name don't each count from 2.
    private var lastNumbers: [DiskFile.Name: Int] = [:]

    /// - Parameter leaving: Files that will no longer be there.
    init(in index: FolderIndex, leaving: Set<BytePath> = []) {
        let all: [DiskFile.Name] =
            index.names.pictures + index.names.sidecars + index.names.subfolders
        insert(all.filter { !leaving.contains(index.folder.appending($0)) })
    }

    /// The names that must be free for these: their own, and those of sidecars that would go with them.
    static func claims(of names: [DiskFile.Name]) -> [DiskFile.Name] {
        let sidecars: [DiskFile.Name] = names.filter { PictureNames.isPicture($0[...]) }.flatMap {
            name in
            [".xmp", ".json"].map { name + $0.utf8 }
                + [".xmp", ".aae"].map { Array(name[...].stem) + $0.utf8 }
        }
        return (names + sidecars).map { $0.map(\.asciiLowercased) }
    }

    mutating func insert(_ new: [DiskFile.Name]) {
        for name in new.map({ $0.map(\.asciiLowercased) }) {
            names.insert(name)
            if PictureNames.isPicture(name[...]) { pictureStems.insert(Array(name[...].stem)) }
        }
    }

    /// Takes the first of `stem`, `stem 2`, `stem 3` and so on under which an item replaces no file,
    /// gets no other's sidecar, and gives none to another.
    mutating func take(_ stem: [UInt8], names namesWithStem: ([UInt8]) -> [DiskFile.Name])
        -> [UInt8]
    {
        let key: [UInt8] = namesWithStem(stem)[0]
        var number: Int = lastNumbers[key] ?? 1
        while true {
            let candidate: [UInt8] = number == 1 ? stem : stem + " \(number)".utf8
            let wanted: [DiskFile.Name] = namesWithStem(candidate)
            if areFree(wanted) {
                insert(wanted)
                lastNumbers[key] = number
                return candidate
            }
            number += 1
        }
    }

    private func areFree(_ wanted: [DiskFile.Name]) -> Bool {
        names.isDisjoint(with: Self.claims(of: wanted))
            && !wanted.contains {
                PictureNames.isSidecar($0[...])
                    && pictureStems.contains($0[...].stem.map(\.asciiLowercased))
            }
    }
}

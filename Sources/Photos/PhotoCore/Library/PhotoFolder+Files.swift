import Glibc
import PhotoMedia
import Platform

extension PhotoFolder {
    /// The items that these files are, or are hidden behind, each once and in the same order. Only
    /// they and their namesakes are read, and the catalog is not used. A file that is missing or is
    /// no picture is among the work's failures.
    package static func photos(at files: [BytePath], _ work: Work) -> [Photo] {
        var photos: [Photo] = []
        work.each(files) { photos.append(try photo(at: $0, work.folders)) }
        return photos.uniqued(by: \.path)
    }

    private static func photo(at file: BytePath, _ folders: FolderIndexes) throws(FileFailure)
        -> Photo
    {
        guard file.status() != nil else {
            throw FileFailure(errno: errno, context: tr("Can’t open “%s”", file.description))
        }
        let index: FolderIndex = try folders.index(of: file.parent)
        var records: [FileRecord] = []
        for path in ([file] + index.namesakes(of: file)).uniqued()
        where PictureFormat(name: path.name) != nil {
            let sidecars: [BytePath] = index.sidecars(of: path)
            let names: [DiskFile.Name] = sidecars.map { Array($0.name) }
            guard
                case .file(let found) = DiskFile.find(
                    Array(path.name), sidecars: names, in: path.parent)
            else { continue }
            let metadata = PhotoMetadata(reading: path, sidecars: sidecars) ?? PhotoMetadata()
            records.append(
                FileRecord(row: 0, id: records.count + 1, file: found, metadata: metadata))
        }
        guard records.first?.file.name == Array(file.name) else {
            throw FileFailure(
                description: tr("“%s” is not a picture or a video.", file.description))
        }
        var listing = Listing()
        _ = listing.put(records)
        _ = listing.pairUp()
        let owner = Int(listing.pairs.first { $0.companion == 1 }?.owner ?? 1)
        let companions: [FileRecord] = listing.pairs(of: owner).map {
            records[Int($0.companion) - 1]
        }
        return Photo(records[owner - 1], in: file.parent, companions: companions)
    }
}

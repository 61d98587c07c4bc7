import Database
import PhotoMedia
import PhotoTestSupport
import Platform

@testable import PhotoCore

extension Album {
    var catalogPath: String { cacheFolder + "/rowan/catalog-3.db" }
    var catalog: Database { get throws { try Database(path: catalogPath, access: .readWrite) } }

    /// Makes one visit, and gives each picture's id by its path in the album.
    func visit() throws -> [String: Photo] {
        Dictionary(uniqueKeysWithValues: try folder.photos().map { (name(of: $0), $0) })
    }

    func name(of photo: Photo) -> String { String(fileName: photo.path.relative(to: root)!) }

    /// From now on, a picture with a camera other than this one has been read again.
    func markAsRead() throws {
        try catalog.execute("UPDATE items SET camera = 'Marked'; DELETE FROM listings")
    }
}

/// Arranges photos that are on no disk, under `/p`.
func snapshot(of photos: [Photo], _ options: GridOptions = GridOptions()) -> Snapshot {
    let tree = FolderTree(catalog: Catalog(folder: "/dev/null/nowhere"))
    let query = PhotoQuery(folders: [BytePath("/p")], options: options)
    for photo in photos {
        let node = tree.node(at: photo.path.parent)
        for above in sequence(first: node, next: \.parent) { above.record.isListed = true }
        let file = DiskFile(
            name: Array(photo.path.name), size: photo.stamp.size, modified: 0, changed: 0, inode: 0,
            born: 0, device: 0, target: nil)
        let record = FileRecord(row: 0, id: photo.id, file: file, metadata: photo.metadata)
        tree.put([record], in: node, isFileChange: false)
    }
    let scope = Scope(roots: [tree.node(at: query.folders[0])])
    let arrangement = Arrangement(query, scope: scope, tree: tree, dayTexts: DayTexts())
    return Snapshot(query: query, sections: arrangement.sections)
}

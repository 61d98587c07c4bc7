import Database
import Glibc
import PhotoMedia
import Platform

/// Remembers each picture's metadata between visits. It never fails: a damaged index is started
/// again, and one that cannot be written is done without.
final class PhotoIndex {
    struct Record {
        let stamp: FileStamp
        let metadata: PhotoMetadata
    }

    private static let schema: String = """
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = OFF;
        CREATE TABLE IF NOT EXISTS pictures (
            path BLOB PRIMARY KEY, size INTEGER, modified INTEGER, changed INTEGER,
            width INTEGER, height INTEGER, taken INTEGER, camera TEXT
        ) WITHOUT ROWID;
        """

    private let folder: String
    private var database: Database?

    /// The file's name holds its version, so that releases with other columns never share one.
    /// Version 1 may hold what was left of a failed read.
    private var path: String { folder + "/pictures-2.db" }

    /// Nothing is created until there is something to store.
    init(folder: String) { self.folder = folder }

    func records(under root: BytePath) -> [BytePath: Record] {
        var records: [BytePath: Record] = [:]
        guard access(path, F_OK) == 0 else { return records }
        // “0” is the byte after “/”.
        let low: [UInt8] = Array(root.appending("").bytes)
        let high: [UInt8] = low.dropLast() + [UInt8(ascii: "0")]
        use { database in
            try database.forEach("SELECT * FROM pictures WHERE path > ? AND path < ?", [low, high])
            {
                records[BytePath(bytes: $0.buffer(0))] = Record(
                    stamp: FileStamp(size: $0.int(1), modified: $0.int(2), changed: $0.int(3)),
                    metadata: PhotoMetadata(
                        size: $0.isNull(4) ? nil : PixelSize($0.int(4), $0.int(5)),
                        taken: $0.optionalInt(6).flatMap(WallTime.init(checking:)),
                        camera: $0.optionalText(7)))
            }
        }
        return records
    }

    func update(storing photos: [Photo] = [], removing paths: [BytePath] = []) {
        guard !photos.isEmpty || !paths.isEmpty else { return }
        use { database in
            try database.transaction {
                for path in paths {
                    try database.run("DELETE FROM pictures WHERE path = ?", [Array(path.bytes)])
                }
                for photo in photos {
                    // A file that could not be read is tried again on the next visit.
                    guard let metadata = photo.metadata, let size = metadata.size else { continue }
                    try database.run(
                        "REPLACE INTO pictures VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                        [
                            Array(photo.path.bytes), photo.stamp.size, photo.stamp.modified,
                            photo.stamp.changed, size.width, size.height, metadata.taken?.digits,
                            metadata.camera,
                        ])
                }
            }
        }
    }

    /// The next use opens it again.
    func close() { database = nil }

    private func use(_ body: (Database) throws -> Void) {
        do {
            try body(try database ?? open())
        } catch let error as DatabaseError where error.isDamage {
            database = nil
            for suffix in ["", "-wal", "-shm"] { unlink(path + suffix) }
        } catch {
            database = nil
        }
    }

    private func open() throws -> Database {
        try Folders.create(folder)
        let opened: Database = try Database(path: path, busySeconds: 0.1)
        try opened.execute(Self.schema)
        database = opened
        return opened
    }
}

import Database
import PhotoMedia
import Platform

/// A file in the catalog, with the item that owns it.
struct FileRecord {
    struct Damage: Error {}

    /// Ends before a `WHERE`.
    static let selection: String = """
        SELECT files.id, item, name, size, modified, changed, files.inode, born, device, target,
            read, width, height, taken, camera, path, away, drive, sidecars, sidecar_seal, date, utc,
            milliseconds, source, shot, duration, obstacle, marks
        FROM files JOIN items ON items.id = item LEFT JOIN folders ON folders.id = folder
        """

    var row: Int
    var id: Tile.ID
    var file: DiskFile
    var metadata: PhotoMetadata?
    /// Whether a sidecar has changed since. The metadata serves until it has been read again, so
    /// that marking many pictures moves no tile.
    var isOutdated: Bool = false
    /// Nil for a file that has gone.
    var folder: BytePath?
    var isAway: Bool = false
    var drive: BytePath?

    var isRead: Bool { metadata != nil && !isOutdated }

    /// The seal, made odd once the metadata has been read.
    var version: UInt32 { file.seal | (isRead ? 1 : 0) }
}

extension FileRecord {
    /// Reads a row of `selection`.
    init(_ row: Row) throws {
        guard (1...Int(UInt32.max)).contains(row.int(1)), (1...4096).contains(row.buffer(2).count),
            row.buffer(9).count <= 4096
        else { throw Damage() }
        let file = DiskFile(
            name: Array(row.buffer(2)), size: row.int(3), modified: row.int(4), changed: row.int(5),
            inode: row.int(6), born: row.int(7), device: row.int(8), target: row.path(9),
            sidecars: row.buffer(18).split(separator: DiskFile.separator).map(Array.init),
            sidecarSeal: row.int(19))
        var metadata = PhotoMetadata(
            size: row.isNull(11) ? nil : PixelSize(row.int(11), row.int(12)),
            taken: row.optionalInt(13).flatMap(WallTime.init(checking:)),
            camera: row.optionalText(14))
        if let value: Int = row.optionalInt(20) {
            guard let source = DateSource(rawValue: row.int(23)),
                value.magnitude < 100_000_000_000_000,
                (0..<1000).contains(row.int(22))
            else { throw Damage() }
            metadata.date = PhotoDate(
                value: value, isUTC: row.int(21) != 0, milliseconds: row.int(22), source: source)
        }
        metadata.shot = row.optionalInt(24)
        metadata.duration = row.optionalInt(25).map { Double($0) / 1000 }
        metadata.obstacle = row.optionalText(26)
        if !row.isNull(27) { metadata.marks = Marks(bytes: row.buffer(27)) }
        self.init(
            row: row.int(0), id: row.int(1), file: file,
            metadata: row.int(10) == 0 ? nil : metadata, isOutdated: row.int(10) == 2,
            folder: row.path(15), isAway: row.int(16) != 0, drive: row.path(17))
    }
}

extension Database {
    private static let byName: String = FileRecord.selection + " WHERE folder = ? AND name = ?"
    private static let byItem: String = FileRecord.selection + " WHERE item = ? AND path NOT NULL"

    /// Nil if its file has gone.
    func record(of id: Tile.ID) throws -> FileRecord? {
        try rows(Self.byItem, [id], FileRecord.init).first
    }

    func record(named name: DiskFile.Name, in folder: Int) throws -> FileRecord? {
        try rows(Self.byName, [folder, name], FileRecord.init).first
    }

    /// Nil has the item read again.
    func setMetadata(_ metadata: PhotoMetadata?, of id: Tile.ID) throws {
        try run(
            """
            UPDATE OR FAIL items
            SET (read, width, height, taken, camera, date, utc, milliseconds, source, shot, duration,
                obstacle, marks) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?
            """
        ) {
            $0.add(metadata == nil ? 0 : 1)
            $0.add(metadata?.size?.width)
            $0.add(metadata?.size?.height)
            $0.add(metadata?.taken?.digits)
            $0.add(metadata?.camera)
            $0.add(metadata?.date?.value)
            $0.add(metadata?.date?.isUTC == true ? 1 : 0)
            $0.add(metadata?.date?.milliseconds)
            $0.add(metadata?.date?.source.rawValue)
            $0.add(metadata?.shot)
            $0.add(metadata?.duration.map { Int(($0 * 1000).rounded()) })
            $0.add(metadata?.obstacle)
            $0.add(all: [metadata?.marks.bytes])
            $0.add(id)
        }
    }
}

extension DiskFile {
    /// Stands between the names of sidecars, as no name holds it.
    static let separator = UInt8(ascii: "/")
}

extension Row {
    func path(_ column: Int32) -> BytePath? {
        isNull(column) ? nil : BytePath(bytes: buffer(column))
    }
}

extension BytePath {
    var blob: [UInt8] { Array(bytes) }
}

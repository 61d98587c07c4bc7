import Database
import Platform

/// Recognises a file of the catalog under a new name. It serves one transaction.
struct MoveFinder {
    /// Each candidate costs a look at the disk, and a file may have thousands of hard links. Earlier
    /// files that had the inode's number must not use up the limit.
    private static let byInode: String =
        FileRecord.selection
        + " WHERE files.inode = ? AND born = ? AND (born != 0 OR (size, modified) = (?, ?)) LIMIT 16"
    private static let byLikeness: String =
        FileRecord.selection + " WHERE modified = ? AND size = ? AND name = ? LIMIT 64"

    private let database: Database
    /// Inodes whose known names are all still there.
    private var unmoved: Set<Int> = []

    init(database: Database) { self.database = database }

    /// What `file` was. Nil if it is new, or if lookalikes leave that in doubt.
    ///
    /// - Parameter mayBeCopy: Whether it may have come with a new inode, as from another drive.
    mutating func former(of file: DiskFile, mayBeCopy: Bool) throws -> FileRecord? {
        let alike: [FileRecord] = try database.rows(
            Self.byLikeness, [file.modified, file.size, file.name], FileRecord.init)
        // Among hard links, the one that has kept its name.
        if let moved: FileRecord = Self.moved(to: file, among: alike) { return moved }
        if !unmoved.contains(file.inode) {
            let linked: [FileRecord] = try database.rows(
                Self.byInode, [file.inode, file.born, file.size, file.modified], FileRecord.init)
            if let moved: FileRecord = Self.moved(to: file, among: linked) { return moved }
            if !linked.isEmpty { unmoved.insert(file.inode) }
        }
        guard mayBeCopy else { return nil }
        let gone: [FileRecord] = alike.filter {
            // A drive that is away may be slow to say so, and is not asked.
            !$0.isAway && !Self.isKnownToDiffer($0.file, file)
                && $0.drive.map(Drive.isMounted) != false && Self.whatIsAt($0) == .none
        }
        return gone.count == 1 ? gone[0] : nil
    }

    /// An inode's number is soon used again, so without its time of birth the rest must match too.
    private static func moved(to file: DiskFile, among records: [FileRecord]) -> FileRecord? {
        let same: [FileRecord] = records.filter {
            $0.file.hasSameInode(as: file)
                && (file.born != 0 || $0.file.hasSameSizeAndAge(as: file))
        }
        return same.first { $0.folder != nil && hasLeft($0) } ?? same.first { $0.folder == nil }
    }

    private static func hasLeft(_ record: FileRecord) -> Bool {
        switch whatIsAt(record) {
        case .file(let there): !there.hasSameInode(as: record.file)
        case .none: true
        case .unknown: false
        }
    }

    /// On one drive a move keeps the time of birth, even where it doesn't keep the inode.
    private static func isKnownToDiffer(_ old: DiskFile, _ new: DiskFile) -> Bool {
        old.device == new.device && old.born != new.born
    }

    private static func whatIsAt(_ record: FileRecord) -> DiskFile.Finding {
        record.folder.map { DiskFile.find(record.file.name, in: $0) } ?? .none
    }
}

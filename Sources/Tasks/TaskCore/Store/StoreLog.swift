import Database
import Glibc
import Platform

/// The write-ahead log beside a store. SQLite applies it to whatever file has the store's name,
/// so Rowan first finds out whether the two belong together.
///
/// Only their content counts, since a folder that was copied whole has new inodes and times. A
/// log is called stray only on evidence that no crash can leave, even one during a checkpoint.
struct StoreLog {
    /// With links followed, as SQLite does.
    let storePath: String

    init(ofStoreAt path: String) { storePath = String(taking: realpath(path, nil)) ?? path }

    var path: String { storePath + "-wal" }
    var stamp: FileVersion? { FileVersion(of: path) }
    var isEmpty: Bool { stamp?.size ?? 0 == 0 }

    /// Renames a log that belongs to another file, and returns its new path.
    /// Call it with the folder locked, before the store is made or opened.
    func setAsideIfStray() throws -> String? {
        guard !isEmpty, isPlainlyStray || contradictsFile else { return nil }
        let kept: String = storePath + ".stray-\(Timestamp.now.milliseconds)-wal"
        try Files.move(path, to: kept)
        unlink(storePath + "-shm")
        return kept
    }

    /// The quick test, which holds even while others write.
    var isPlainlyStray: Bool {
        // Read before the file, whose revision can only rise meanwhile.
        let first: Int? = StorePages.firstRevision(inLogAt: path)
        guard FileVersion(of: storePath) != nil else { return true }
        guard let file = try? Database(path: storePath, access: .fileAlone) else { return false }
        // Rowan's backups are all of this kind.
        if StorePages.usesLog(file) == false { return true }
        guard let first, let revision = StorePages.revision(inFileOf: file) else { return false }
        // A log starts only once the file has all the edits before it.
        return revision < first - 1
    }

    /// Whether the file is sound by itself, and the log does not make a later state of it.
    /// False while the store is in use. Complexity: O(n log n), so only after a crash.
    private var contradictsFile: Bool {
        guard let file = try? Database(path: storePath, access: .fileAlone),
            // SQLite deletes the log of an empty file.
            StorePages.usesLog(file) == true,
            let joined = try? Database(path: storePath, access: .readWrite, busySeconds: 0)
        else { return false }
        var fits: Bool = true
        do {
            try joined.useAlone()
            fits = try joined.isIntact && joined.continues(file)
        } catch {
            fits = (error as? DatabaseError)?.isDamage != true
        }
        return !fits && (try? file.isIntact) == true
    }
}

extension Database {
    /// Unlike the quick check, this compares each index with its table.
    fileprivate var isIntact: Bool {
        get throws { try rows("PRAGMA integrity_check(1)") { $0.text(0) } == ["ok"] }
    }

    /// A key keeps its id for good, and one revision of a row has one time.
    fileprivate func continues(_ earlier: Database) throws -> Bool {
        var agrees: Bool = try revision >= earlier.revision
        for table in [SectionRecord.table.name, TaskRecord.table.name] {
            let conflict: String =
                "SELECT 1 FROM \(table) WHERE key = ? AND (id != ? OR revision = ? AND modified != ?)"
            try earlier.forEach("SELECT key, id, revision, modified FROM \(table)") { row in
                let values: [any Bindable] = [row.int(0), row.uuid(1), row.int(2), row.int(3)]
                if try agrees && integer(conflict, values) != nil { agrees = false }
            }
        }
        return agrees
    }
}

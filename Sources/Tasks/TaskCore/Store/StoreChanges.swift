import Database
import FoundationEssentials

/// What a reader must take in to be up to date with the store.
package struct StoreChanges: Sendable {
    /// Revisions follow on from each other only within one epoch. It ends when the file is opened
    /// afresh, as it may then be another, and when deleted rows are removed.
    struct Epoch: Equatable, Sendable {
        let opening: Int
        let schemaVersion: Int?
    }

    private static let fewestTasksWorthLeavingOut: Int = 5000
    /// The tasks that any place may need. Done subtasks count in their parents' progress.
    private static let readFirst: String =
        "tasks INDEXED BY tasks_read_first WHERE deleted = 0 AND (completed IS NULL OR parent NOT NULL)"

    let epoch: Epoch
    let revision: Int
    /// False if done tasks have been left out.
    let isWhole: Bool
    /// Nil if no list, section or search has changed.
    private(set) var directory: Directory?
    private(set) var written: [TaskRecord] = []
    /// The store's own number for each of `written`.
    private(set) var keys: [Int32] = []
    private(set) var deleted: [UUID] = []
    let undo: UndoStep?
    let redo: UndoStep?

    init(in database: Database, since known: Int, opening: Int, for place: Place? = nil) throws {
        epoch = Epoch(
            opening: opening, schemaVersion: try database.integer("PRAGMA schema_version"))
        revision = try database.revision
        let rows: Int = try database.integer("SELECT max(key) FROM tasks") ?? 0
        isWhole =
            try place == nil || place == .logbook
            || rows - (database.integer("SELECT count(*) FROM " + Self.readFirst) ?? 0)
                < max(Self.fewestTasksWorthLeavingOut, rows / 2)
        undo = try History(database).top(of: .undo)
        redo = try History(database).top(of: .redo)
        let latest: [Int] = try ["lists", "sections", "searches"].map {
            try database.integer("SELECT max(revision) FROM \($0)") ?? 0
        }
        if latest.contains(where: { $0 > known }) { directory = try database.directory }
        var condition: String = known == 0 ? "deleted = ?" : "revision > ?"
        var values: [any Bindable] = [known]
        if let place, !isWhole {
            condition += """
                 AND key IN (
                    SELECT key FROM \(Self.readFirst)
                    UNION ALL SELECT key FROM tasks
                        WHERE section IN (SELECT id FROM sections WHERE list = ?2 UNION SELECT ?2))
                """
            values.append(place.listID)
        } else if known == 0 {
            // With room to spare, so that the next task added does not move them all.
            written.reserveCapacity(rows + 1000)
        }
        let select: String = known == 0 ? TaskRecord.selectPlain : TaskRecord.table.select
        let withExtras = Set(
            known == 0 ? try database.rows(TaskRecord.selectKeysWithExtras) { $0.int(0) } : [])
        try database.forEach(select + " WHERE " + condition, values) { row in
            let columns = Columns<TaskRecord.Column>(row: row)
            if columns.int(.deleted) != 0 { return deleted.append(columns.uuid(.id)) }
            let key: Int = columns.int(.key)
            if withExtras.contains(key) {
                written += try database.records(where: "key = ?", [key]) as [TaskRecord]
            } else {
                written.append(known == 0 ? TaskRecord(plain: columns) : TaskRecord(row))
            }
            keys.append(Int32(truncatingIfNeeded: key))
        }
    }
}

extension Database {
    package var directory: Directory {
        get throws {
            let order: String = "1 ORDER BY position, key"
            return try Directory(
                lists: records(where: order), sections: records(where: order),
                searches: records(where: order))
        }
    }
}

import Database
import FoundationEssentials
import Platform

/// The user's tasks in a SQLite file, which any number of programs may use at once.
/// Use one store from one thread at a time.
package final class TaskStore {
    package static var defaultPath: String { path(in: .user) }

    package static func path(in folders: Folders) -> String { folders.data + "/tasks.db" }

    package let path: String
    let database: Database
    /// Of the file that was opened, which may since have been deleted or replaced.
    let identity: UInt?

    /// Opens the store, making it or bringing its format up to date if need be.
    ///
    /// - Parameter verifying: Whether to look through the whole file for damage. A caller that
    ///   passes false, to start sooner, calls `verify()` before its first edit.
    package init(path: String, verifying: Bool = true) throws {
        self.path = path
        database = try StoreError.explaining(path) {
            try Files.locking(Files.folder(of: path)) { try TaskStore.connect(to: path) }
        }
        identity = Files.identity(of: path)
        if verifying { try verify() }
    }

    /// Throws `StoreError.damaged` unless the whole file is sound. Complexity: O(n).
    package func verify() throws {
        try StoreError.explaining(path) { try database.verify(at: path) }
        database.setCheckpointsOnClose(true)
    }

    /// Runs `body` as one durable transaction and one undo step. If it throws, nothing is stored.
    @discardableResult
    package func edit<T>(_ body: (TaskEditor) throws -> T) throws -> T {
        try write {
            let editor: TaskEditor = TaskEditor(try StepWriter(database))
            let result: T = try body(editor)
            if let step = editor.step { try History(database).record(step) }
            return result
        }
    }

    /// Undoes or redoes the latest step and returns it; nil if there is none, or if `expected`
    /// is given and is no longer the latest.
    @discardableResult
    package func revert(_ stack: HistoryStack, only expected: UndoStep? = nil) throws -> UndoStep? {
        try write {
            let history: History = History(database)
            guard let step = try history.top(of: stack), step == expected ?? step else {
                return nil
            }
            try history.revert(step, of: stack)
            return step
        }
    }

    /// Up to `limit` of the tasks that the latest edit, undo or redo wrote and did not delete.
    package func lastWritten(limit: Int) throws -> [UUID] {
        try StoreError.explaining(path) {
            try database.rows(
                "SELECT id FROM tasks WHERE revision = ? AND NOT deleted LIMIT ?",
                [try database.revision, limit]
            ) { $0.uuid(0) }
        }
    }

    /// Every section and task, in the user's order.
    package func document() throws -> TaskDocument {
        TaskTree(try changes(since: 0)).document
    }

    /// Whether the store has never been edited.
    package var isUnused: Bool {
        get throws { try StoreError.explaining(path) { try database.revision == 1 } }
    }

    /// What was written after `revision`; from 0, all there is.
    package func changes(since revision: Int) throws -> StoreChanges {
        try StoreError.explaining(path) {
            try database.snapshot { try StoreChanges(in: database, since: revision) }
        }
    }

    private func write<T>(_ body: () throws -> T) throws -> T {
        try StoreError.explaining(path) {
            // Large edits need this cache. The first reading would only spend time filling it.
            try database.execute("PRAGMA cache_size = -32768")
            return try database.transaction {
                // A newer Rowan may have migrated the file since it was opened.
                _ = try Schema.version(of: database, at: path)
                return try body()
            }
        }
    }

    private static func connect(to path: String) throws -> Database {
        let isNew: Bool = try Files.createPrivate(path)
        Files.unlockSideFiles(of: path)
        // A writer waits its turn, even behind the import of a million tasks.
        let database: Database = try Database(path: path, access: .readWrite, busySeconds: 600)
        // Until the file is known to be sound, even closing it must not write to it.
        database.setCheckpointsOnClose(false)
        let version: Int = try Schema.version(of: database, at: path)
        // An empty file beside backups once held tasks.
        if version == 0 && !isNew && !Backups(ofStoreAt: path).all.isEmpty {
            throw StoreError.damaged(path: path)
        }
        try Schema.requireTables(in: database, at: path)
        // A store that was copied here may have come with looser permissions.
        for suffix in ["", "-wal", "-shm"] { Files.makePrivate(path + suffix) }
        try database.execute("PRAGMA synchronous = FULL")
        if version < Schema.migrations.count { try Schema.migrate(database, at: path) }
        try database.execute("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 8388608")
        return database
    }
}

extension Database {
    func verify(at path: String) throws {
        guard try rows("PRAGMA quick_check(1)", [], { $0.text(0) }) == ["ok"] else {
            throw StoreError.damaged(path: path)
        }
        try Schema.requireTables(in: self, at: path)
    }
}

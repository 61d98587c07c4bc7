import Database
import FoundationEssentials
import Platform

/// The user's tasks in a SQLite file, which any number of programs may use at once.
/// Use one store from one thread at a time.
package final class TaskStore {
    package static var defaultPath: String { path(in: .user) }

    package static func path(in folders: Folders) -> String { folders.data + "/tasks.db" }

    package let path: String
    /// Where a write-ahead log that belonged to another file has been put, if there was one.
    private(set) var strayLog: String?
    /// Looked at by each write once its wait for other writers is over.
    var cancellation: Cancellation?
    private(set) var connection: StoreConnection?
    private let fileSystem: FileSystem?
    private var openings: Int = 0
    private var lastWrittenRevision: Int = 0

    /// Opens the store, making it or bringing its format up to date if need be.
    ///
    /// - Parameters:
    ///   - verifying: Whether to look through the whole file for damage now, and not only before
    ///     the first edit.
    ///   - fileSystem: The kind that holds the file; nil to ask the kernel.
    package init(path: String, verifying: Bool = true, fileSystem: FileSystem? = nil) throws {
        self.path = path
        self.fileSystem = fileSystem
        try using { if verifying { try $0.verify() } }
    }

    /// A sentence that says where that log is.
    package var strayLogNotice: String? {
        strayLog.map {
            tr(
                "The task store was replaced or removed. The old one’s last edits are kept as “%s”.",
                $0)
        }
    }

    var database: Database { get throws { try using(\.database) } }

    /// Throws `StoreError.damaged` unless the whole file is sound. Complexity: O(n).
    package func verify() throws { try using { try $0.verify() } }

    /// Verifies the file if that has not been done since something else last wrote it.
    func verifyIfNeeded() throws { try using { if !$0.isVerified { try $0.verify() } } }

    /// Runs `body` as one durable transaction. If it throws, nothing is stored.
    @discardableResult
    package func edit<T>(origin: Origin = .user, _ body: (TaskEditor) throws -> T) throws -> T {
        try write(waits: origin != .upkeep) { database in
            let editor = TaskEditor(try StepWriter(database))
            let result: T = try body(editor)
            guard let step: UndoStep = editor.step else { return result }
            try AlarmTable(database).silencePast(of: step.number)
            try History(database).record(step, origin: origin)
            return result
        }
    }

    /// Undoes or redoes the latest step and returns it; nil if there is none, or if `expected`
    /// is given and is no longer the latest.
    @discardableResult
    package func revert(_ stack: HistoryStack, only expected: UndoStep? = nil) throws -> UndoStep? {
        try write { database in
            let history = History(database)
            guard let step = try history.top(of: stack), step == expected ?? step else {
                return nil
            }
            try history.revert(step, of: stack)
            try AlarmTable(database).silencePast(of: database.revision)
            return step
        }
    }

    /// Up to `limit` of the tasks that the latest edit, undo or redo wrote and did not delete.
    package func lastWritten(limit: Int) throws -> [UUID] {
        try using { connection in
            try connection.database.rows(
                "SELECT id FROM tasks WHERE revision = ? AND NOT deleted LIMIT ?",
                [try connection.database.revision, limit]
            ) { $0.uuid(0) }
        }
    }

    /// All that the store holds.
    package func tree() throws -> TaskTree { TaskTree(try changes(since: 0)) }

    /// The lists, sections and searches, for which no task is read.
    package func directory() throws -> Directory {
        try using { connection in
            try connection.database.snapshot { try connection.database.directory }
        }
    }

    /// All that is outside the Trash, in the user's order.
    package func document() throws -> TaskDocument { try tree().document }

    /// Whether the store has never been edited.
    package var isUnused: Bool {
        get throws { try using { try $0.database.revision == Schema.firstRevision } }
    }

    var hasTasks: Bool {
        get throws {
            try using {
                try $0.database.integer("SELECT 1 FROM tasks WHERE NOT deleted LIMIT 1") != nil
            }
        }
    }

    /// What was written after `revision`; from 0, all there is.
    ///
    /// - Parameter place: If given, done tasks that it can't show may be left out.
    package func changes(since revision: Int, for place: Place? = nil) throws -> StoreChanges {
        try using { connection in
            try connection.database.snapshot {
                try StoreChanges(
                    in: connection.database, since: revision, opening: openings, for: place)
            }
        }
    }

    /// Runs `body` as one transaction on a sound file, and returns only if that file has it.
    /// Unless it `waits`, it throws when another writer is at work.
    func write<T>(waits: Bool = true, _ body: (Database) throws -> T) throws -> T {
        var isRetry: Bool = false
        while true {
            if let result = try commit(body, waits: waits, isRetry: isRetry) {
                if connection?.noteCommit() != true { try requireLastWrite() }
                return result
            }
            // Something else wrote the files, so they are opened again. If it wrote the log alone,
            // that may have lost edits, and must not be copied into the file on closing.
            let isOnlyLogChanged: Bool = connection?.isFileUntouched == true
            if isOnlyLogChanged { connection?.distrust() }
            connection = nil
            if isOnlyLogChanged { try requireLastWrite() }
            isRetry = true
        }
    }

    /// Nil, with nothing done, if the files changed before the lock was had. On a retry they
    /// are verified under the lock instead, so that other writers can't keep this one out.
    private func commit<T>(_ body: (Database) throws -> T, waits: Bool, isRetry: Bool) throws -> T?
    {
        try using { connection in
            let database: Database = connection.database
            if !connection.isVerified { try connection.verify() }
            // Large edits need this cache. The first reading would only spend time filling it.
            try database.execute("PRAGMA cache_size = -32768")
            let outcome: (result: T, revision: Int)? = try database.transaction(waits: waits) {
                if try !connection.isCurrent || connection.isLogDisturbed {
                    guard isRetry else { return nil }
                    try connection.verify()
                }
                try cancellation?.check()
                // A newer Rowan may have migrated the file since it was opened.
                _ = try Schema.version(of: database, at: path)
                return (try body(database), try database.revision)
            }
            guard let outcome else { return .none }
            lastWrittenRevision = outcome.revision
            return .some(outcome.result)
        }
    }

    private func requireLastWrite() throws {
        try verifyIfNeeded()
        guard try using({ try $0.database.revision }) >= lastWrittenRevision else {
            throw StoreError.editsLost(path: path)
        }
    }

    /// Runs `body` on the file that is at the path now, which is opened afresh if it has changed.
    func using<T>(_ body: (StoreConnection) throws -> T) throws -> T {
        do {
            return try StoreError.explaining(path) { try body(try currentConnection()) }
        } catch StoreError.damaged(path) {
            connection?.distrust()
            connection = nil
            throw StoreError.damaged(path: path)
        }
    }

    private func currentConnection() throws -> StoreConnection {
        if connection?.isCurrent == false { connection = nil }
        if let connection { return connection }
        let opened: StoreConnection = try Files.locking(Files.folder(of: path)) {
            try StoreConnection(path: path, fileSystem: fileSystem)
        }
        connection = opened
        openings += 1
        strayLog = opened.strayLog ?? strayLog
        return opened
    }
}

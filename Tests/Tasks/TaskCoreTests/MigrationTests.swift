import Database
import Foundation
import TestSupport
import Testing

@testable import TaskCore

/// The files in `Fixtures/upgrade` were made by the last release of format version 1, and
/// `listed.json` is what it listed: as the store stands, and after each undo and redo.
private struct Listed: Decodable {
    struct Task: Decodable, Equatable {
        let id, title, section, priority, notes: String
        let due, parent, `repeat`: String?
        let done: Bool
        let tags: [String]
    }

    struct Listing: Decodable {
        /// Indexes into `Listed.tasks`.
        let tasks: [Int]
        let sections: [String]
    }

    struct Step: Decodable {
        let stack, summary: String
        let listing: Listing
    }

    let store, backup: Listing
    let steps: [Step]
    let tasks: [Task]
}

struct MigrationTests {
    private let home: StoreFolder
    private let listed: Listed

    init() throws {
        home = try StoreFolder()
        listed = try JSONDecoder().decode(Listed.self, from: Self.fixture("listed.json"))
        try home.overwrite(with: Self.fixture("tasks.db"))
    }

    private static func fixture(_ name: String) throws -> Data {
        let folder = Checkout.root + "/Tests/Tasks/TaskCoreTests/Fixtures/upgrade/"
        return try Data(contentsOf: URL(fileURLWithPath: folder + name))
    }

    private func expect(
        _ document: TaskDocument, is listing: Listed.Listing, _ comment: Comment? = nil,
        at location: SourceLocation = #_sourceLocation
    ) throws {
        let json = Data(try TaskListing.json(document).utf8)
        let tasks = try JSONDecoder().decode([Listed.Task].self, from: json)
        #expect(tasks == listing.tasks.map { listed.tasks[$0] }, comment, sourceLocation: location)
        #expect(
            document.sections.map(\.name).dropFirst() == listing.sections.drop { $0 == "Inbox" },
            comment, sourceLocation: location)
    }

    /// The copies that were kept before migrating.
    private func keptCopies() throws -> [Database] {
        try FileManager.default.contentsOfDirectory(atPath: home.folder["backups"]).sorted()
            .filter { $0.hasPrefix("version-1-") }
            .map { try Database(path: home.folder["backups/" + $0], access: .fileAlone) }
    }

    private func addBackup() throws -> Backup {
        try FileManager.default.createDirectory(
            atPath: home.folder["backups"], withIntermediateDirectories: true)
        try Self.fixture("backup.db").write(
            to: URL(fileURLWithPath: home.folder["backups/tasks-2026-12-29.db"]))
        return try #require(home.backups.newestGood)
    }

    @Test(arguments: [false, true])
    func everyUndoAndRedoGivesWhatTheReleaseGave(afterUpkeep: Bool) throws {
        let store = try TaskStore(path: home.path)
        try store.database.execute("PRAGMA synchronous = OFF")
        try expect(store.document(), is: listed.store)
        #expect(try store.document().lists.map(\.name) == ["Tasks"])
        for step in listed.steps {
            if afterUpkeep {
                try store.edit(origin: .upkeep) {
                    try $0.searches.add(SavedSearch(name: "any", query: "write"))
                }
            }
            let stack = try #require(HistoryStack(rawValue: step.stack))
            #expect(try store.revert(stack)?.summary == step.summary)
            try expect(store.document(), is: step.listing, "\(step.stack) \(step.summary)")
            let lacking = "SELECT count(*) FROM tasks WHERE repeat NOT NULL AND rrule IS NULL"
            #expect(try store.database.integer(lacking) == 0)
        }
        #expect(try store.revert(.redo) == nil)
    }

    @Test func aCopyOfVersion1IsKeptOnce() throws {
        let revision = try Database(path: home.path, access: .fileAlone).revision
        try home.add(["a"])
        try home.add(["b"], backingUpOn: today)
        #expect(try keptCopies().map { try $0.integer("PRAGMA user_version") } == [1])
        #expect(try keptCopies().map { try $0.revision } == [revision])
    }

    @Test func nothingIsMigratedUnlessTheCopyCanBeMade() throws {
        try Data().write(to: URL(fileURLWithPath: home.folder["backups"]))
        #expect(throws: (any Error).self) { try TaskStore(path: home.path) }
        #expect(try Database(path: home.path).integer("PRAGMA user_version") == 1)
    }

    @Test func aMigrationThatFailsHalfWayChangesNothing() throws {
        try Database(path: home.path).execute("CREATE TABLE reminders_shown (obstacle)")
        #expect(throws: StoreError.self) { try TaskStore(path: home.path) }
        try Database(path: home.path).execute("DROP TABLE reminders_shown")
        try expect(TaskStore(path: home.path).document(), is: listed.store)
    }

    @Test func editsThatACrashLeftInTheLogAreCopiedAndMigrated() throws {
        try home.overwrite("-wal", with: Self.fixture("crashed.db-wal"))
        let unwritten = try TaskStore.treeWithoutWriting(at: home.path).document.tasks
        let store = try TaskStore(path: home.path)
        #expect(try store.titles.contains("Only in the log") && store.strayLog == nil)
        #expect(try store.document().tasks == unwritten)
        let query = "SELECT count(*) FROM tasks WHERE title = 'Only in the log'"
        #expect(try keptCopies().map { try $0.integer(query) } == [1])
    }

    @Test func readingWithoutWritingLeavesVersion1() throws {
        try expect(TaskStore.treeWithoutWriting(at: home.path).document, is: listed.store)
        #expect(try home.bytes() == Self.fixture("tasks.db") && home.names() == ["tasks.db"])
    }

    @Test func aVersion1BackupIsRestoredAsOneStep() throws {
        let backup = try addBackup()
        let store = try TaskStore(path: home.path)
        try store.edit {
            try $0.add(
                TaskRecord(title: "a"), at: .end(of: $0.lists.add(ListRecord(name: "New")).id))
        }
        let before = try store.document()
        try home.backups.restore(backup, into: store)
        try expect(store.document(), is: listed.backup)
        try store.revert(.undo)
        #expect(try store.document() == before)
        #expect(try FileManager.default.contents(atPath: backup.path) == Self.fixture("backup.db"))
    }

    @Test func aVersion1BackupReplacesADamagedStoreAndSparesTheEarlierCopy() throws {
        let backup = try addBackup()
        try home.add(["a"])
        try home.overwrite(with: Data(repeating: 7, count: 5000))
        try home.backups.replaceDamagedStore(with: backup)
        let store = try TaskStore(path: home.path)
        try expect(store.document(), is: listed.backup)
        #expect(try store.revert(.undo)?.summary == "Added “Rent”")
        #expect(try keptCopies().count == 2)
    }

    @Test func untickingARepeatOfVersion1TakesBackItsSuccessor() throws {
        let store = try TaskStore(path: home.path)
        func rents() throws -> [TaskRecord] {
            try store.document().tasks.filter { $0.title == "Rent" }
        }
        let before = try rents()
        try store.edit { try $0.reopen([before[1].id]) }
        #expect(try rents().map(\.isDone) == [true, false])
        #expect(try store.titles.count { $0 == "Check the account" } == 2)
        #expect(
            try store.edit { try $0.complete([before[1].id]) }.map(\.due) == [day("2031-03-31")])
    }
}

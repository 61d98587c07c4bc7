import Database
import Foundation
import Platform
import TestSupport
import Testing

@testable import TaskCore
@testable import TaskSync

/// A store with an account, which its user edits through a connection of their own.
final class Device {
    let folder: ScratchFolder
    let store: TaskStore
    var syncer: Syncer
    private(set) var account: Account!

    init() throws {
        folder = try ScratchFolder()
        // A store that others keep open spares each sync a checkpoint.
        store = try TaskStore(path: folder["tasks.db"])
        syncer = Syncer(store: SharedStore(path: store.path))
    }

    /// Signs in, and syncs once.
    convenience init(_ server: TestServer) throws {
        try self.init()
        try signIn(to: server.url)
        try sync()
    }

    deinit { syncer.store.close() }

    func signIn(to url: String, password: String = "secret", fingerprint: String? = nil) throws {
        var new = Account(address: try Address(typed: url), user: "test")
        new.passwordCommand = "echo " + password
        new.fingerprint = fingerprint
        account = try syncer.add(new, password: nil).account
    }

    var status: SyncStatus { get throws { try syncer.store.read { try SyncStatus($0) } } }

    /// A round that must leave nothing undone.
    @discardableResult
    func sync(_ answer: SyncQuestion.Answer? = nil, at location: SourceLocation = #_sourceLocation)
        throws -> SyncReport
    {
        let report = try syncer.sync(answering: answer)
        let status = try status
        #expect(status.troubles == [], sourceLocation: location)
        #expect(status.waiting == 0, sourceLocation: location)
        return report
    }

    /// A round that may not; gives what went wrong, in one text.
    @discardableResult
    func trySync() throws -> String {
        try syncer.sync()
        return try status.troubles.joined(separator: "\n")
    }

    var tasks: [TaskRecord] { get throws { try store.document().tasks } }
    var titles: [String] { get throws { try tasks.map(\.title) } }

    var trash: [String] {
        get throws {
            let tasks: [TaskRecord] = try store.database.records(
                where: "trashed NOT NULL ORDER BY title")
            return tasks.map(\.title)
        }
    }

    /// An open one, if there is one.
    subscript(title: String) -> TaskRecord {
        get throws {
            let found = try tasks.filter { $0.title == title }
            return try #require(found.first { !$0.isDone } ?? found.first, "no task “\(title)”")
        }
    }

    func list(_ name: String = "Work") throws -> ListRecord {
        try store.directory().list(called: name)
    }

    @discardableResult
    func addList(_ name: String) throws -> UUID {
        var list = ListRecord(name: name)
        list.account = account.id
        return try store.edit { try $0.lists.add(list).id }
    }

    /// Takes lines as the new-task field does.
    func add(_ lines: String..., to name: String = "Work", under parent: String? = nil) throws {
        let place: Destination =
            try parent.map { .inside(try self[$0].id) } ?? .end(of: list(name).id)
        try store.edit {
            for line in lines { try $0.add(QuickAdd(line, today: .today), at: place) }
        }
    }

    func edit(_ title: String, _ change: (inout TaskRecord) throws -> Void) throws {
        let id = try self[title].id
        try store.edit { try $0.update([id], change) }
    }

    func complete(_ title: String, on day: Day = .today) throws {
        let id = try self[title].id
        try store.edit { try $0.complete([id], today: day) }
    }

    func remove(_ titles: String...) throws {
        let ids = try titles.map { try self[$0].id }
        try store.edit { try $0.remove(ids) }
    }

    func move(_ title: String, to destination: Destination) throws {
        let id = try self[title].id
        try store.edit { try $0.move([id], to: destination) }
    }

    /// All that should be the same on each device, a line for each list, section and task.
    func outline(withSections: Bool = true) throws -> [String] {
        let document = try store.document()
        let directory = document.directory
        var depths: [UUID?: Int] = [:]
        var lines: [String] = []
        for list in directory.lists.sorted(by: { $0.name < $1.name }) where list.account != nil {
            var sections = directory.sections(in: list.id)
            if !withSections {
                let used = Set(document.tasks.map(\.section))
                sections = sections.filter { used.contains($0.id) }.sorted { $0.name < $1.name }
            }
            lines.append("# " + list.name)
            for section in sections {
                lines.append("## " + (section.isHome ? "" : section.name))
                for task in document.tasks where task.section == section.id {
                    depths[task.id] = (depths[task.parent] ?? 0) + 1
                    var fields = TaskFields(task, place: TaskFields.Place(), rank: nil)
                    fields.completed = task.isDone ? 1 : nil
                    // Two anchors may give the same series.
                    fields.anchor =
                        task.nextOccurrence(after: Day(number: 0), now: Timestamp(milliseconds: 0))?
                        .description
                    fields.tags.sort()
                    fields.reminders.sort()
                    lines.append(String(repeating: ">", count: depths[task.id]!) + fields.json)
                }
            }
        }
        return lines
    }
}

func due(_ text: String) -> Due { Due(text: text)! }

extension [String] {
    /// The lines that have gone, after a minus, and those that have come, after a plus.
    func changes(from old: [String]) -> [String] {
        difference(from: old).map { change in
            switch change {
            case .remove(_, let line, _): "-" + line
            case .insert(_, let line, _): "+" + line
            }
        }
    }
}

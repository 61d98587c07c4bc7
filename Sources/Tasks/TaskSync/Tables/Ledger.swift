import Database
import FoundationEssentials
import TaskCore

/// The tasks and sync's own tables, within one transaction.
final class Ledger {
    /// Where a task lives.
    struct Home {
        let list: UUID
        /// Empty for the list's home section.
        let section: String
    }

    let editor: TaskEditor
    let tasks: SyncEditor
    let database: Database
    private(set) var links: [ListLink]
    /// Tasks that the next survey must look at, though they have not been written.
    var tasksToSurvey: [UUID] = []
    private var homes: [UUID: Home] = [:]

    init(_ editor: TaskEditor) throws {
        self.editor = editor
        tasks = editor.sync
        database = tasks.database
        links = try database.links()
    }

    func link(_ key: Int?) -> ListLink? { links.first { $0.key == key } }

    func save(_ link: ListLink) throws {
        guard link != self.link(link.key) else { return }
        try database.save(link)
        links = try database.links()
    }

    /// Changes a link as it is stored now, if it still is.
    func update(_ link: ListLink, _ change: (inout ListLink) -> Void) throws {
        guard var stored = self.link(link.key) else { return }
        change(&stored)
        try save(stored)
    }

    /// Forgets what the server had of a list. The texts stay, for when its tasks are sent again.
    func markAllAbsent(in link: ListLink) throws {
        try database.run("DELETE FROM sync_items WHERE link = ? AND task IS NULL", [link.key])
        try database.run(
            "UPDATE sync_items SET (etag, sent, hold, error, waits) = (NULL, NULL, NULL, NULL, 0) WHERE link = ?",
            [link.key])
        // So that the next survey finds which of them wait.
        try database.run("UPDATE sync_state SET surveyed = 0")
    }

    /// Parts a link from its account, and leaves the server alone.
    func detach(_ link: ListLink) throws {
        try markAllAbsent(in: link)
        var detached: ListLink = link
        (detached.account, detached.ctag, detached.isLostByRestore) = (nil, nil, false)
        try save(detached)
    }

    /// For a calendar that is gone.
    func remove(_ link: ListLink) throws {
        try markAllAbsent(in: link)
        try database.run("UPDATE sync_items SET link = NULL WHERE link = ?", [link.key])
        try database.run("DELETE FROM sync_lists WHERE key = ?", [link.key])
        links = try database.links()
    }

    func holdsItsList(_ link: ListLink) throws -> Bool { link.holds(try tasks.list(link.list)) }

    /// Nil for one in the Trash.
    func liveTask(_ id: UUID?) throws -> TaskRecord? {
        try id.flatMap(tasks.task).flatMap { $0.trashed == nil ? $0 : nil }
    }

    func home(of task: TaskRecord) throws -> Home {
        if let known = homes[task.section] { return known }
        let section: SectionRecord? = try tasks.section(task.section)
        let home = Home(
            list: section?.list ?? task.section,
            section: section?.isHome == false ? section?.name ?? "" : "")
        homes[task.section] = home
        return home
    }

    /// The calendar that a task belongs in; nil for one that is in the Trash or in a local list.
    func homeLink(of task: TaskRecord?) throws -> ListLink? {
        guard let task, task.trashed == nil, let list = try tasks.list(home(of: task).list) else {
            return nil
        }
        return links.first { $0.list == list.id && $0.holds(list) }
    }

    /// A task as the calendar of `item` would have it.
    func fields(of task: TaskRecord, for item: SyncItem) throws -> TaskFields {
        let home: Home = try home(of: task)
        // A subtask's section is its parent's.
        let place = TaskFields.Place(
            list: home.list, section: task.parent == nil ? home.section : nil,
            parent: try task.parent.map { try uid(of: $0, in: item.link) })
        return TaskFields(task, place: place, rank: item.rank)
    }

    /// Whether more than its rank has changed here since the last sync.
    func isEdited(_ task: TaskRecord, as item: SyncItem) throws -> Bool {
        guard let agreed = item.agreed else { return true }
        return try !fields(of: task, for: item).differences(from: agreed).isSubset(of: [.rank])
    }

    /// Names one version of one member, alike on each device.
    func version(of item: SyncItem) -> String? {
        guard let etag = item.etag, let link = link(item.link) else { return nil }
        return UUID(naming: [link.address.name, item.name, etag].joined(separator: "/")).text
    }

    func uid(of task: UUID, in link: Int?) throws -> String {
        let known: [String] = try database.rows(
            "SELECT uid FROM sync_items WHERE task = ? ORDER BY link IS ? DESC LIMIT 1",
            [task, link]
        ) { $0.text(0) }
        return try known.first ?? tasks.task(task)?.uid ?? task.text
    }
}

extension SharedStore {
    /// One transaction of sync's. `body` finds the items up to date with the user's edits, and
    /// afterwards they are brought up to date with its own.
    @discardableResult
    func withLedger<T: Sendable>(_ body: @Sendable (Ledger) throws -> T) throws -> T {
        try edit(origin: .sync) { editor in
            let ledger = try Ledger(editor)
            try Survey(ledger).run()
            let result: T = try body(ledger)
            try Survey(ledger).run()
            return result
        }
    }
}

import Database
import FoundationEssentials
import Platform
import TaskCore

/// Finds what has been written to the store since the last survey, and marks the items that wait
/// to be sent. It needs no server. Complexity: O(tasks written, with their siblings).
struct Survey {
    /// The tasks that sync has to look at, given the revision of the last survey.
    private static let changedTasks: String = """
        SELECT id FROM tasks WHERE revision > ?1 AND (
            section IN (
                SELECT id FROM lists WHERE account NOT NULL UNION
                SELECT sections.id FROM sections JOIN lists ON lists.id = list WHERE account NOT NULL)
            OR EXISTS (SELECT 1 FROM sync_items WHERE task = tasks.id AND (waits OR coalesce(etag, sent) NOT NULL)))
        """
    /// Those whose list or section has changed around them.
    private static let rehousedTasks: String = """
        WITH synced AS (
            SELECT id, revision FROM lists WHERE account NOT NULL OR id IN (SELECT list FROM sync_lists))
        SELECT id FROM tasks WHERE section IN (
            SELECT id FROM synced WHERE revision > ?1 UNION
            SELECT sections.id FROM sections JOIN synced ON synced.id = list
            WHERE max(sections.revision, synced.revision) > ?1)
        """

    private let ledger: Ledger
    private var database: Database { ledger.database }

    init(_ ledger: Ledger) { self.ledger = ledger }

    /// How many tasks wait to be sent, or have been written since the last survey.
    static func waitingTasks(in database: Database) throws -> Int {
        try database.integer(
            """
            SELECT count(*) FROM (\(changedTasks)
            UNION SELECT task FROM sync_items WHERE \(Database.isUnsettled) AND waits)
            """, [database.integer("SELECT surveyed FROM sync_state")]) ?? 0
    }

    func run() throws {
        let last: Int = try database.integer("SELECT surveyed FROM sync_state") ?? 0
        let present: Int = try ledger.editor.step?.number ?? database.revision
        let noted: [UUID] = exchange(&ledger.tasksToSurvey, with: [])
        guard last < present || !noted.isEmpty else { return }
        try linkLists()
        let changed: [UUID] = try database.rows(
            Self.changedTasks + " UNION SELECT * FROM (\(Self.rehousedTasks))", [last]
        ) { $0.uuid(0) }
        let all: [UUID] = try (changed + noted + SeriesHandOver(ledger).run(for: changed)).uniqued()
        var ranking = Ranking(ledger)
        for id in all {
            guard let task = try ledger.liveTask(id), let link = try ledger.homeLink(of: task)
            else {
                continue
            }
            try addItemIfNeeded(for: task, to: link)
            ranking.add(task, in: link)
        }
        for id in try (all + ranking.run()).uniqued() { try ledger.markItems(of: id) }
        try database.run("UPDATE sync_state SET surveyed = ?", [present])
    }

    /// Gives each list of an account its calendar.
    private func linkLists() throws {
        let accounts: [Account] = try database.accounts()
        for list in try database.directory.lists {
            guard let account = accounts.first(where: { $0.id == list.account }) else { continue }
            guard var link = ledger.links.first(where: { $0.list == list.id && $0.holds(list) })
            else {
                // Other devices know a list by its address.
                var address: Address = account.home.member(list.id.text).asFolder
                if ledger.links.contains(where: {
                    $0.account == account.id && $0.address == address
                }) {
                    address = account.home.member(UUID().text).asFolder
                }
                try ledger.save(
                    ListLink(list: list.id, account: account.id, address: address, state: .new))
                continue
            }
            if link.state == .left { (link.state, link.ctag) = (.live, nil) }
            link.isLostByRestore = false
            try ledger.save(link)
        }
    }

    private func addItemIfNeeded(for task: TaskRecord, to link: ListLink) throws {
        guard
            try database.integer(
                "SELECT 1 FROM sync_items WHERE task = ? AND link = ?", [task.id, link.key]) == nil
        else { return }
        let others: [SyncItem] = try database.items(of: task.id)
        let earlier: SyncItem? = others.first { $0.etag != nil } ?? others.last
        var uid: String = earlier?.uid ?? task.uid ?? task.id.text
        // Two copies of one task can't keep their UID in one list.
        let isTaken: Bool =
            try database.integer(
                "SELECT 1 FROM sync_items WHERE uid = ? AND +link = ?", [uid, link.key]) != nil
        if isTaken { uid = UUID().text }
        var name: String = SyncItem.name(forUID: uid)
        if try database.item(named: name, in: link) != nil {
            name = SyncItem.name(forUID: UUID().text)
        }
        try database.save(
            SyncItem(
                link: link.key, name: name, task: task.id, uid: uid, rank: earlier?.rank,
                awaitedParent: earlier?.awaitedParent, agreed: earlier?.agreed, base: earlier?.base)
        )
    }
}

extension Ledger {
    /// Works out which of a task's items wait: the one in its own list to be written, and the
    /// others to be deleted.
    func markItems(of id: UUID) throws {
        let task: TaskRecord? = try tasks.task(id)
        let home: ListLink? = try homeLink(of: task)
        for stored in try database.items(of: id) {
            var item: SyncItem = stored
            if let task, let home, item.link == home.key {
                item.waits =
                    try item.etag == nil || item.sent != nil
                    || fields(of: task, for: item) != item.agreed
                if item.hold == .restored, try item.etag == nil || !isEdited(task, as: item) {
                    item.hold = nil
                }
            } else if home != nil, !item.mayBeOnServer {
                try database.delete(item)
                continue
            } else {
                item.waits = item.mayBeOnServer
            }
            if !item.waits, item.etag != "" { item.error = nil }
            if item != stored { try database.save(item) }
        }
    }
}

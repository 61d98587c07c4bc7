import Database
import FoundationEssentials
import TaskCore

/// Finds the item, and so the task, that a member of a calendar stands for.
struct ItemMatcher {
    let ledger: Ledger
    let link: ListLink
    private var database: Database { ledger.database }

    /// A known item is returned as it is stored, which may be under another name or in another
    /// list. A new one has no key.
    func item(named name: String, uid: String) throws -> SyncItem {
        if var named = try database.item(named: name, in: link), named.task != nil {
            if named.etag != nil { return named }
            if named.uid == uid, try named.sent != nil || isFree(named.task, orIn: link.list) { return named }
            // The name was only chosen for another task, which now needs another.
            if named.uid != uid {
                named.name = SyncItem.name(forUID: UUID().text)
                try database.save(named)
            }
        }
        let sharers: [SyncItem] = try database.items(where: "uid = ? AND task NOT NULL", [uid])
        for item in sharers where item.link == link.key && (item.etag == nil || item.isMissing) {
            if try item.isMissing || isFree(item.task, orIn: link.list) { return item }
        }
        for item in sharers where try hasMovedHere(item) { return item }
        return SyncItem(link: link.key, name: name, task: try freeID(for: uid), uid: uid)
    }

    /// A UID that is in two lists at once is two tasks.
    private func hasMovedHere(_ item: SyncItem) throws -> Bool {
        let siblings: [SyncItem] = try item.task.map(database.items(of:)) ?? []
        guard !siblings.contains(where: { $0.link == link.key }) else { return false }
        if item.isMissing { return ledger.link(item.link)?.account == link.account }
        return try !siblings.contains(where: \.mayBeOnServer) && isFree(item.task, orIn: link.list)
    }

    private func isFree(_ id: UUID?, orIn list: UUID) throws -> Bool {
        try ledger.liveTask(id).map { try ledger.home(of: $0).list == list } ?? true
    }

    /// The id that an import would give it too, unless that is another task's.
    private func freeID(for uid: String) throws -> UUID {
        let id = UUID(naming: uid)
        return try database.items(of: id).isEmpty && isFree(id, orIn: link.list) ? id : UUID()
    }
}

import Database
import FoundationEssentials
import TaskCore

/// Finds the item, and so the task, that a member of a calendar stands for.
///
/// One UID is one task, unless the server has it in two places at once: those are copies.
struct ItemMatcher {
    let ledger: Ledger
    let link: ListLink
    private var database: Database { ledger.database }

    /// A known item is returned as it is stored, which may be under another name or in another
    /// list. A new one has no key.
    ///
    /// - Parameter origin: See `TodoResource.origin`.
    func item(named name: String, uid: String, origin: String?) throws -> SyncItem {
        if var named = try database.item(named: name, in: link), named.task != nil {
            if named.etag != nil || (named.uid == uid && named.sent != nil) { return named }
            // The name was only chosen for another task, which now needs another.
            if named.uid != uid {
                named.name = SyncItem.name(forUID: UUID().text)
                try database.save(named)
            }
        }
        let sharers: [SyncItem] = try database.items(
            where: "uid = ? AND task NOT NULL ORDER BY link IS ? DESC, key", [uid, link.key])
        for sharer in sharers {
            let all: [SyncItem] = sharers.filter { $0.task == sharer.task }
            let present: [SyncItem] = all.filter { $0.mayBeOnServer && !$0.isMissing }
            let here: SyncItem? = all.first { $0.link == link.key }
            if present.isEmpty, try isAvailable(sharer.task) {
                return here ?? all.first(where: \.isMissing) ?? sharer
            }
            // It is being moved: from here, or by another Rowan, whose move this one can finish.
            if let here, here.etag == nil, try isIn(link.list, sharer.task) { return here }
            if here?.mayBeOnServer != true, let origin, ledger.version(of: sharer) == origin {
                return SyncItem(
                    key: here?.key, link: link.key, name: name, task: sharer.task, uid: uid,
                    rank: sharer.rank, awaitedParent: sharer.awaitedParent, agreed: sharer.agreed,
                    base: sharer.base)
            }
        }
        // The id that an import would give it too, unless that is another task's.
        let id = UUID(naming: uid)
        let isFree: Bool = try database.items(of: id).isEmpty && isAvailable(id)
        return SyncItem(link: link.key, name: name, task: isFree ? id : UUID(), uid: uid)
    }

    /// False for a task that the user keeps outside this account.
    private func isAvailable(_ id: UUID?) throws -> Bool {
        guard let task = try ledger.liveTask(id) else { return true }
        let list: UUID = try ledger.home(of: task).list
        return try list == link.list || ledger.tasks.list(list)?.account == link.account
    }

    private func isIn(_ list: UUID, _ id: UUID?) throws -> Bool {
        try ledger.liveTask(id).map(ledger.home)?.list == list
    }
}

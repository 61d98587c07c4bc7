import Database
import FoundationEssentials
import Platform
import TaskCore
import TaskFormats

/// Puts tasks where the server has them: in their section, under their parent, and in order.
/// They arrive in any order, so a subtask may have to wait at the top level for its parent.
final class Placer {
    private let ledger: Ledger
    private let link: ListLink
    private var moved: Set<UUID> = []
    private var tasks: SyncEditor { ledger.tasks }
    private var database: Database { ledger.database }

    init(_ ledger: Ledger, link: ListLink) { (self.ledger, self.link) = (ledger, link) }

    /// Takes a task out of the Trash, with whatever it is in.
    func bringBack(_ id: UUID) throws {
        try bringBackList()
        try ledger.editor.putBack([id])
    }

    /// Writes a task, and returns it as stored.
    ///
    /// - Parameter place: Nil to leave it where it is.
    func write(
        _ task: TaskRecord, item: inout SyncItem, to place: TaskFields.Place?, isReranked: Bool
    )
        throws -> TaskRecord
    {
        var placed: TaskRecord = task
        if let place {
            try bringBackList()
            placed.section = try tasks.section(named: place.section ?? "", in: link.list)
            item.awaitedParent = place.parent
        }
        try tasks.write(placed)
        if let place {
            // A new subtask beats the deletion of its parent.
            if let parent = try parent(withUID: place.parent), parent.trashed != nil {
                try bringBack(parent.id)
            }
            if try putUnderParent(task.id, uid: place.parent) == nil {
                item.awaitedParent = nil
            } else if let stored = try tasks.task(task.id),
                stored.parent != nil || stored.section != placed.section
            {
                try tasks.move(stored, to: .end(of: placed.section))
            }
        }
        guard let stored = try tasks.task(task.id) else { throw TaskError.taskGone }
        if place != nil || isReranked { moved.insert(stored.id) }
        return stored
    }

    /// Takes a task out of a parent that the server no longer has, until that comes back.
    func lift(_ subtask: TaskRecord) throws {
        guard var item = try database.items(of: subtask.id).first(where: { $0.link == link.key })
        else { return }
        item.awaitedParent = item.agreed?.place.parent
        // Where a device puts it that never had the parent.
        let section: String? = (try? item.base.map(TodoResource.init))?.fields.place.section
        try tasks.move(subtask, to: .end(of: tasks.section(named: section ?? "", in: link.list)))
        try agreeOnPlace(of: &item)
    }

    /// - Parameter isLast: Whether all has arrived, so that a task which would be its own subtask
    ///   stays so. It then stays at the top level, and the server is told.
    func finish(isLast: Bool = false) throws {
        for var item in try database.unsettledItems(
            where: "link = ? AND awaited_parent NOT NULL", [link.key])
        {
            guard let task = try ledger.liveTask(item.task),
                try ledger.fields(of: task, for: item).place == item.agreed?.place
            else { continue }
            let obstacle: TaskError? = try putUnderParent(task.id, uid: item.awaitedParent)
            if obstacle == nil {
                item.awaitedParent = nil
                try agreeOnPlace(of: &item)
            } else if obstacle == .insideItself, isLast {
                item.agreed?.place = TaskFields.Place(
                    list: link.list, parent: item.awaitedParent.take())
                item.waits = true
                try database.save(item)
            }
        }
        let ids: Set<UUID> = exchange(&moved, with: [])
        for group in Set(
            try ids.compactMap(ledger.liveTask).map { Ranking.Group(of: $0, in: link) })
        {
            let members: [Ranking.Member] = try group.members(in: database)
            let order: [UUID] = members.sorted { $0.precedes($1) }.map(\.task)
            if order != members.map(\.task) { try tasks.arrange(order, moved: ids) }
        }
    }

    /// Returns why that can't be done, or nil once it is.
    private func putUnderParent(_ id: UUID, uid: String?) throws -> TaskError? {
        guard let task = try tasks.task(id), let parent = try parent(withUID: uid),
            parent.trashed == nil,
            try ledger.home(of: parent).list == link.list
        else { return .taskGone }
        guard task.parent != parent.id else { return nil }
        if let obstacle = try tasks.obstacle(toPutting: task, under: parent) { return obstacle }
        try tasks.move(task, to: .inside(parent.id))
        return nil
    }

    private func parent(withUID uid: String?) throws -> TaskRecord? {
        guard let uid else { return nil }
        let ids: [UUID] = try database.rows(
            "SELECT task FROM sync_items WHERE uid = ? AND +link = ? AND task NOT NULL",
            [uid, link.key]
        ) { $0.uuid(0) }
        return try ids.first.flatMap(tasks.task)
    }

    private func agreeOnPlace(of item: inout SyncItem) throws {
        guard let task = try ledger.liveTask(item.task) else { return }
        let place: TaskFields.Place = try ledger.fields(of: task, for: item).place
        item.agreed?.place = place
        try database.save(item)
        moved.insert(task.id)
    }

    private func bringBackList() throws {
        let stored: ListRecord? = try tasks.list(link.list)
        guard stored == nil || stored?.trashed != nil else { return }
        var list: ListRecord =
            stored ?? ListRecord(id: link.list, name: link.agreed.name ?? tr("Untitled"))
        list.account = link.account
        try tasks.write(list)
    }
}

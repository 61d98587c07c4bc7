import Database
import FoundationEssentials
import Platform
import TaskCore
import TaskFormats

/// Takes in what the server has of some tasks of one calendar. Call `finish()` after the last.
final class TaskIntake {
    private let ledger: Ledger
    private let link: ListLink
    private let placer: Placer
    private var database: Database { ledger.database }

    init(_ ledger: Ledger, link: ListLink) {
        self.ledger = ledger
        self.link = link
        placer = Placer(ledger, link: link)
    }

    func take(_ download: Download) throws {
        var error: String?
        switch download.content {
        case .task(let resource):
            let uid: String = resource.uid.isEmpty ? download.name : resource.uid
            var item: SyncItem = try ItemMatcher(ledger: ledger, link: link).item(
                named: download.name, uid: uid, origin: resource.origin)
            (item.name, item.uid) = (download.name, uid)
            guard item.etag == download.etag, item.link == link.key, !item.isMissing else {
                return try merge(resource, etag: download.etag, into: item, isOwnWrite: false)
            }
            // This is how the server has spelled what Rowan wrote, and no edit.
            item.base = resource.text
            return try database.save(item)
        case .other: break
        case .unreadable(let reason): error = reason
        }
        var item: SyncItem =
            try database.item(named: download.name, in: link)
            ?? SyncItem(link: link.key, name: download.name, uid: "")
        // Without a version, it is asked for again each time, and never written over.
        item.etag = error == nil && item.task == nil ? download.etag : ""
        item.error = error ?? (item.task == nil ? nil : tr("It is no longer a task."))
        try database.save(item)
    }

    /// Takes the news that a write has arrived.
    func confirm(_ item: SyncItem, etag: String?) throws {
        guard let sent = item.sent else { return }
        try merge(TodoResource(sent.text), etag: etag ?? "", into: item, isOwnWrite: true)
    }

    func finish() throws { try placer.finish() }

    private func merge(
        _ resource: TodoResource, etag: String, into found: SyncItem, isOwnWrite: Bool
    ) throws {
        var known: SyncItem = found
        var sides = MergeSides(
            known, resource: resource, list: link.list, earlierList: ledger.link(known.link)?.list)
        try settleRepeat(of: &known, sides: &sides)
        guard let id = known.task else { return }
        var item: SyncItem = known
        (item.link, item.etag, item.base) = (link.key, etag, resource.text)
        (item.sent, item.error) = (nil, nil)
        if item.isMissing { item.hold = nil }
        if item.awaitedParent != sides.remote.place.parent { item.awaitedParent = nil }

        var stored: TaskRecord? = try ledger.tasks.task(id)
        if stored == nil || stored?.trashed != nil {
            // An edit beats a deletion.
            guard !isOwnWrite, sides.isEdited || !known.mayBeOnServer || known.link != link.key
            else {
                item.agreed = sides.agreed
                item.agreed?.rank = sides.remote.rank
                item.rank = sides.remote.rank
                try database.save(item)
                return try ledger.markItems(of: id)
            }
            try placer.bringBack(id)
            stored = try ledger.tasks.task(id)
        }
        var task: TaskRecord = stored ?? newTask(for: item, id: id, created: resource.created)
        let merge: FieldMerge =
            if stored == nil {
                FieldMerge(
                    local: TaskFields(), agreed: TaskFields(), remote: sides.remote,
                    base: TaskFields())
            } else {
                FieldMerge(
                    local: try ledger.fields(of: task, for: known), agreed: sides.agreed,
                    remote: sides.remote,
                    base: sides.base)
            }
        merge.result.apply(to: &task)
        item.rank = merge.result.rank
        let taken: Set<TaskField> = merge.arrived.subtracting(merge.unsent)
        task = try placer.write(
            task, item: &item, to: taken.contains(.place) ? merge.result.place : nil,
            isReranked: taken.contains(.rank))
        item.agreed = merge.agreement(with: try ledger.fields(of: task, for: item))
        if stored?.isDone == false, task.isDone, task.repeatRule != nil, !resource.isCancelled {
            item.hold = .completed
        }
        try database.save(item)
        for field in merge.conflicts where !isOwnWrite {
            try database.noteConflict(in: field, of: id, other: sides.remote)
        }
        ledger.tasksToSurvey.append(id)
    }

    /// The series may have moved on here from the very occurrence that was completed there.
    private func settleRepeat(of series: inout SyncItem, sides: inout MergeSides) throws {
        let handOver = SeriesHandOver(ledger)
        guard sides.remote.completed != nil, sides.base.rule != nil,
            let done = try handOver.item(ofCompleted: sides.remote.task, in: series)
        else { return }
        if sides.remote.rule == nil {
            try handOver.end(&series, with: done)
        } else {
            sides.overruleStatus()
        }
    }

    private func newTask(for item: SyncItem, id: UUID, created: Timestamp?) -> TaskRecord {
        var task = TaskRecord(id: id, title: "", created: created ?? .now)
        if item.uid != id.text { task.uid = item.uid }
        return task
    }
}

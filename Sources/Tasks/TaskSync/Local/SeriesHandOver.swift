import Database
import FoundationEssentials
import TaskCore
import TaskFormats

/// Keeps a series' UID with its open task.
///
/// In the store, completing a repeat adds a successor. For other programs the series is one task
/// whose date moves on. So the successor takes over the items of the completed task, and that gets
/// a new one, with a UID that each device works out alike.
struct SeriesHandOver {
    private let ledger: Ledger
    private var database: Database { ledger.database }

    init(_ ledger: Ledger) { self.ledger = ledger }

    /// Returns the tasks whose items have changed hands.
    func run(for changed: [UUID]) throws -> [UUID] {
        var touched: [UUID] = []
        for id in changed {
            guard var done = try ledger.tasks.task(id) else {
                touched += try takeBack(from: id)
                continue
            }
            while done.isDone, done.repeatRule == nil, try hadRepeat(done.id),
                let next = try ledger.tasks.successor(of: done)
            {
                let moved: [UUID] = try handOver(
                    done, to: next, occurrence: Self.occurrence(of: done))
                guard !moved.isEmpty else { break }
                touched += moved
                done = next
            }
        }
        return touched
    }

    /// The item that an occurrence of a series has got by being completed here, if it has been.
    func item(ofCompleted occurrence: TaskRecord, in series: SyncItem) throws -> SyncItem? {
        let uid: String = Self.uid(of: Self.occurrence(of: occurrence), in: series)
        return try database.items(where: "uid = ?", [uid]).first {
            try ledger.liveTask($0.task)?.isDone == true
        }
    }

    /// For when another program has completed the same occurrence and ended the series, as todoman
    /// does before it adds a new one. The successor from here goes to the Trash.
    func end(_ series: inout SyncItem, with done: SyncItem) throws {
        guard !done.mayBeOnServer, let successor = done.successor, successor == series.task else {
            return
        }
        try database.delete(done)
        series.task = done.task
        try database.save(series)
        try ledger.editor.remove([successor])
    }

    private func hadRepeat(_ task: UUID) throws -> Bool {
        try database.items(of: task).contains {
            $0.successor == nil && ($0.sent?.fields ?? $0.agreed)?.rule != nil
        }
    }

    /// Subtasks have been copied with their parent, and go the same way.
    private func handOver(_ done: TaskRecord, to next: TaskRecord, occurrence: String) throws
        -> [UUID]
    {
        let series: [SyncItem] = try database.items(of: done.id)
        let spent: [SyncItem] = try database.items(of: next.id)
        guard let first = series.first, spent.allSatisfy({ $0.successor == next.id }) else {
            return []
        }
        var copies: [SyncItem] = spent
        if copies.isEmpty { copies = [try copy(of: first, occurrence: occurrence)] }
        try give(series, to: next.id)
        for var copy in copies {
            (copy.task, copy.successor) = (done.id, next.id)
            try database.save(copy)
        }
        var touched: [UUID] = [done.id, next.id]
        for subtask in try ledger.tasks.subtasks(of: done) {
            guard let later = try ledger.tasks.copy(of: subtask, under: next.id) else { continue }
            touched += try handOver(subtask, to: later, occurrence: copies[0].uid)
        }
        return touched
    }

    /// Undo has deleted a successor, so the series goes back to the task that it came from.
    private func takeBack(from deleted: UUID) throws -> [UUID] {
        let copies: [SyncItem] = try database.items(
            where: "successor = ?1 AND task != ?1", [deleted])
        let series: [SyncItem] = try database.items(of: deleted)
        guard let earlier = copies.first?.task,
            series.contains(where: { $0.mayBeOnServer || $0.waits })
        else { return [] }
        try give(database.items(of: earlier), to: deleted)
        try give(series, to: earlier)
        return [earlier, deleted]
    }

    private func give(_ items: [SyncItem], to task: UUID) throws {
        for var item in items {
            item.task = task
            try database.save(item)
        }
    }

    private func copy(of series: SyncItem, occurrence: String) throws -> SyncItem {
        var uid: String = Self.uid(of: occurrence, in: series)
        if try !database.items(where: "uid = ?", [uid]).isEmpty { uid = UUID().text }
        let base: TodoResource? = try? series.base.map(TodoResource.init)?
            .renamed(to: uid, keepingOccurrences: false)
        return SyncItem(
            link: series.link, name: SyncItem.name(forUID: uid), uid: uid, rank: series.rank,
            agreed: base == nil ? nil : series.agreed, base: base?.text)
    }

    private static func uid(of occurrence: String, in series: SyncItem) -> String {
        UUID(naming: series.uid + "/" + occurrence).text
    }

    /// The same in each zone.
    private static func occurrence(of task: TaskRecord) -> String {
        guard let due = task.occurrence ?? task.dueAt else { return task.start?.description ?? "" }
        return due.zone == nil ? due.description : due.moment.iso
    }
}

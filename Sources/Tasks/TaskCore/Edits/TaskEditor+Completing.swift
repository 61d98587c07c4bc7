import FoundationEssentials
import Platform

extension TaskEditor {
    /// Completes tasks with their subtasks, and returns the next task of each that repeats.
    @discardableResult
    package func complete(_ ids: [UUID], today: Day = .today) throws -> [TaskRecord] {
        let open: [TaskRecord] = try ids.compactMap(storedTree.task).filter { !$0.isDone }
        let roots: [TaskRecord] = try storedTree.roots(among: open.map(\.id))
        summarize(
            open, { tr("Completed “%s”", $0) },
            { trn("Completed %d task", "Completed %d tasks", $0) })
        // Making room for one successor may shift the next root, so each is read afresh.
        return try roots.compactMap {
            try storedTree.task($0.id).flatMap { try complete($0, today) }
        }
    }

    /// Opens tasks again, and the tasks that they are part of.
    package func reopen(_ ids: [UUID]) throws {
        let tasks: [TaskRecord] = try ids.compactMap(storedTree.task).filter(\.isDone)
        summarize(
            tasks, { tr("Reopened “%s”", $0) }, { trn("Reopened %d task", "Reopened %d tasks", $0) }
        )
        for task in tasks {
            for var done in try [task] + storedTree.ancestors(of: task) where done.isDone {
                done.completed = nil
                try storedTree.save(done)
            }
        }
    }

    private func complete(_ root: TaskRecord, _ today: Day) throws -> TaskRecord? {
        let family: [TaskRecord] = try storedTree.subtree(of: root).map(\.task)
        let nextDue: Day? = root.repeatRule?.next(due: root.due, today: today)
        for var task in family where !task.isDone {
            task.completed = writer.now
            // The series moves on, so that ticking this task again doesn't start a second one.
            if task.id == root.id && nextDue != nil { task.repeatRule = nil }
            try storedTree.save(task)
        }
        guard let nextDue else { return nil }

        var next: TaskRecord = openCopy(of: root)
        next.due = nextDue
        next.repeatRule?.anchor = root.repeatRule?.anchor ?? root.due ?? today
        try storedTree.insert(&next, at: .after(root.id))
        let shift: Int = nextDue.number - (root.due ?? today).number
        var copies: [UUID?: UUID] = [root.id: next.id]
        for subtask in family.dropFirst() {
            var copy: TaskRecord = openCopy(of: subtask)
            copy.parent = copies[subtask.parent]
            copy.due = subtask.due.map { max(.earliest, min($0.adding(days: shift), .latest)) }
            copies[subtask.id] = copy.id
            try writer.write(copy)
        }
        return next
    }

    private func openCopy(of task: TaskRecord) -> TaskRecord {
        var copy: TaskRecord = task
        copy.id = UUID()
        copy.completed = nil
        copy.created = writer.now
        copy.modified = writer.now
        return copy
    }
}

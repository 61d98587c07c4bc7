import Database
import FoundationEssentials
import Platform

extension TaskEditor {
    /// Sends tasks to the Trash, with their subtasks.
    package func remove(_ ids: [UUID]) throws {
        let roots: [TaskRecord] = try storedTree.roots(among: ids)
        let all: [TaskRecord] = try roots.flatMap(storedTree.family)
        summarize(
            roots.count == 1 ? roots : all, { tr("Deleted “%s”", $0) },
            { trn("Deleted %d task", "Deleted %d tasks", $0) })
        try writer.trash(all, at: writer.trashTime())
    }

    /// Takes tasks out of the Trash and back to their places, with the subtasks that went with
    /// them. Their parents, sections and lists come back too, if those are there.
    package func putBack(_ ids: [UUID]) throws {
        let tasks: [TaskRecord] = try inTrash(ids)
        guard !tasks.isEmpty else { return }
        summarize(
            tasks, { tr("Put back “%s”", $0) }, { trn("Put back %d task", "Put back %d tasks", $0) }
        )
        for chosen in tasks {
            // It may have come back with an earlier one, and moved, without its subtasks.
            guard let task = try storedTree.anyTask(chosen.id) else { continue }
            let below: [TaskRecord] = try storedTree.subtree(of: task).map(\.task)
                .filter { $0.trashed == chosen.trashed }
            let above: [TaskRecord] = try storedTree.ancestors(of: task)
            for var member in below + above where member.trashed != nil {
                member.trashed = nil
                try writer.write(member)
            }
            let home: UUID = try sections.bringBack(task.section)
            guard home != task.section else { continue }
            try storedTree.move([storedTree.require((above.last ?? task).id)], to: .end(of: home))
        }
    }

    /// Deletes tasks that are in the Trash, with their subtasks. Only undo brings them back.
    package func deleteForGood(_ ids: [UUID]) throws {
        let tasks: [TaskRecord] = try inTrash(ids)
        summarize(
            tasks, { tr("Deleted “%s” for good", $0) },
            { trn("Deleted %d task for good", "Deleted %d tasks for good", $0) })
        for task in tasks {
            for member in try storedTree.subtree(of: task) { try writer.delete(member.task) }
        }
    }

    /// Deletes all that went to the Trash before a time, or all that is there.
    package func emptyTrash(before limit: Timestamp = Timestamp(milliseconds: .max)) throws {
        summarize(tr("Emptied the Trash"))
        @discardableResult
        func delete<Record: Stored>(_: Record.Type, unless inUse: String) throws -> Bool {
            let old: [Record] = try writer.database.records(
                where: "trashed < ? AND NOT (\(inUse))", [limit])
            for record in old { try writer.delete(record) }
            return !old.isEmpty
        }
        func holdsTasks(_ table: String) -> String {
            "EXISTS (SELECT 1 FROM tasks WHERE section = \(table).id)"
        }
        // From the leaves up: after a change of the clock, what holds a task may seem to have gone
        // there before it.
        let hasSubtasks: String =
            "EXISTS (SELECT 1 FROM tasks AS below "
            + "WHERE below.section = tasks.section AND below.parent = tasks.id)"
        while try delete(TaskRecord.self, unless: hasSubtasks) {}
        try delete(SectionRecord.self, unless: holdsTasks("sections"))
        try delete(
            ListRecord.self,
            unless: holdsTasks("lists")
                + " OR EXISTS (SELECT 1 FROM sections WHERE list = lists.id)"
        )
    }

    private func inTrash(_ ids: [UUID]) throws -> [TaskRecord] {
        try ids.compactMap(storedTree.anyTask).filter { $0.trashed != nil }
    }
}

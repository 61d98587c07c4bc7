import Database
import FoundationEssentials
import Platform

/// The edits of one user action. It is valid only inside `TaskStore.edit`.
///
/// Edits of several tasks pass over those that have been deleted meanwhile.
package final class TaskEditor {
    package let sections: SectionEditor
    let writer: StepWriter
    let storedTree: StoredTree
    private var summary: String?

    init(_ writer: StepWriter) {
        self.writer = writer
        storedTree = StoredTree(writer: writer)
        sections = SectionEditor(writer)
    }

    /// The undo step so far; nil while nothing has changed.
    package var step: UndoStep? {
        guard writer.hasWritten else { return nil }
        return UndoStep(
            number: writer.step, summary: summary ?? sections.summary ?? tr("Edited tasks"))
    }

    /// Says what the action does, for undo's messages. The first call counts.
    package func summarize(_ text: String) { summary = summary ?? text }

    /// The task whose id starts with `prefix`; hyphens and letter case don't matter.
    package func task(withPrefix prefix: String) throws -> TaskRecord {
        let digits: String = prefix.filter { $0 != "-" }
        func bound(_ filler: String) -> UUID? {
            var text: [Character] = Array(
                (digits + String(repeating: filler, count: 32)).prefix(32))
            for index in [8, 13, 18, 23] { text.insert("-", at: index) }
            return UUID(uuidString: String(text))
        }
        guard (1...32).contains(digits.count), digits.allSatisfy(\.isHexDigit),
            let low = bound("0"), let high = bound("f")
        else { throw TaskError.unknownID(prefix) }
        let found: [TaskRecord] = try writer.database.records(
            where: "id BETWEEN ? AND ? LIMIT 2", [low, high])
        guard found.count == 1 else {
            throw found.isEmpty ? TaskError.unknownID(prefix) : TaskError.ambiguousID(prefix)
        }
        return found[0]
    }

    /// Adds a task and returns it as stored.
    @discardableResult
    package func add(
        _ task: TaskRecord, at destination: Destination = .end(of: SectionRecord.inboxID)
    )
        throws
        -> TaskRecord
    {
        var added: TaskRecord = try task.checked()
        if case .end(let section) = destination { try sections.require(section) }
        try storedTree.insert(&added, at: destination)
        summarize(tr("Added “%s”", added.title.abridged))
        return added
    }

    /// Adds what was typed. A section that it names goes before `destination`, and is made if new.
    @discardableResult
    package func add(
        _ typed: QuickAdd, at destination: Destination = .end(of: SectionRecord.inboxID)
    )
        throws
        -> TaskRecord
    {
        guard let name = typed.section else { return try add(typed.task, at: destination) }
        let section: SectionRecord =
            try sections.matching(marker: name) ?? sections.add(SectionRecord(name: name))
        // A subtask that names its parent's section is still a subtask.
        if case .inside(let parent) = destination,
            try storedTree.require(parent).section == section.id
        {
            return try add(typed.task, at: destination)
        }
        return try add(typed.task, at: .end(of: section.id))
    }

    /// Changes titles, notes, priorities, dates, repeats or tags.
    package func update(_ ids: [UUID], _ change: (inout TaskRecord) -> Void) throws {
        let tasks: [TaskRecord] = try ids.compactMap(storedTree.task)
        if tasks.isEmpty && !ids.isEmpty { throw TaskError.taskGone }
        summarize(
            tasks, { tr("Changed “%s”", $0) }, { trn("Changed %d task", "Changed %d tasks", $0) })
        for old in tasks {
            var task: TaskRecord = old
            change(&task)
            precondition(
                (task.id, task.section, task.parent) == (old.id, old.section, old.parent),
                "Use move(_:to:) to change a task's section or parent.")
            task = try task.checked()
            if task != old { try storedTree.save(task) }
        }
    }

    /// Deletes tasks with their subtasks.
    package func remove(_ ids: [UUID]) throws {
        let roots: [TaskRecord] = try storedTree.roots(among: ids)
        let all: [TaskRecord] = try roots.flatMap { try storedTree.subtree(of: $0).map(\.task) }
        summarize(
            roots.count == 1 ? roots : all, { tr("Deleted “%s”", $0) },
            { trn("Deleted %d task", "Deleted %d tasks", $0) })
        for task in all { try writer.delete(task) }
    }

    /// Moves tasks, in the order given, with their subtasks.
    package func move(_ ids: [UUID], to destination: Destination) throws {
        let tasks: [TaskRecord] = try storedTree.roots(among: ids)
        summarize(tasks, { tr("Moved “%s”", $0) }, { trn("Moved %d task", "Moved %d tasks", $0) })
        if case .end(let section) = destination { try sections.require(section) }
        try storedTree.move(tasks, to: destination)
    }

    func summarize(_ tasks: [TaskRecord], _ one: (String) -> String, _ many: (Int) -> String) {
        summarize(tasks.count == 1 ? one(tasks[0].title.abridged) : many(tasks.count))
    }
}

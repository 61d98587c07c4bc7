import Database
import FoundationEssentials
import Platform

/// The edits of one user action. It is valid only inside `TaskStore.edit`.
///
/// Edits of several tasks pass over those that have been deleted meanwhile, or are in the Trash.
package final class TaskEditor {
    package let lists: ListEditor
    package let sections: SectionEditor
    package let searches: SearchEditor
    let writer: StepWriter
    let storedTree: StoredTree

    init(_ writer: StepWriter) {
        self.writer = writer
        storedTree = StoredTree(writer: writer)
        lists = ListEditor(writer)
        sections = SectionEditor(writer, lists: lists)
        searches = SearchEditor(writer)
    }

    /// The undo step so far; nil while nothing has changed.
    package var step: UndoStep? {
        guard writer.hasWritten else { return nil }
        return UndoStep(number: writer.step, summary: writer.summary ?? tr("Edited tasks"))
    }

    /// The lists, sections and searches as the edits so far have left them. Reads them all.
    package var directory: Directory { get throws { try writer.database.directory } }

    /// Says what the action does, for undo's messages. The first call counts.
    package func summarize(_ text: String) { writer.summarize(text) }

    /// The task whose id starts with `prefix`; hyphens and letter case don't matter. One in the
    /// Trash counts only if no other does.
    package func task(withPrefix prefix: String, allowingTrash: Bool = false) throws -> TaskRecord {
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
        func tasks(_ condition: String) throws -> [TaskRecord] {
            try writer.database.records(
                where: "id BETWEEN ? AND ? AND \(condition) LIMIT 2", [low, high])
        }
        var found: [TaskRecord] = try tasks("trashed IS NULL")
        if found.isEmpty { found = try tasks("trashed NOT NULL") }
        guard found.count == 1 else {
            throw found.isEmpty ? TaskError.unknownID(prefix) : TaskError.ambiguousID(prefix)
        }
        if found[0].trashed != nil && !allowingTrash {
            throw TaskError.inTrash(found[0].title.abridged)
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
        guard typed.section != nil || typed.chosenSection != nil else {
            return try add(typed.task, at: destination)
        }
        summarize(tr("Added “%s”", typed.task.title.stripped.abridged))
        let present: UUID =
            switch destination {
            case .end(let section): section
            case .before(let id), .after(let id), .inside(let id):
                try storedTree.require(id).section
            }
        let list: UUID = try sections.require(present).list
        let section: UUID =
            try typed.chosenSection
            ?? sections.make(directory.target(of: typed.section ?? "", from: list))
        // A subtask that names its parent's section or list is still a subtask.
        // Inbox has its list's id, but is a section like any other.
        let namesList: Bool =
            section == list && typed.section?.caseFolded != SectionRecord.inboxName.caseFolded
        let staysPut: Bool = section == present || (namesList && destination != .end(of: present))
        return try add(typed.task, at: staysPut ? destination : .end(of: section))
    }

    /// Changes titles, notes, priorities, dates, repeats or tags.
    package func update(_ ids: [UUID], _ change: (inout TaskRecord) throws -> Void) throws {
        let tasks: [TaskRecord] = try ids.compactMap(storedTree.task)
        if tasks.isEmpty && !ids.isEmpty { throw TaskError.taskGone }
        summarize(
            tasks, { tr("Changed “%s”", $0) }, { trn("Changed %d task", "Changed %d tasks", $0) })
        for old in tasks {
            var task: TaskRecord = old
            try change(&task)
            precondition(
                (task.id, task.section, task.parent) == (old.id, old.section, old.parent),
                "Use move(_:to:) to change a task's section or parent.")
            task = try task.checked()
            if task != old { try storedTree.save(task) }
        }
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

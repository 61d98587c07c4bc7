import Database
import FoundationEssentials
import Platform

/// Where a task goes.
package enum Destination: Equatable, Sendable {
    /// Last at the top level of a section.
    case end(of: UUID)
    case before(UUID)
    /// After a task and its subtasks, at its level.
    case after(UUID)
    /// Last among a task's subtasks.
    case inside(UUID)
}

/// The stored tasks as a tree, with the rules for changing its shape.
struct StoredTree {
    let writer: StepWriter

    /// Nil for a task in the Trash.
    func task(_ id: UUID) throws -> TaskRecord? {
        try anyTask(id).flatMap { $0.trashed == nil ? $0 : nil }
    }

    func anyTask(_ id: UUID) throws -> TaskRecord? { try writer.database.record(id) }

    func require(_ id: UUID) throws -> TaskRecord {
        guard let found = try task(id) else { throw TaskError.taskGone }
        return found
    }

    /// Writes a task that the user has changed.
    func save(_ task: TaskRecord) throws {
        var changed: TaskRecord = task
        changed.modified = writer.now
        // Equal times say that a task is as it was made.
        if changed.modified == task.created {
            changed.modified = Timestamp(milliseconds: task.created.milliseconds + 1)
        }
        try writer.write(changed)
    }

    /// Nearest first.
    func ancestors(of task: TaskRecord) throws -> [TaskRecord] {
        var found: [TaskRecord] = []
        while found.count <= Limits.subtaskDepth,
            let parent = try (found.last ?? task).parent.flatMap(anyTask)
        {
            found.append(parent)
        }
        return found
    }

    /// Those of the tasks that are not inside another of them, each once.
    func roots(among ids: [UUID]) throws -> [TaskRecord] {
        let chosen: Set<UUID> = Set(ids)
        return try ids.uniqued().compactMap(task).filter {
            try !ancestors(of: $0).contains { chosen.contains($0.id) }
        }
    }

    /// The task and those below it that are outside the Trash, parents first.
    func family(of root: TaskRecord) throws -> [TaskRecord] {
        try subtree(of: root).map(\.task).filter { $0.trashed == nil }
    }

    /// The task and all below it, in the Trash or not, parents first, with their depth under it.
    func subtree(of root: TaskRecord) throws -> [(task: TaskRecord, depth: Int)] {
        var found: [(task: TaskRecord, depth: Int)] = [(root, 0)]
        var index: Int = 0
        while index < found.count && found[index].depth <= Limits.subtaskDepth {
            let (task, depth): (TaskRecord, Int) = found[index]
            let children: [TaskRecord] = try writer.database.records(
                where: "section = ? AND parent = ?", [task.section, task.id])
            found += children.map { ($0, depth + 1) }
            index += 1
        }
        return found
    }

    func insert(_ task: inout TaskRecord, at destination: Destination) throws {
        let (siblings, lower): (Siblings, Int?) = try locate(destination)
        guard try lineage(of: siblings).count <= Limits.subtaskDepth else {
            throw TaskError.tooDeep
        }
        (task.section, task.parent) = (siblings.section, siblings.parent)
        task.position = try siblings.makeRoom(for: 1, after: lower)[0]
        try writer.write(task)
    }

    /// `roots` must not contain one another.
    func move(_ roots: [TaskRecord], to destination: Destination) throws {
        let (siblings, lower): (Siblings, Int?) = try locate(destination)
        if try roots.isEmpty || siblings.hold(roots, next: lower) { return }
        let above: [UUID] = try lineage(of: siblings)
        for (root, position) in zip(roots, try siblings.makeRoom(for: roots.count, after: lower)) {
            if above.contains(root.id) { throw TaskError.insideItself }
            let staysAmongSiblings: Bool =
                (root.section, root.parent) == (siblings.section, siblings.parent)
            for (member, depth) in staysAmongSiblings ? [(root, 0)] : try subtree(of: root) {
                guard above.count + depth <= Limits.subtaskDepth else { throw TaskError.tooDeep }
                var task: TaskRecord = member
                task.section = siblings.section
                if depth == 0 { (task.parent, task.position) = (siblings.parent, position) }
                if depth == 0 || task != member { try save(task) }
            }
        }
    }

    private func lineage(of siblings: Siblings) throws -> [UUID] {
        guard let parent = try siblings.parent.map(require) else { return [] }
        return try [parent.id] + ancestors(of: parent).map(\.id)
    }

    /// The siblings at a destination, and the position of the one just before it.
    private func locate(_ destination: Destination) throws -> (Siblings, Int?) {
        let siblings: Siblings
        var limit: Int = .max
        switch destination {
        case .end(let section):
            siblings = Siblings(writer: writer, section: section, parent: nil)
        case .inside(let id):
            siblings = Siblings(writer: writer, section: try require(id).section, parent: id)
        case .before(let id), .after(let id):
            let task: TaskRecord = try require(id)
            siblings = Siblings(writer: writer, section: task.section, parent: task.parent)
            limit = task.position + (destination == .after(id) ? 1 : 0)
        }
        return (siblings, try siblings.position(before: limit))
    }
}

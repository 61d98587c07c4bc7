import FoundationEssentials

/// A copy of the store in memory, kept in the user's order as changes arrive.
package struct TaskTree: Sendable {
    /// A task's index in `records` and `nodes`. It lasts as long as the tree.
    typealias RecordIndex = Int32

    /// What ordering and grouping need of a task, as plain numbers that are quick to scan.
    struct Node: Sendable {
        var position: Int = 0
        var key: Int32 = 0
        var parent: RecordIndex = -1
        /// The index of the task's section.
        var section: Int32 = 0
        /// `Day.number`, or `noDay`.
        var due: Int32 = Node.noDay
        /// The revision at which the task or one of its subtasks last changed.
        var stamp: UInt32 = 0
        var subtasks: Int32 = 0
        var doneSubtasks: Int32 = 0
        var priority: Priority = .none
        var isDone: Bool = false
        var exists: Bool = false

        static let noDay: Int32 = .max
    }

    package private(set) var sections: [SectionRecord] = []
    package private(set) var undo: UndoStep?
    package private(set) var redo: UndoStep?
    private(set) var revision: Int = 0
    /// The revision at which a section last changed.
    private(set) var sectionsStamp: UInt32 = 0
    private(set) var records: [TaskRecord] = []
    private(set) var nodes: [Node] = []
    /// The tasks that exist: by section, with subtasks after their parent.
    private(set) var order: [RecordIndex] = []
    private(set) var recordIndexes: [UUID: RecordIndex] = [:]
    private var sectionIndexes: [UUID: Int32] = [:]

    package init() {}

    package init(_ changes: StoreChanges) {
        // Sharing the array spares a copy of every record.
        records = changes.written
        nodes.reserveCapacity(records.capacity)
        nodes += repeatElement(Node(), count: records.count)
        recordIndexes.reserveCapacity(records.count + 1000)
        for index in records.indices { recordIndexes[records[index].id] = RecordIndex(index) }
        update(Array(0..<RecordIndex(records.count)), changes)
    }

    package var count: Int { order.count }

    /// Whether the store has never been edited.
    package var isUnused: Bool { revision == Schema.firstRevision }

    package var document: TaskDocument {
        TaskDocument(sections: sections, tasks: order.map { records[Int($0)] })
    }

    package func task(_ id: UUID) -> TaskRecord? { recordIndex(of: id).map { records[Int($0)] } }

    package func section(_ id: UUID) -> SectionRecord? { index(ofSection: id).map { sections[$0] } }

    package func index(ofSection id: UUID) -> Int? { sectionIndexes[id].map(Int.init) }

    func recordIndex(of id: UUID) -> RecordIndex? {
        recordIndexes[id].flatMap { nodes[Int($0)].exists ? $0 : nil }
    }

    /// The tasks whose rows may differ when these change: themselves, their parents, whose progress
    /// they count in, and all below either. Nil if that is more than `limit`.
    func affected(by changed: [RecordIndex], limit: Int) -> Set<RecordIndex>? {
        guard changed.count <= limit else { return nil }
        let heads: Set<RecordIndex> = Set(
            changed + changed.map { nodes[Int($0)].parent }.filter { $0 >= 0 })
        var found: Set<RecordIndex> = heads
        for head in heads where nodes[Int(head)].subtasks > 0 {
            guard let start = order.firstIndex(of: head) else { continue }
            var family: Set<RecordIndex> = [head]
            for recordIndex in order[(start + 1)...] {
                guard family.contains(nodes[Int(recordIndex)].parent), family.count <= limit else {
                    break
                }
                family.insert(recordIndex)
            }
            found.formUnion(family)
        }
        return found.count <= limit ? found : nil
    }

    /// Takes in changes and returns the indexes of the tasks written.
    /// Complexity: O(k log n) for k changes, and one scan of `order` if a task has moved.
    @discardableResult
    mutating func apply(_ changes: StoreChanges) -> [RecordIndex] {
        let written: [RecordIndex] = changes.written.map { task in
            if let recordIndex = recordIndexes[task.id] {
                records[Int(recordIndex)] = task
                return recordIndex
            }
            recordIndexes[task.id] = RecordIndex(records.count)
            records.append(task)
            nodes.append(Node())
            return RecordIndex(records.count - 1)
        }
        update(written, changes)
        return written
    }

    private mutating func update(_ written: [RecordIndex], _ changes: StoreChanges) {
        (revision, undo, redo) = (changes.revision, changes.undo, changes.redo)
        let sectionsMoved: Bool = changes.sections.map { adopt($0) } ?? false
        var displaced: [RecordIndex] = changes.deleted.compactMap(recordIndex)
        var added: [RecordIndex] = []
        for recordIndex in displaced { replaceNode(at: recordIndex, with: Node()) }
        for (recordIndex, key) in zip(written, changes.keys) {
            let (old, new): (Node, Node) = (
                nodes[Int(recordIndex)], node(for: records[Int(recordIndex)], key: key)
            )
            replaceNode(at: recordIndex, with: new)
            let stays: Bool =
                (old.section, old.parent, old.position) == (new.section, new.parent, new.position)
            if !old.exists {
                added.append(recordIndex)
            } else if !stays {
                displaced.append(recordIndex)
            }
        }
        if !displaced.isEmpty || sectionsMoved {
            order = TreeOrder(nodes: nodes).repairing(
                order,
                displaced: sectionsMoved ? Array(0..<RecordIndex(nodes.count)) : displaced + added)
        } else if !added.isEmpty {
            order = TreeOrder(nodes: nodes).merging(added, into: order)
        }
    }

    private func node(for task: TaskRecord, key: Int32) -> Node {
        Node(
            position: task.position, key: key,
            parent: task.parent.flatMap { recordIndexes[$0] } ?? -1,
            section: sectionIndexes[task.section] ?? 0,
            due: task.due.map { Int32($0.number) } ?? Node.noDay, priority: task.priority,
            isDone: task.isDone, exists: true)
    }

    /// Keeps the subtask counts, the task's own and its parents'.
    private mutating func replaceNode(at recordIndex: RecordIndex, with fresh: Node) {
        let old: Node = nodes[Int(recordIndex)]
        var new: Node = fresh
        (new.subtasks, new.doneSubtasks) = (old.subtasks, old.doneSubtasks)
        new.stamp = UInt32(truncatingIfNeeded: revision)
        nodes[Int(recordIndex)] = new
        func count(_ child: Node, _ amount: Int32) {
            guard child.exists, child.parent >= 0 else { return }
            nodes[Int(child.parent)].subtasks += amount
            nodes[Int(child.parent)].doneSubtasks += child.isDone ? amount : 0
            nodes[Int(child.parent)].stamp = new.stamp
        }
        count(old, -1)
        count(new, 1)
    }

    /// Returns whether the sections that remain have changed their order.
    private mutating func adopt(_ new: [SectionRecord]) -> Bool {
        sectionIndexes = Dictionary(zip(new.map(\.id), 0...)) { $1 }
        let moves: [Int32] = sections.map { sectionIndexes[$0.id] ?? -1 }
        if !moves.isEmpty {
            // Only another program can leave a task in a section that is gone.
            for recordIndex in order {
                nodes[Int(recordIndex)].section = max(
                    0, moves[Int(nodes[Int(recordIndex)].section)])
            }
        }
        sections = new
        sectionsStamp = UInt32(truncatingIfNeeded: revision)
        let remaining: [Int32] = moves.filter { $0 >= 0 }
        return remaining != remaining.sorted()
    }
}

import FoundationEssentials

/// The tasks as a list shows them: grouped, filtered and ready to hand to a data source.
package final class TaskListModel {
    package private(set) var tree: TaskTree = TaskTree()
    package private(set) var groups: [TaskGroup] = []
    private var index: SearchIndex = SearchIndex()
    private var grouper: Grouper?
    /// Past this, dealing out all the rows again is quicker.
    private static let mostRowsToMend: Int = 40

    package var options: ViewOptions {
        didSet { if options != oldValue { regroup() } }
    }

    package init(options: ViewOptions) { self.options = options }

    /// Starts again from a whole copy of the store.
    package func replace(with tree: TaskTree) {
        self.tree = tree
        index = SearchIndex()
        regroup()
    }

    package func apply(_ changes: StoreChanges) {
        let limit: Int = changes.sections == nil ? TaskListModel.mostRowsToMend : -1
        let before: Set<TaskTree.RecordIndex>? = tree.affected(
            by: (changes.written.map(\.id) + changes.deleted).compactMap(tree.recordIndex),
            limit: limit)
        let written: [TaskTree.RecordIndex] = tree.apply(changes)
        index.refresh(written, in: tree)
        guard let before, let after = tree.affected(by: written, limit: limit) else {
            return regroup()
        }
        let found: [Bool]? = matches()
        grouper?.update(before.union(after), in: tree, matches: found)
        groups = grouper?.groups ?? []
    }

    /// Does a few milliseconds of work towards the first search, and returns whether more is left.
    package func prepareSearch() -> Bool { index.extend(over: tree, limit: 2000) }

    /// Nil for a row that is out of date.
    package func content(of row: TaskRow) -> RowContent? {
        let recordIndex: Int = Int(row.recordIndex)
        guard recordIndex < tree.nodes.count, tree.nodes[recordIndex].key == row.id else {
            return nil
        }
        let (task, node): (TaskRecord, TaskTree.Node) = (
            tree.records[recordIndex], tree.nodes[recordIndex]
        )
        let namesSection: Bool =
            row.showsSection && row.depth == 0 && task.section != SectionRecord.inboxID
        return RowContent(
            task: task, depth: Int(row.depth), subtasks: Int(node.subtasks),
            doneSubtasks: Int(node.doneSubtasks),
            parentTitle: row.showsParent ? task.parent.flatMap(tree.task)?.title : nil,
            sectionName: namesSection ? tree.section(task.section)?.name : nil, today: options.today
        )
    }

    package func task(at position: RowPosition) -> TaskRecord? {
        guard groups.indices.contains(position.group),
            groups[position.group].rows.indices.contains(position.row)
        else { return nil }
        return tree.records[Int(groups[position.group].rows[position.row].recordIndex)]
    }

    /// Nil if the task isn't shown. Complexity: O(n).
    package func position(of id: UUID) -> RowPosition? {
        tree.recordIndex(of: id).flatMap { recordIndex in firstPosition { $0 == recordIndex } }
    }

    /// The topmost row of any of the tasks; nil if none is shown. Complexity: O(n).
    package func firstPosition(among ids: [UUID]) -> RowPosition? {
        let recordIndexes: Set<TaskTree.RecordIndex> = Set(ids.compactMap(tree.recordIndex))
        return recordIndexes.isEmpty ? nil : firstPosition(where: recordIndexes.contains)
    }

    /// The group that a task belongs in, whether or not it is shown.
    package func group(of task: TaskRecord) -> GroupID {
        switch options.grouping {
        case .section: .section(task.section)
        case .priority: .priority(task.priority)
        case .due: .due(DueGroup(task.due, today: options.today))
        case .none: .all
        }
    }

    private func firstPosition(where isWanted: (TaskTree.RecordIndex) -> Bool) -> RowPosition? {
        for (index, group) in groups.enumerated() {
            if let row = group.rows.firstIndex(where: { isWanted($0.recordIndex) }) {
                return RowPosition(group: index, row: row)
            }
        }
        return nil
    }

    private func matches() -> [Bool]? {
        options.isSearching ? index.matches(options.search, in: tree) : nil
    }

    private func regroup() {
        guard !tree.sections.isEmpty else { return }
        grouper = Grouper(tree, options: options, matches: matches())
        groups = grouper?.groups ?? []
    }
}

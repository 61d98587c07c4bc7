import FoundationEssentials

/// The tasks as a place shows them: grouped, filtered and ready to hand to a data source.
package final class TaskListModel {
    package private(set) var tree: TaskTree = TaskTree()
    package private(set) var groups: [TaskGroup] = []
    private var index: SearchIndex = SearchIndex()
    private var grouper: Grouper?
    /// Whether the board has a column for tasks in no section. Once it has, that stays for the visit.
    private var hasTopColumn: Bool = false
    private var knownCensus: Census?
    /// Past this, dealing out all the rows again is quicker.
    private static let mostRowsToMend: Int = 40

    package var options: ViewOptions {
        didSet {
            if options.today != oldValue.today { knownCensus = nil }
            if options.place != oldValue.place { hasTopColumn = false }
            if options != oldValue { regroup() }
        }
    }

    package init(options: ViewOptions) { self.options = options }

    /// Whether the store has been read.
    package var isLoaded: Bool { tree.isLoaded }

    /// The open tasks of the place that start after today, in sight or not.
    package var laterCount: Int { grouper?.laterCount ?? 0 }

    package var census: Census {
        let census: Census = knownCensus ?? Census(tree, today: options.today)
        knownCensus = census
        return census
    }

    /// Starts again from a whole copy of the store.
    package func replace(with tree: TaskTree) {
        self.tree = tree
        index = SearchIndex()
        knownCensus = nil
        regroup()
    }

    func followTimeZone() {
        tree.followTimeZone()
        knownCensus = nil
        regroup()
    }

    package func apply(_ changes: StoreChanges) {
        let limit: Int = changes.directory == nil ? TaskListModel.mostRowsToMend : -1
        let known: [TaskTree.RecordIndex] = (changes.written.map(\.id) + changes.deleted)
            .compactMap(tree.recordIndex)
        let before: Set<TaskTree.RecordIndex>? = tree.affected(by: known, limit: limit)
        let oldNodes: [TaskTree.Node] = known.map { tree.nodes[Int($0)] }
        let knownTags: Int = tree.tags.names.count
        let written: [TaskTree.RecordIndex] = tree.apply(changes)
        if changes.directory != nil { knownCensus = nil }
        knownCensus?.replace(oldNodes, with: written.map { tree.nodes[Int($0)] }, in: tree)
        index.refresh(written, in: tree)
        // A new tag can change what a search means.
        guard let before, let after = tree.affected(by: written, limit: limit),
            tree.tags.names.count == knownTags || query == nil
        else {
            return regroup()
        }
        let found: [Bool]? = matches()
        grouper?.update(before.union(after), in: tree, matches: found)
        readGroups()
    }

    /// Does a few milliseconds of work towards the first search, and returns whether more is left.
    package func prepareSearch() -> Bool { index.extend(over: tree, limit: 2000) }

    /// Nil for a row that is out of date.
    package func content(of row: TaskRow) -> RowContent? {
        task(of: row) == nil ? nil : RowContent(row, in: tree, options: options)
    }

    /// Nil for a row that is out of date.
    package func task(of row: TaskRow) -> TaskRecord? {
        let index = Int(row.recordIndex)
        guard index < tree.nodes.count, tree.nodes[index].key == row.id,
            tree.nodes[index].parent >= 0 || !row.showsParent
        else { return nil }
        return tree.records[index]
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

    /// The rows of those of the tasks that are shown, from the top. Complexity: O(n).
    package func positions(of ids: [UUID]) -> [RowPosition] {
        let wanted: Set<TaskTree.RecordIndex> = Set(ids.compactMap(tree.recordIndex))
        return groups.enumerated().flatMap { index, group in
            group.rows.indices.filter { wanted.contains(group.rows[$0].recordIndex) }
                .map { RowPosition(group: index, row: $0) }
        }
    }

    /// The group that has a task, in sight or not; nil if the place doesn't hold it.
    package func group(of id: UUID) -> GroupID? {
        tree.recordIndex(of: id).flatMap { grouper?.group(of: $0) }
    }

    private func firstPosition(where isWanted: (TaskTree.RecordIndex) -> Bool) -> RowPosition? {
        for (index, group) in groups.enumerated() {
            if let row = group.rows.firstIndex(where: { isWanted($0.recordIndex) }) {
                return RowPosition(group: index, row: row)
            }
        }
        return nil
    }

    /// What was typed, or else the place's own search.
    private var query: String? {
        if options.isSearching { return options.search }
        guard case .search(let id) = options.place else { return nil }
        return tree.directory.search(id)?.query
    }

    private func matches() -> [Bool]? {
        query.map { index.matches(TaskFilter($0, in: tree, today: options.today), in: tree) }
    }

    private func readGroups() {
        groups = grouper?.groups ?? []
        guard options.showsBoard, options.place != .defaultList, groups.count > 1 else { return }
        hasTopColumn = hasTopColumn || !groups[0].rows.isEmpty
        if !hasTopColumn { groups.removeFirst() }
    }

    private func regroup() {
        guard tree.isLoaded else { return }
        grouper = Grouper(tree, options: options, matches: matches())
        readGroups()
    }
}

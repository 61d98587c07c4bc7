/// A tree's tasks dealt out into groups of rows, and kept so as they change.
struct Grouper {
    private let rules: RowRules
    /// Every group, the empty ones too, and with its rows even if it is collapsed.
    private var all: [TaskGroup]
    /// By record index, the index of the group that has the task's row, or -1.
    private var homes: [Int32]

    /// `matches` is by record index, and nil when there is no search. Complexity: O(n).
    init(_ tree: TaskTree, options: ViewOptions, matches: [Bool]?) {
        rules = RowRules(options: options, sectionsStamp: tree.sectionsStamp)
        all = rules.emptyGroups(for: tree.sections)
        homes = Array(repeating: -1, count: tree.nodes.count)
        for recordIndex in options.grouping == .due ? Grouper.orderByDue(tree) : tree.order {
            guard
                let (group, row) = rules.row(for: recordIndex, among: tree.nodes, matches: matches)
            else { continue }
            all[group].rows.append(row)
            count(row, into: group)
        }
    }

    /// The groups to show. An empty one stays as long as something could be dropped into it.
    var groups: [TaskGroup] {
        let isSearching: Bool = rules.options.isSearching
        return all.filter { !$0.rows.isEmpty || (!isSearching && $0.header.id.takesTasks) }
            .map { $0.header.isCollapsed ? TaskGroup(header: $0.header) : $0 }
    }

    /// Makes the rows of these tasks anew. Other groups keep their very arrays, which lets a data
    /// source skip them.
    mutating func update(
        _ recordIndexes: Set<TaskTree.RecordIndex>, in tree: TaskTree, matches: [Bool]?
    ) {
        homes += repeatElement(-1, count: tree.nodes.count - homes.count)
        let order: TreeOrder = TreeOrder(nodes: tree.nodes)
        for recordIndex in recordIndexes {
            let group: Int = Int(exchange(&homes[Int(recordIndex)], with: -1))
            guard group >= 0,
                let index = all[group].rows.firstIndex(where: { $0.recordIndex == recordIndex })
            else { continue }
            if !all[group].rows.remove(at: index).isDone { all[group].header.openCount -= 1 }
        }
        for recordIndex in recordIndexes {
            guard
                let (group, row) = rules.row(for: recordIndex, among: tree.nodes, matches: matches)
            else { continue }
            let due: Int32 = tree.nodes[Int(recordIndex)].due
            let index: Int = all[group].rows[...].boundary { other in
                let otherDue: Int32 =
                    rules.options.grouping == .due ? tree.nodes[Int(other.recordIndex)].due : due
                return otherDue == due
                    ? order.precedes(other.recordIndex, recordIndex) : otherDue < due
            }
            all[group].rows.insert(row, at: index)
            count(row, into: group)
        }
    }

    private mutating func count(_ row: TaskRow, into group: Int) {
        homes[Int(row.recordIndex)] = Int32(group)
        if !row.isDone { all[group].header.openCount += 1 }
    }

    /// By date, and within a day in the user's order.
    private static func orderByDue(_ tree: TaskTree) -> [TaskTree.RecordIndex] {
        let nodes: [TaskTree.Node] = tree.nodes
        var dated = DaySorter()
        var undated: [TaskTree.RecordIndex] = []
        for recordIndex in tree.order {
            let due: Int32 = nodes[Int(recordIndex)].due
            if due == TaskTree.Node.noDay {
                undated.append(recordIndex)
            } else {
                dated.add(recordIndex, due: Day(number: Int(due)))
            }
        }
        return dated.sorted() + undated
    }
}

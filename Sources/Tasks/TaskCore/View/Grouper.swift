/// A place's tasks dealt out into groups of rows, and kept so as they change.
struct Grouper {
    /// How a task was counted.
    private struct Home {
        var groupKey: Int32 = 0
        var standing = RowRules.Standing()
    }

    /// The open tasks that start after today, in sight or not.
    private(set) var laterCount: Int = 0
    private let options: ViewOptions
    private let rules: GroupRules
    private let standingKeys: Set<Int32>
    /// In rising order, one for each of `all`.
    private var keys: [Int32]
    /// Every group, the emptied ones too, and with its rows even if it is collapsed.
    private var all: [TaskGroup]
    /// By record index.
    private var homes: [Home]

    /// `matches` is by record index, and nil when there is no search. Complexity: O(n).
    init(_ tree: TaskTree, options: ViewOptions, matches: [Bool]?) {
        self.options = options
        let rules = GroupRules(options, directory: tree.directory)
        self.rules = rules
        keys = rules.standingKeys
        standingKeys = Set(keys)
        all = keys.map { TaskGroup(header: rules.header(for: $0)) }
        homes = Array(repeating: Home(), count: tree.nodes.count)
        let rowRules = RowRules(options, in: tree, matches: matches)
        let nodes: [TaskTree.Node] = tree.nodes
        var held: [TaskTree.RecordIndex] = tree.order.filter(rowRules.holds)
        if rules.sorts {
            var sort = KeySort()
            for task in held { sort.add(task, key: rules.sortKey(of: nodes[Int(task)])) }
            held = sort.sorted()
        }
        var group: Int = 0
        for recordIndex in held {
            let (row, standing) = rowRules.row(for: recordIndex)
            group = enter(recordIndex, nodes[Int(recordIndex)], as: standing, likelyGroup: group)
            if standing.visibility == .shown { all[group].rows.append(row) }
        }
    }

    /// The groups to show.
    var groups: [TaskGroup] {
        var shown: [TaskGroup] = zip(keys, all).filter {
            !$1.rows.isEmpty || standingKeys.contains($0)
        }
        .map(\.1)
        if options.shownPlace == .today, shown.map(\.header.id) == [.due(.today)] {
            // The place says it already.
            shown[0].header.isHidden = true
            shown[0].header.isCollapsed = false
        }
        if options.showsBoard, shown.count > 1, shown[0].rows.isEmpty,
            options.place != .defaultList
        {
            shown.removeFirst()
        }
        return shown.map { $0.header.isCollapsed ? TaskGroup(header: $0.header) : $0 }
    }

    /// The group that a task is counted in, whether or not it is in sight.
    func group(of recordIndex: TaskTree.RecordIndex) -> GroupID? {
        let home: Home = homes[Int(recordIndex)]
        return home.standing.visibility == .absent ? nil : rules.header(for: home.groupKey).id
    }

    /// Makes the rows of these tasks anew. Other groups keep their very arrays, which lets a data
    /// source skip them.
    mutating func update(
        _ recordIndexes: Set<TaskTree.RecordIndex>, in tree: TaskTree, matches: [Bool]?
    ) {
        homes += repeatElement(Home(), count: tree.nodes.count - homes.count)
        for recordIndex in recordIndexes { remove(recordIndex) }
        let rowRules = RowRules(options, in: tree, matches: matches)
        let order = TreeOrder(nodes: tree.nodes)
        for recordIndex in recordIndexes where rowRules.holds(recordIndex) {
            let node: TaskTree.Node = tree.nodes[Int(recordIndex)]
            let (row, standing) = rowRules.row(for: recordIndex)
            let group: Int = enter(recordIndex, node, as: standing, likelyGroup: 0)
            guard standing.visibility == .shown else { continue }
            let key: Int = rules.sortKey(of: node)
            let index: Int = all[group].rows[...].boundary { [rules] other in
                let otherKey: Int = rules.sortKey(of: tree.nodes[Int(other.recordIndex)])
                return otherKey == key
                    ? order.precedes(other.recordIndex, recordIndex) : otherKey < key
            }
            all[group].rows.insert(row, at: index)
        }
    }

    /// Counts a task, and returns the index of its group, which is made if it is new.
    @inline(__always)
    private mutating func enter(
        _ recordIndex: TaskTree.RecordIndex, _ node: TaskTree.Node,
        as standing: RowRules.Standing, likelyGroup: Int
    ) -> Int {
        let key: Int32 = rules.groupKey(of: node)
        var group: Int = likelyGroup
        if group >= keys.count || keys[group] != key {
            group = keys[...].boundary { $0 < key }
            if group == keys.count || keys[group] != key {
                keys.insert(key, at: group)
                all.insert(TaskGroup(header: rules.header(for: key)), at: group)
            }
        }
        let home = Home(groupKey: key, standing: standing)
        homes[Int(recordIndex)] = home
        count(home, in: group, by: 1)
        return group
    }

    private mutating func remove(_ recordIndex: TaskTree.RecordIndex) {
        let home: Home = exchange(&homes[Int(recordIndex)], with: Home())
        guard home.standing.visibility != .absent else { return }
        let group: Int = keys[...].boundary { $0 < home.groupKey }
        count(home, in: group, by: -1)
        if let index = all[group].rows.firstIndex(where: { $0.recordIndex == recordIndex }) {
            all[group].rows.remove(at: index)
        }
    }

    private mutating func count(_ home: Home, in group: Int, by amount: Int) {
        guard home.standing.isOpen else { return }
        if home.standing.isLater { laterCount += amount }
        if home.standing.visibility != .later { all[group].header.openCount += amount }
    }
}

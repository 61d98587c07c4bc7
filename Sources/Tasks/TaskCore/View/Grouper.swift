/// A place's tasks dealt out into groups of rows, and kept so as they change.
struct Grouper {
    /// How a task was counted.
    private struct Home {
        var groupKey: Int32 = 0
        var standing = RowRules.Standing()
    }

    private typealias Entry = (row: TaskRow, home: Home)

    private static let piece: Int = 4096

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
        let held: [TaskTree.RecordIndex] = tree.order.filter { rowRules.holds($0) }
        func entry(_ recordIndex: TaskTree.RecordIndex) -> Entry {
            let (row, standing) = rowRules.row(for: recordIndex)
            return (
                row,
                Home(groupKey: rules.groupKey(of: tree.nodes[Int(recordIndex)]), standing: standing)
            )
        }
        guard rules.sorts else {
            // A piece at a time stays in the cache.
            for start in stride(from: 0, to: held.count, by: Self.piece) {
                deal(
                    held[start...].prefix(Self.piece).map { entry($0) },
                    mostToCome: held.count - start)
            }
            return
        }
        // Rows are sorted once they are made, so that the nodes are read in order.
        let entries: [Entry] = held.map { entry($0) }
        var sort = KeySort()
        for (index, task) in held.enumerated() {
            sort.add(Int32(index), key: rules.sortKey(of: tree.nodes[Int(task)]))
        }
        deal(sort.sorted().map { entries[Int($0)] }, mostToCome: held.count)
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
            let home = Home(groupKey: rules.groupKey(of: node), standing: standing)
            let group: Int = index(ofGroup: home.groupKey)
            homes[Int(recordIndex)] = home
            count(home, in: group, by: 1)
            guard standing.visibility == .shown else { continue }
            let key: Int = rules.sortKey(of: node)
            let place: Int = all[group].rows[...].boundary { [rules] other in
                let otherKey: Int = rules.sortKey(of: tree.nodes[Int(other.recordIndex)])
                return otherKey == key
                    ? order.precedes(other.recordIndex, recordIndex) : otherKey < key
            }
            all[group].rows.insert(row, at: place)
        }
    }

    /// Adds rows to the ends of their groups, a run of one group at a time.
    private mutating func deal(_ entries: [Entry], mostToCome: Int) {
        var rest: ArraySlice<Entry> = entries[...]
        while let key = rest.first?.home.groupKey {
            let run: ArraySlice<Entry> = rest.prefix { $0.home.groupKey == key }
            rest = rest[run.endIndex...]
            let group: Int = index(ofGroup: key)
            var rows: [TaskRow] = exchange(&all[group].rows, with: [])
            if rows.isEmpty {
                rows.reserveCapacity(run.count == entries.count ? mostToCome : run.count)
            }
            var open: Int = 0
            for (row, home) in run {
                homes[Int(row.recordIndex)] = home
                if home.standing.visibility == .shown { rows.append(row) }
                if home.standing.countsInGroup { open += 1 }
                if home.standing.countsAsLater { laterCount += 1 }
            }
            all[group].rows = rows
            all[group].header.openCount += open
        }
    }

    /// The group is made if it is new.
    private mutating func index(ofGroup key: Int32) -> Int {
        let index: Int = keys[...].boundary { $0 < key }
        if index == keys.count || keys[index] != key {
            keys.insert(key, at: index)
            all.insert(TaskGroup(header: rules.header(for: key)), at: index)
        }
        return index
    }

    private mutating func remove(_ recordIndex: TaskTree.RecordIndex) {
        let home: Home = exchange(&homes[Int(recordIndex)], with: Home())
        guard home.standing.visibility != .absent else { return }
        let group: Int = index(ofGroup: home.groupKey)
        count(home, in: group, by: -1)
        if let place = all[group].rows.firstIndex(where: { $0.recordIndex == recordIndex }) {
            all[group].rows.remove(at: place)
        }
    }

    private mutating func count(_ home: Home, in group: Int, by amount: Int) {
        if home.standing.countsAsLater { laterCount += amount }
        if home.standing.countsInGroup { all[group].header.openCount += amount }
    }
}

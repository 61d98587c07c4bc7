/// Deals a tree's tasks out into groups of rows, in one scan of plain numbers.
struct Grouper {
    let tree: TaskTree
    let options: ViewOptions
    /// By slot; nil when there is no search.
    let matches: [Bool]?

    var groups: [TaskGroup] {
        var groups: [TaskGroup] = emptyGroups
        var rows: [[TaskRow]] = Array(repeating: [], count: groups.count)
        var openCounts: [Int] = Array(repeating: 0, count: groups.count)
        let nodes: [TaskTree.Node] = tree.nodes
        // By slot: how far its subtasks are indented, and whether it is shown itself.
        var levels: [(depth: UInt8, isShown: Bool)] = Array(
            repeating: (0, false), count: nodes.count)
        let (isOutline, weekday): (Bool, Weekday) = (options.isOutline, options.today.weekday)
        let showsSection: Bool = options.grouping != .section

        for slot in options.grouping == .due ? orderByDue : tree.order {
            let node: TaskTree.Node = nodes[Int(slot)]
            let hasParent: Bool = node.parent >= 0
            let above: (depth: UInt8, isShown: Bool) =
                hasParent && isOutline ? levels[Int(node.parent)] : (0, false)
            let isShown: Bool = (options.showsDone || !node.isDone) && matches?[Int(slot)] != false
            levels[Int(slot)] = (above.depth &+ (isShown ? 1 : 0), isShown)
            guard isShown else { continue }

            let showsParent: Bool = hasParent && !above.isShown
            var stamp: UInt32 = node.stamp
            if showsParent { stamp = max(stamp, nodes[Int(node.parent)].stamp) }
            if showsSection { stamp = max(stamp, tree.sectionsStamp) }
            let index: Int = groupIndex(of: node, weekday: weekday)
            if !node.isDone { openCounts[index] += 1 }
            rows[index].append(
                TaskRow(
                    id: node.key, slot: slot, stamp: stamp,
                    day: node.due == TaskTree.Node.noDay
                        ? 0 : UInt8(truncatingIfNeeded: options.today.number),
                    depth: above.depth, showsParent: showsParent, showsSection: showsSection))
        }

        for index in groups.indices {
            groups[index].header.openCount = openCounts[index]
            if !groups[index].header.isCollapsed { groups[index].rows = rows[index] }
        }
        // An empty group stays as long as something could be dropped or typed into it.
        return zip(groups, rows).filter { group, rows in
            !rows.isEmpty || (matches == nil && group.header.id.takesTasks)
        }.map(\.0)
    }

    private var emptyGroups: [TaskGroup] {
        func group(_ id: GroupID, name: String? = nil) -> TaskGroup {
            // A search looks into collapsed groups too.
            let isCollapsed: Bool = matches == nil && options.collapsed.contains(id)
            return TaskGroup(
                header: GroupHeader(id: id, sectionName: name, isCollapsed: isCollapsed))
        }
        switch options.grouping {
        case .section: return tree.sections.map { group(.section($0.id), name: $0.name) }
        case .priority: return Priority.allCases.map { group(.priority($0)) }
        case .due: return DueGroup.allCases.map { group(.due($0)) }
        case .none: return [group(.all)]
        }
    }

    private func groupIndex(of node: TaskTree.Node, weekday: Weekday) -> Int {
        switch options.grouping {
        case .section: Int(node.section)
        case .priority: Priority.high.rawValue - node.priority.rawValue
        case .due:
            DueGroup(
                daysAhead: node.due == TaskTree.Node.noDay
                    ? nil : Int(node.due) - options.today.number,
                weekday: weekday
            ).rawValue
        case .none: 0
        }
    }

    /// By date, and within a day in the user's order. A radix sort, to stay linear: every day
    /// of the calendar fits in 22 bits.
    private var orderByDue: [TaskTree.Slot] {
        let nodes: [TaskTree.Node] = tree.nodes
        var dated: [(day: Int32, slot: TaskTree.Slot)] = []
        var undated: [TaskTree.Slot] = []
        let earliest: Int32 = Int32(Day.earliest.number)
        for slot in tree.order {
            let due: Int32 = nodes[Int(slot)].due
            if due == TaskTree.Node.noDay {
                undated.append(slot)
            } else {
                dated.append((due - earliest, slot))
            }
        }
        for shift: Int32 in [0, 11] {
            var starts: [Int] = Array(repeating: 0, count: 2049)
            for entry in dated { starts[Int(entry.day >> shift & 2047) + 1] += 1 }
            for bucket in 1...2048 { starts[bucket] += starts[bucket - 1] }
            for entry in Array(dated) {
                let bucket: Int = Int(entry.day >> shift & 2047)
                dated[starts[bucket]] = entry
                starts[bucket] += 1
            }
        }
        return dated.map(\.slot) + undated
    }
}

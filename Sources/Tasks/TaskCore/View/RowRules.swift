/// Decides whether a task is shown, in which group, and how.
struct RowRules {
    let options: ViewOptions
    /// 0 where rows don't name their section.
    private let sectionsStamp: UInt32
    private let weekday: Weekday

    init(options: ViewOptions, sectionsStamp: UInt32) {
        self.options = options
        self.sectionsStamp = options.grouping == .section ? 0 : sectionsStamp
        weekday = options.today.weekday
    }

    func emptyGroups(for sections: [SectionRecord]) -> [TaskGroup] {
        // A search looks into collapsed groups too.
        let collapsed: Set<GroupID> = options.isSearching ? [] : options.collapsed
        func group(_ id: GroupID, name: String? = nil) -> TaskGroup {
            TaskGroup(
                header: GroupHeader(id: id, sectionName: name, isCollapsed: collapsed.contains(id)))
        }
        switch options.grouping {
        case .section: return sections.map { group(.section($0.id), name: $0.name) }
        case .priority: return Priority.allCases.map { group(.priority($0)) }
        case .due: return DueGroup.allCases.map { group(.due($0)) }
        case .none: return [group(.all)]
        }
    }

    /// A task's row and the index of its group; nil if it isn't shown.
    @inline(__always)
    func row(for recordIndex: TaskTree.RecordIndex, among nodes: [TaskTree.Node], matches: [Bool]?)
        -> (
            Int, TaskRow
        )?
    {
        func isShown(_ recordIndex: TaskTree.RecordIndex) -> Bool {
            matches?[Int(recordIndex)] != false
                && (options.showsDone || !nodes[Int(recordIndex)].isDone)
        }
        guard isShown(recordIndex), nodes[Int(recordIndex)].exists else { return nil }
        let node: TaskTree.Node = nodes[Int(recordIndex)]
        var (depth, above): (UInt8, TaskTree.RecordIndex) = (
            0, options.nestsSubtasks ? node.parent : -1
        )
        for _ in 0..<Limits.subtaskDepth {
            guard above >= 0 else { break }
            if isShown(above) { depth += 1 }
            above = nodes[Int(above)].parent
        }
        let showsParent: Bool = node.parent >= 0 && !(options.nestsSubtasks && isShown(node.parent))
        let daysAhead: Int? =
            node.due == TaskTree.Node.noDay ? nil : Int(node.due) - options.today.number
        let group: Int =
            switch options.grouping {
            case .section: Int(node.section)
            case .priority: Priority.high.rawValue - node.priority.rawValue
            case .due: DueGroup(daysAhead: daysAhead, weekday: weekday).rawValue
            case .none: 0
            }
        let stamp: UInt32 = max(
            node.stamp, showsParent ? nodes[Int(node.parent)].stamp : 0, sectionsStamp)
        let row: TaskRow = TaskRow(
            id: node.key, recordIndex: recordIndex, stamp: stamp,
            day: UInt8(truncatingIfNeeded: daysAhead ?? 0),
            depth: depth, isDone: node.isDone, showsParent: showsParent,
            showsSection: options.grouping != .section)
        return (group, row)
    }
}

/// Decides whether a task is shown, and how.
struct RowRules {
    enum Visibility: UInt8 {
        case absent, shown
        /// Under a task whose subtasks are folded away.
        case folded
        /// It starts after today, or a task above it does.
        case later
    }

    /// How a task counts in its place.
    struct Standing {
        var visibility: Visibility = .absent
        var isOpen: Bool = false
        var isLater: Bool = false

        var countsInGroup: Bool { isOpen && visibility != .later }
        var countsAsLater: Bool { isOpen && isLater }
    }

    private let nodes: [TaskTree.Node]
    private let scope: Scope
    /// By record index; nil when there is no search.
    private let matches: [Bool]?
    private let folded: Set<TaskTree.RecordIndex>
    private let nests: Bool
    private let countsLater: Bool
    private let showsLater: Bool
    private let today: Int32
    /// 0 where rows don't name their list or section.
    private let directoryStamp: UInt32
    private let look: UInt8

    init(_ options: ViewOptions, in tree: TaskTree, matches: [Bool]?) {
        nodes = tree.nodes
        scope = Scope(options, in: tree)
        self.matches = matches
        nests = options.nestsSubtasks
        folded =
            nests && !options.isSearching ? Set(options.folded.compactMap(tree.recordIndex)) : []
        countsLater = options.shownPlace?.goesByDate == false
        showsLater = options.showsLater
        today = Int32(options.today.number)
        directoryStamp = options.groupsBySection ? 0 : tree.directoryStamp
        let grouping: Int = Grouping.allCases.firstIndex(of: options.grouping) ?? 0
        look = UInt8(grouping * 4 + (options.showsDone ? 2 : 0) + (options.isSearchingAll ? 1 : 0))
    }

    @inline(__always)
    func holds(_ recordIndex: TaskTree.RecordIndex) -> Bool {
        matches?[Int(recordIndex)] != false && scope.holds(nodes[Int(recordIndex)])
    }

    /// The row of a task that the place holds.
    @inline(__always)
    func row(for recordIndex: TaskTree.RecordIndex) -> (row: TaskRow, standing: Standing) {
        let node: TaskTree.Node = nodes[Int(recordIndex)]
        var isLater: Bool = node.startsAfter(today)
        var isUnderFold: Bool = false
        var depth: UInt8 = 0
        var above: TaskTree.RecordIndex = node.parent
        for _ in 0..<Limits.subtaskDepth {
            guard above >= 0 else { break }
            if nests && holds(above) {
                depth += 1
                isUnderFold = isUnderFold || folded.contains(above)
            }
            isLater = isLater || nodes[Int(above)].startsAfter(today)
            above = nodes[Int(above)].parent
        }
        let showsParent: Bool = node.parent >= 0 && !(nests && holds(node.parent))
        var marks: TaskRow.Marks = showsParent ? .showsParent : []
        if node.subtasks > 0 && folded.contains(recordIndex) { marks.insert(.isFolded) }
        let hasDate: Bool = min(node.due, node.start) != TaskTree.Node.noDay
        let row = TaskRow(
            id: node.key, recordIndex: recordIndex,
            stamp: max(node.stamp, showsParent ? nodes[Int(node.parent)].stamp : 0, directoryStamp),
            day: hasDate ? UInt8(truncatingIfNeeded: today) : 0, depth: depth, look: look,
            marks: marks)
        isLater = isLater && countsLater
        let visibility: Visibility =
            isLater && !showsLater ? .later : isUnderFold ? .folded : .shown
        return (row, Standing(visibility: visibility, isOpen: node.isOpen, isLater: isLater))
    }
}

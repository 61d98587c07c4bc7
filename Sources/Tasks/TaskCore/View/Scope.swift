/// Decides which tasks a place or a search holds.
struct Scope {
    private enum Rule { case lists, today, upcoming, logbook, trash }

    private let rule: Rule
    /// By section index, whether its tasks count.
    private let sections: [Bool]
    /// By tag set; nil for any.
    private var tagSets: [Bool]?
    private let showsDone: Bool
    private let today: Int32

    init(_ options: ViewOptions, in tree: TaskTree) {
        showsDone = options.showsDone
        today = Int32(options.today.number)
        rule =
            switch options.shownPlace {
            case .today: .today
            case .upcoming: .upcoming
            case .logbook: .logbook
            case .trash: .trash
            default: .lists
            }
        switch options.shownPlace {
        case .list(let id): sections = tree.directory.allSections.map { $0.list == id }
        case nil, .logbook, .trash: sections = tree.directory.allSections.map { _ in true }
        default: sections = tree.directory.currentSections
        }
        if case .tag(let name) = options.shownPlace {
            tagSets = tree.tags.sets(having: tree.tags.number(of: name))
        }
    }

    @inline(__always)
    func holds(_ node: TaskTree.Node) -> Bool {
        guard node.exists, node.isTrashed == (rule == .trash), sections[Int(node.section)] else {
            return false
        }
        switch rule {
        case .lists: return (showsDone || !node.isDone) && tagSets?[Int(node.tagSet)] != false
        case .today:
            return node.isForToday(today) && (!node.isDone || showsDone && node.endDay == today)
        case .upcoming:
            return (showsDone || !node.isDone) && node.nextDay(after: today) != TaskTree.Node.noDay
        case .logbook: return node.isDone
        case .trash: return true
        }
    }
}

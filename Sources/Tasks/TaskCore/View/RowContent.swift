import Platform

/// What a row shows. It leaves out whatever the row's place or group says already.
package struct RowContent: Equatable, Sendable {
    package let task: TaskRecord
    package let today: Day
    /// How far to indent.
    package let depth: Int
    package let subtasks: Int
    package let doneSubtasks: Int
    /// Nil unless the row has subtasks under it, in sight or not.
    package let isFolded: Bool?
    /// The parent's title, where the row doesn't stand under it.
    package let parentTitle: String?
    /// The names of the list and section that the task lives in.
    package private(set) var path: [String] = []
    package private(set) var priority: Priority
    /// On the user's clock.
    package private(set) var dueDay: Day?
    package private(set) var dueTime: TimeOfDay?
    /// A start that is today or still to come.
    package private(set) var start: Day?
    /// Whether the day of that start goes without saying.
    package private(set) var isStartDaySaid: Bool = false
    package private(set) var tags: [String]

    init(_ row: TaskRow, in tree: TaskTree, options: ViewOptions) {
        let node: TaskTree.Node = tree.nodes[Int(row.recordIndex)]
        task = tree.records[Int(row.recordIndex)]
        today = options.today
        depth = Int(row.depth)
        subtasks = Int(node.subtasks)
        doneSubtasks = Int(node.doneSubtasks)
        let nestsAll: Bool = options.nestsSubtasks && options.shownPlace?.listID != nil
        isFolded =
            nestsAll && subtasks > (options.showsDone ? 0 : doneSubtasks) || row.isFolded
            ? row.isFolded : nil
        parentTitle = row.showsParent ? tree.records[Int(node.parent)].title : nil
        priority = options.grouping == .priority ? .none : task.priority
        tags = task.tags
        if case .tag(let name) = options.shownPlace { tags.removeAll { $0.caseFolded == name } }
        if case .search(let id) = options.shownPlace, let query = tree.directory.search(id)?.query {
            let said: [Substring] = query.caseFolded.split(separator: " ")
            tags.removeAll { said.contains(Marker.tag($0.caseFolded).text[...]) }
        }
        if depth == 0 { path = Self.path(of: task, in: tree.directory, options: options) }
        let due: Due? = task.dueAt?.local
        let said: [Day] = Self.daysSaid(of: node, options: options)
        dueTime = due?.time
        if let day = due?.day, !said.contains(day) { dueDay = day }
        if let day = task.start, day >= today, !task.isDone, day != due?.day || said.isEmpty {
            start = day
            isStartDaySaid = said.contains(day) && options.shownPlace?.goesByDate == true
        }
    }

    private static func path(of task: TaskRecord, in directory: Directory, options: ViewOptions)
        -> [String]
    {
        if options.groupsBySection { return [] }
        let whole: [String] = directory.path(to: task.section)
        if options.shownPlace?.listID != nil || options.grouping == .section {
            return Array(whole.dropFirst())
        }
        // The sections of the default list may be all the lists that its user has.
        let isBrief: Bool =
            options.shownPlace != nil && options.place != .trash
            && !directory.list(holding: task.section).isDefault
        return isBrief ? Array(whole.prefix(1)) : whole
    }

    /// The day that the row's place or group names, if any.
    private static func daysSaid(of node: TaskTree.Node, options: ViewOptions) -> [Day] {
        let today: Day = options.today
        if options.shownPlace == .today { return [today] }
        guard options.grouping == .due, !options.place.isPast else { return [] }
        guard options.shownPlace == .upcoming else { return [today, today.adding(days: 1)] }
        let next = Day(number: Int(node.nextDay(after: Int32(today.number)))).clamped
        return Period(upcoming: next, today: today).length == .day ? [next] : []
    }
}

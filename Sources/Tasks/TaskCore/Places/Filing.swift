import FoundationEssentials

/// What makes a task belong to a place or a group. A task that is added or dropped there gets it.
package struct Filing: Equatable, Sendable {
    package enum Date: Equatable, Sendable {
        case due(Day)
        /// Under this day of Upcoming, where a task that starts later is listed by its start.
        case listed(Day, today: Day)
        case undated
    }

    package var section: UUID?
    package var tags: [String] = []
    package var priority: Priority?
    package var date: Date?

    package init() {}

    package init(_ place: Place, in tree: TaskTree, today: Day) {
        switch place {
        case .today: date = .due(today)
        case .upcoming: date = .due(today.adding(days: 1))
        case .list(let id): section = id
        case .tag(let name): tags = [tree.spelling(ofTag: name)]
        case .search(let id):
            self = TaskFilter(tree.directory.search(id)?.query ?? "", in: tree, today: today).filing
        case .logbook, .trash: break
        }
    }

    /// The same, with what a group of the place says in place of what the place does.
    package func narrowed(to group: GroupID, today: Day) -> Filing {
        var result: Filing = self
        switch group {
        case .section(let id), .list(let id): result.section = id
        case .priority(let priority): result.priority = priority
        case .due(.today): result.date = .due(today)
        case .due(.tomorrow): result.date = .due(today.adding(days: 1))
        case .due(.undated): result.date = .undated
        case .period(let period): result.date = .listed(period.first, today: today)
        case .due, .all: break
        }
        return result
    }

    /// Gives a task all of it but the section.
    package func apply(to task: inout TaskRecord) {
        task.tags = Tags.tidied(task.tags + tags)
        task.priority = priority ?? task.priority
        switch date {
        case .listed(let day, let today) where task.start ?? today > today:
            let due: Day? = task.dueAt?.local.day
            if let due, due < day || due == task.start { task.reschedule(toDay: day) }
            task.start = day
        case .due(let day), .listed(let day, _): task.plan(for: day)
        case .undated: task.reschedule(to: nil)
        case nil: break
        }
    }
}

extension TaskEditor {
    /// Does what dropping tasks on a place looks like. Those from the Trash are put back first.
    ///
    /// - Parameter filing: The place's own.
    package func send(_ ids: [UUID], to place: Place, filing: Filing, today: Day) throws {
        if place == .trash { return try remove(ids) }
        try putBack(ids)
        if place == .logbook {
            try complete(ids, today: today)
            return
        }
        if let section = filing.section {
            let directory: Directory = try directory
            // A list's own tasks stay in their sections.
            let strangers: [TaskRecord] = try ids.compactMap(storedTree.task).filter {
                $0.section != section && directory.list(holding: $0.section).id != section
            }
            if !strangers.isEmpty { try move(strangers.map(\.id), to: .end(of: section)) }
        }
        try update(ids) { task in
            let isThere: Bool =
                place == .upcoming
                && TaskTree.Node(task, key: 0).nextDay(after: Int32(today.number))
                    != TaskTree.Node.noDay
            if !isThere { filing.apply(to: &task) }
        }
        if place.goesByDate { try reopen(ids) }
    }
}

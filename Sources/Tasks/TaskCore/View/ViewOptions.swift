import FoundationEssentials

/// The raw values are kept in the user's settings.
package enum Grouping: String, CaseIterable, Sendable { case section, priority, due, none }

/// Which tasks a list shows, and how.
package struct ViewOptions: Equatable, Sendable {
    package var grouping: Grouping = .section
    package var showsDone: Bool = true
    /// Words that must all occur in a task's title, notes or tags.
    package var search: String = ""
    package var collapsed: Set<GroupID> = []
    package var today: Day

    package init(today: Day = .today) { self.today = today }

    package var isSearching: Bool { !search.allSatisfy(\.isWhitespace) }

    /// Whether subtasks stand under their parent; if not, each goes by its own priority or date.
    package var nestsSubtasks: Bool { grouping == .section || grouping == .none }
}

package enum DueGroup: Int, CaseIterable, Sendable {
    case overdue, today, tomorrow, thisWeek, later, undated

    /// The week ends on Sunday.
    package init(_ due: Day?, today: Day) {
        self.init(daysAhead: due.map { $0.number - today.number }, weekday: today.weekday)
    }

    init(daysAhead: Int?, weekday: Weekday) {
        switch daysAhead {
        case nil: self = .undated
        case 0: self = .today
        case 1: self = .tomorrow
        case let days? where days < 0: self = .overdue
        case let days?: self = days <= 7 - weekday.rawValue ? .thisWeek : .later
        }
    }
}

package enum GroupID: Hashable, Sendable {
    case section(UUID)
    case priority(Priority)
    case due(DueGroup)
    /// The one group of an ungrouped list.
    case all

    /// Names the group in the user's settings.
    package var text: String {
        switch self {
        case .section(let id): id.text
        case .priority(let priority): "priority-\(priority.rawValue)"
        case .due(let group): "due-\(group.rawValue)"
        case .all: "all"
        }
    }

    package init?(text: String) {
        let fixed: [GroupID] =
            Priority.allCases.map(GroupID.priority) + DueGroup.allCases.map(GroupID.due)
        guard
            let found = UUID(uuidString: text).map(GroupID.section)
                ?? fixed.first(where: { $0.text == text })
        else { return nil }
        self = found
    }

    package var sectionID: UUID? {
        if case .section(let id) = self { id } else { nil }
    }

    /// Whether a task can be made to belong here. Overdue, This week and Later name no one day.
    package var takesTasks: Bool {
        ![.due(.overdue), .due(.thisWeek), .due(.later)].contains(self)
    }

    /// Gives a task this group's priority or date.
    package func adopt(_ task: inout TaskRecord, today: Day) {
        switch self {
        case .priority(let priority): task.priority = priority
        case .due(.today): task.reschedule(to: today)
        case .due(.tomorrow): task.reschedule(to: today.adding(days: 1))
        case .due(.undated): task.reschedule(to: nil)
        default: break
        }
    }
}

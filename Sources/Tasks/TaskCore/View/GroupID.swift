import FoundationEssentials

/// The raw values are kept in the user's settings.
package enum DueGroup: Int, CaseIterable, Sendable {
    case overdue, today, tomorrow, thisWeek, later, undated
    /// Due before today, and done.
    case earlier

    /// The week ends on Sunday.
    init(daysAhead: Int?, weekday: Weekday, isDone: Bool) {
        switch daysAhead {
        case nil: self = .undated
        case 0: self = .today
        case 1: self = .tomorrow
        case let days? where days < 0: self = isDone ? .earlier : .overdue
        case let days?: self = days <= 7 - weekday.rawValue ? .thisWeek : .later
        }
    }
}

package enum GroupID: Hashable, Sendable {
    case section(UUID)
    case list(UUID)
    case priority(Priority)
    case due(DueGroup)
    /// Of Upcoming, the Logbook or the Trash.
    case period(Period)
    /// The one group of an ungrouped place.
    case all

    /// Names the group in the user's settings.
    package var text: String {
        switch self {
        case .section(let id): id.text
        case .list(let id): "list-" + id.text
        case .priority(let priority): "priority-\(priority.rawValue)"
        case .due(let group): "due-\(group.rawValue)"
        case .period(let period): "period\(period.length.rawValue)-\(period.first)"
        case .all: "all"
        }
    }

    package init?(text: String) {
        let tail = String(text.drop { $0 != "-" }.dropFirst())
        var candidates: [GroupID?] = [
            UUID(uuidString: text).map(GroupID.section), UUID(uuidString: tail).map(GroupID.list),
        ]
        candidates += Priority.allCases.map(GroupID.priority) + DueGroup.allCases.map(GroupID.due)
        if let day = Day(iso: tail) {
            candidates += [Period.Length.day, .week, .month].map {
                .period(Period(day, length: $0))
            }
        }
        guard let found = candidates.compactMap({ $0 }).first(where: { $0.text == text }) else {
            return nil
        }
        self = found
    }

    package var sectionID: UUID? {
        if case .section(let id) = self { id } else { nil }
    }

    /// Whether a task can be made to belong here. Some groups name no one day.
    package var takesTasks: Bool {
        ![.due(.overdue), .due(.thisWeek), .due(.later), .due(.earlier)].contains(self)
    }
}

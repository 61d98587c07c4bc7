import Platform

/// A day, a week or a month that heads a group of tasks.
package struct Period: Hashable, Sendable {
    package enum Length: Int, Sendable { case day, week, month }

    private static let fewestDaysAhead: Int = 7
    private static let weeksAhead: Int = 3

    /// A month begins later than the calendar's where the weeks before it cover its start.
    package let first: Day
    package let length: Length

    package init(_ first: Day, length: Length = .day) {
        self.first = first
        self.length = length
    }

    /// The period of Upcoming that has a day: single days up to a Sunday at least a week away,
    /// then three weeks, and then months.
    init(upcoming day: Day, today: Day) {
        let firstWeek: Day = Self.firstWeek(after: today)
        let firstMonth: Day = Self.firstMonth(after: today)
        if day < firstWeek {
            self.init(day)
        } else if day < firstMonth {
            self.init(day.weekStart, length: .week)
        } else {
            self.init(max(day.monthStart, firstMonth), length: .month)
        }
    }

    /// The days and weeks that Upcoming shows even when empty, so that tasks can be dropped there.
    static func standing(after today: Day) -> [Period] {
        let firstWeek: Int = firstWeek(after: today).number
        return (today.number + 1..<firstWeek).map { Period(Day(number: $0)) }
            + stride(from: firstWeek, to: firstMonth(after: today).number, by: 7).map {
                Period(Day(number: $0), length: .week)
            }
    }

    /// Such as "Tomorrow", "Mar 15 – Mar 21" or "April 2027".
    package func name(today: Day) -> String {
        switch length {
        case .day where abs(first.number - today.number) <= 1: first.name(today: today)
        case .day: first.weekdayName
        case .week:
            tr(
                "%s – %s", first.shortName(today: first),
                first.adding(days: 6).shortName(today: first.adding(days: 6)))
        case .month where first != first.monthStart: tr("Rest of %s", first.monthName)
        case .month: first.monthName
        }
    }

    /// The date of a day, whose name doesn't give it.
    package func detail(today: Day) -> String? {
        length == .day ? first.shortName(today: today) : nil
    }

    private static func firstWeek(after today: Day) -> Day {
        today.adding(days: fewestDaysAhead).next(.monday)
    }

    private static func firstMonth(after today: Day) -> Day {
        firstWeek(after: today).adding(days: 7 * weeksAhead)
    }
}

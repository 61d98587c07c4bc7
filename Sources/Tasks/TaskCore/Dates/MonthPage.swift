/// One page of a calendar: six weeks, from the Monday on or before a month's first day.
package struct MonthPage: Equatable, Sendable {
    package static let dayCount: Int = 42

    package let first: Day

    package init(around day: Day) { first = day.monthStart }

    package var days: [Day] { (0..<Self.dayCount).map(first.weekStart.adding(days:)) }

    package func isOfMonth(_ day: Day) -> Bool { day.monthStart == first }

    /// The same page at either end of the calendar.
    package func turned(by months: Int) -> MonthPage {
        MonthPage(around: first.adding(months: months) ?? first)
    }
}

/// When a task comes back.
package struct RepeatRule: Hashable, Sendable {
    package enum Unit: String, CaseIterable, Sendable { case day, week, month, year }

    package static let intervals: ClosedRange<Int> = 1...9999

    package var unit: Unit
    package var interval: Int
    /// If not empty, only these weekdays.
    package var weekdays: Set<Weekday> = []
    /// Only the nth of a month's `weekdays`; negative counts from its end.
    package var ordinal: Int?
    /// If not empty, only these days of the month; negative counts from its end.
    package var monthDays: Set<Int> = []
    /// If not empty, only these months.
    package var months: Set<Int> = []
    /// The last day that an occurrence may fall on.
    package var until: Day?
    /// Counts from the day the task is completed, instead of from the anchor.
    package var fromCompletion: Bool
    /// The day that the series counts from. If nil, the store sets it to the due date.
    package var anchor: Day?

    package init(every interval: Int = 1, _ unit: Unit, fromCompletion: Bool = false) {
        precondition(RepeatRule.intervals.contains(interval), "The interval must be 1 to 9999.")
        self.unit = unit
        self.interval = interval
        self.fromCompletion = fromCompletion
    }

    /// True when unit and interval say it all.
    package var isPlain: Bool {
        weekdays.isEmpty && monthDays.isEmpty && months.isEmpty && until == nil
    }

    /// Whether the parts make sense together. The readers refuse a rule where they don't.
    var isCoherent: Bool {
        let picksFromMonth: Bool = unit == .month || (unit == .year && !months.isEmpty)
        let ordinalFits: Bool =
            ordinal.map {
                (1...31).contains($0.magnitude) && picksFromMonth && !weekdays.isEmpty
            } ?? true
        return ordinalFits && RepeatRule.intervals.contains(interval)
            && (monthDays.isEmpty || (weekdays.isEmpty && (unit == .month || unit == .year)))
            && monthDays.allSatisfy { (1...31).contains($0.magnitude) }
            && months.allSatisfy { (1...12).contains($0) }
    }
}

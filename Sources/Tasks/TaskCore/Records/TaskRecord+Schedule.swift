extension TaskRecord {
    /// When the reminders that are set on the task are due, the earliest first.
    package var reminderMoments: [Timestamp] {
        reminders.compactMap { $0.moment(for: dueAt) }.sorted()
    }

    /// The day that the task has in its series. One that has only a start repeats by that.
    package var plannedDay: Day? { occurrence?.day ?? due ?? start }

    /// Throws if the reminder counts back from a due date that the task lacks.
    package mutating func add(_ reminder: Reminder) throws(TaskError) {
        if case .before = reminder, due == nil { throw .reminderNeedsDue }
        reminders.append(reminder)
    }

    /// Gives the task a due date that the user chose.
    ///
    /// - Parameter movingSeries: Whether a repeat counts on from there. If not, only this
    ///   occurrence moves.
    package mutating func reschedule(to new: Due?, movingSeries: Bool = false) {
        let old: Due? = dueAt
        let planned: Due? = occurrence ?? old
        if new?.local.day != old?.local.day { todayPosition = nil }
        dueAt = new
        guard repeatRule != nil else { return }
        guard let new, let planned, !movingSeries else {
            occurrence = nil
            repeatRule?.anchor = new?.day
            if movingSeries, let day = new?.day { repeatRule?.fall(on: day) }
            return
        }
        // A first time of day is meant for every occurrence.
        let isTimingSeries: Bool = planned.time == nil && new.day == planned.day
        occurrence = new == planned || isTimingSeries ? nil : planned
    }

    /// Moves the due date to one of the user's days, at the same time.
    package mutating func reschedule(toDay day: Day?) {
        reschedule(to: day.map { dueAt?.moved(to: $0) ?? Due($0) })
    }

    /// Makes the task due on a day, and no longer hidden then.
    package mutating func plan(for day: Day) {
        reschedule(toDay: day)
        if let start, start > day { self.start = nil }
    }

    /// Starts a series at the due date; a task without one becomes due at the first occurrence.
    package mutating func setRepeat(_ rule: RepeatRule?, today: Day) {
        guard rule?.text != repeatRule?.text else { return }
        due = due ?? rule?.first(from: today)
        var anchored: RepeatRule? = rule
        anchored?.anchor = due
        repeatRule = anchored
        occurrence = nil
    }

    /// The same, with any time and first day that the phrase gives. Nil ends the series.
    package mutating func setRepeat(as phrase: DatePhrase?) {
        guard let phrase else {
            (repeatRule, occurrence) = (nil, nil)
            return
        }
        phrase.apply(to: &self)
    }

    /// When the series is due after this occurrence and after one of the user's days; nil if it
    /// has ended, or if the task doesn't repeat.
    ///
    /// - Parameter now: Takes the day's place for a repeat that counts hours.
    func nextOccurrence(after localDay: Day, now: Timestamp) -> Due? {
        let planned: Due? = occurrence ?? dueAt
        if let repeatRule, repeatRule.unit == .hour {
            return repeatRule.nextHour(planned: planned, due: dueAt, now: now)
        }
        let day: Day = planned?.moved(to: localDay).day ?? localDay
        let latest: Day? = [due, plannedDay].compactMap { $0 }.max()
        return repeatRule?.next(due: latest, today: day).map {
            Due($0, time: planned?.time, zone: planned?.zone)
        }
    }

    /// Whether a later occurrence of its series falls on that date and time.
    package func isDueAgain(at later: Due) -> Bool {
        let justBefore = Timestamp(milliseconds: later.moment.milliseconds - 1)
        return nextOccurrence(after: later.local.day.adding(days: -1), now: justBefore)?.moment
            == later.moment
    }

    /// Moves every date on, as for the same task in a later occurrence.
    package mutating func shiftDates(by days: Int) {
        dueAt = dueAt?.adding(days: days)
        start = start?.adding(days: days).clamped
        reminders = reminders.map { $0.adding(days: days) }
        occurrence = nil
        todayPosition = nil
    }
}

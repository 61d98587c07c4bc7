extension RepeatRule {
    /// The due date that follows when a task due on `due` is completed `today`: the first
    /// occurrence after both. Nil when the series has ended.
    package func next(due: Day?, today: Day) -> Day? {
        if fromCompletion { return first(after: today, from: today) }
        return first(after: max(due ?? today, today), from: anchor ?? due ?? today)
    }

    /// The first occurrence after `day` of the series that starts at `start`.
    func first(after day: Day, from start: Day) -> Day? {
        let firstPeriod: Int = max(0, (period(of: day) - period(of: start)) / interval)
        // Bounded, because a rule such as 30 February never falls on any day.
        for count in firstPeriod...(firstPeriod + 1500) {
            let candidates: [Day] = days(inPeriod: period(of: start) + count * interval, start)
            if let found = candidates.first(where: { $0 > day && $0 >= start }) {
                return found <= until ?? .latest ? found : nil
            }
        }
        return nil
    }

    /// Numbers the days, weeks, months or years. Weeks begin on Monday, as the calendar does.
    func period(of day: Day) -> Int {
        switch unit {
        case .day: day.number
        case .week: (day.number - Day.earliest.number) / 7
        case .month: day.parts.year * 12 + day.parts.month - 1
        case .year: day.parts.year
        }
    }

    private func days(inPeriod period: Int, _ start: Day) -> [Day] {
        var found: [Day]
        switch unit {
        case .day:
            found = [Day(number: period)].filter {
                weekdays.isEmpty || weekdays.contains($0.weekday)
            }
        case .week:
            found = (weekdays.isEmpty ? [start.weekday] : weekdays.sorted()).map {
                Day.earliest.adding(days: period * 7 + $0.rawValue - 1)
            }
        case .month:
            found = days(inMonth: period % 12 + 1, of: period / 12, start)
        case .year:
            let namesDays: Bool = !(months.isEmpty && weekdays.isEmpty && monthDays.isEmpty)
            found = (namesDays ? Array(1...12) : [start.parts.month]).flatMap {
                days(inMonth: $0, of: period, start)
            }
        }
        if !months.isEmpty { found.removeAll { !months.contains($0.parts.month) } }
        return found
    }

    private func days(inMonth month: Int, of year: Int, _ start: Day) -> [Day] {
        let length: Int = Day.length(ofMonth: month, in: year)
        func existing(_ numbers: [Int]) -> [Day] {
            numbers.compactMap { Day(year: year, month: month, day: $0) }
        }
        if !monthDays.isEmpty {
            return existing(monthDays.map { $0 < 0 ? length + 1 + $0 : $0 }.sorted())
        }
        if weekdays.isEmpty { return existing([min(start.parts.day, length)]) }
        let matching: [Day] = existing(Array(1...length)).filter { weekdays.contains($0.weekday) }
        guard let ordinal else { return matching }
        let index: Int = ordinal < 0 ? matching.count + ordinal : ordinal - 1
        return matching.indices.contains(index) ? [matching[index]] : []
    }
}

extension RepeatRule {
    /// The rule as the value of an iCalendar RRULE, which has no anchor and no `fromCompletion`.
    package var rrule: String {
        func list(_ numbers: Set<Int>) -> String {
            numbers.sorted().map(String.init).joined(separator: ",")
        }
        var parts: [String] = ["FREQ=" + unit.frequency]
        if interval > 1 { parts.append("INTERVAL=\(interval)") }
        if let until { parts.append("UNTIL=" + until.description.filter(\.isNumber)) }
        if !months.isEmpty { parts.append("BYMONTH=" + list(months)) }
        if !monthDays.isEmpty { parts.append("BYMONTHDAY=" + list(monthDays)) }
        let codes: String = weekdays.sorted().map(\.code).joined(separator: ",")
        if let ordinal {
            parts.append(
                weekdays.count == 1
                    ? "BYDAY=\(ordinal)\(codes)" : "BYDAY=\(codes);BYSETPOS=\(ordinal)")
        } else if !weekdays.isEmpty {
            parts.append("BYDAY=" + codes)
        }
        return parts.joined(separator: ";")
    }

    /// Reads an RRULE's value; nil for a rule that this type can't hold, such as an hourly one.
    /// Times of day are dropped, and COUNT becomes the day of the last occurrence.
    package init?(rrule: some StringProtocol, anchor: Day?) {
        var parts: [Substring: Substring] = [:]
        for part in rrule.uppercased().split(separator: ";") {
            let pair: [Substring] = part.split(separator: "=")
            guard pair.count == 2 else { return nil }
            parts[pair[0]] = pair[1]
        }
        let frequency: Substring = parts.removeValue(forKey: "FREQ") ?? ""
        guard let unit = Unit.allCases.first(where: { $0.frequency == frequency }) else {
            return nil
        }
        self.init(unit)
        self.anchor = anchor
        let count: Substring? = parts.removeValue(forKey: "COUNT")
        guard parts.allSatisfy({ read(part: $0.key, $0.value) }), isCoherent else { return nil }
        let weekStartMatters: Bool =
            unit == .week && interval > 1 && weekdays.count > 1 && weekdays.contains(.sunday)
        if weekStartMatters && parts["WKST", default: "MO"] != "MO" { return nil }
        if parts["BYSETPOS"] != nil && unit == .year && months.count > 1 { return nil }
        if let count {
            guard let times = Int(count), (1...9999).contains(times) else { return nil }
            let start: Day = anchor ?? .today
            var last: Day = start
            for _ in 1..<times {
                guard let next = first(after: last, from: start) else { break }
                last = next
            }
            until = last
        }
    }

    private mutating func read(part name: Substring, _ value: Substring) -> Bool {
        let items: [Substring] = value.split(separator: ",")
        let numbers: [Int] = items.map { Int($0) ?? 0 }
        switch name {
        case "INTERVAL": interval = Int(value) ?? 0
        case "BYMONTH": months = Set(numbers)
        case "BYMONTHDAY": monthDays = Set(numbers)
        case "BYSETPOS": ordinal = Int(value) ?? 0
        case "UNTIL":
            until = Int(value.prefix(8)).flatMap(Day.init(digits:))
            return until != nil
        case "BYDAY":
            for item in items {
                guard let weekday = Weekday.allCases.first(where: { item.hasSuffix($0.code) })
                else { return false }
                weekdays.insert(weekday)
                if item.count > 2 { ordinal = items.count == 1 ? Int(item.dropLast(2)) ?? 0 : 0 }
            }
        default: return ["WKST", "BYHOUR", "BYMINUTE", "BYSECOND"].contains(name)
        }
        return true
    }
}

extension RepeatRule.Unit {
    fileprivate var frequency: String { self == .day ? "DAILY" : rawValue.uppercased() + "LY" }
}

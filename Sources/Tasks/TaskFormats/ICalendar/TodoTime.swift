import CICal
import TaskCore

/// A date or a time as iCalendar has them: floating, in UTC, or in a named zone.
struct TodoTime: Equatable {
    private static let dayLength: Int = 86_400

    private var day: Day
    /// Since midnight; nil for a date.
    private var seconds: Int?
    private var isUTC: Bool = false
    private var zoneID: String?

    /// Reads the standard's spelling alone. libical would let 31 February pass.
    init?(value: Substring) {
        var rest: Substring = value.stripped.uppercased()[...]
        isUTC = rest.last == "Z"
        let parts: [Substring] = rest.dropLast(isUTC ? 1 : 0).split(separator: "T", maxSplits: 1)
        guard parts.allSatisfy({ $0.utf8.allSatisfy(\.isDigit) }), parts.first?.count == 8,
            let day = Int(parts[0]).flatMap(Day.init(digits:))
        else { return nil }
        self.day = day
        guard parts.count == 2 else { return }
        rest = parts[1].count == 4 ? parts[1] + "00" : parts[1]
        guard rest.count == 6,
            let time = TimeOfDay("\(rest.prefix(2)):\(rest.dropFirst(2).prefix(2))"),
            let second = Int(rest.suffix(2))
        else { return nil }
        seconds = time.minutes * 60 + min(second, 59)
    }

    init?(_ line: ContentLine) {
        // Outlook leaves the colon of a zone such as "(UTC+01:00) Berlin" unquoted.
        guard let value = line.text.pieces(where: { $0 == ":" }).last else { return nil }
        self.init(value: value)
        if seconds != nil, !isUTC { zoneID = line.parameter("TZID") }
    }

    /// The seconds of a duration such as `-PT15M`.
    static func seconds(inDuration text: String) -> Int? {
        guard text.utf8.count < 30, text.utf8.contains(where: \.isDigit) else { return nil }
        let span: icaldurationtype = icaldurationtype_from_string(text.uppercased())
        guard icaldurationtype_is_bad_duration(span) == 0 else { return nil }
        let days: Int = Int(span.weeks) * 7 + Int(span.days)
        let total: Int =
            ((days * 24 + Int(span.hours)) * 60 + Int(span.minutes)) * 60 + Int(span.seconds)
        guard total / dayLength <= Day.latest.number else { return nil }
        return span.is_neg == 0 ? total : -total
    }

    /// What follows a property's name. A zone that this machine lacks can't be described, so it
    /// is left out.
    static func text(of due: Due) -> String {
        let date: String = due.day.description.filter(\.isNumber)
        guard let time = due.time else { return ";VALUE=DATE:" + date }
        let value: String = ":\(date)T\(time.description.filter(\.isNumber))00"
        guard let zone = due.zone, Zone(named: zone.name) != nil else { return value }
        return zone == Zone.utc ? value + "Z" : ";TZID=\(zone.name)" + value
    }

    /// The name of its zone, if this machine doesn't know that.
    var unknownZone: String? { zone == nil ? zoneID : nil }

    /// As it is written, to the minute.
    var exact: Due {
        Due(day, time: seconds.map { TimeOfDay(minutes: $0 / 60) }, zone: isUTC ? .utc : zone)
    }

    /// As another program means it: UTC is only how it stores a local time, and midnight is how
    /// it writes none.
    var foreign: Due? {
        let due: Due = isUTC && seconds != nil ? Due(exact.moment, in: Zone.current) : exact
        guard due.day.validated != nil else { return nil }
        return due.time == .midnight && seconds?.isMultiple(of: 60) == true ? Due(due.day) : due
    }

    /// So much later on its own clock; nil outside the calendar.
    func adding(seconds added: Int) -> TodoTime? {
        let total: Int =
            (day.number - Day.earliest.number) * Self.dayLength + (seconds ?? 0) + added
        guard total >= 0, let day = Day.earliest.adding(days: total / Self.dayLength).validated
        else { return nil }
        var later: TodoTime = self
        later.day = day
        if seconds != nil { later.seconds = total % Self.dayLength }
        return later
    }

    /// Some programs put a path of their own before the name, as in `/mozilla.org/1/Europe/Rome`.
    private var zone: Zone? {
        guard let parts = zoneID?.split(separator: "/") else { return nil }
        return [3, 2, 1].lazy.compactMap { Zone(named: parts.suffix($0).joined(separator: "/")) }
            .first
    }
}

import CGLib
import TaskCore

extension Timestamp {
    private static let dayLength: Int = 86_400_000

    /// Reads ISO 8601, with or without punctuation. A time with no offset is taken as UTC.
    init?(iso text: String) {
        let zone: OpaquePointer? = g_time_zone_new_utc()
        defer { g_time_zone_unref(zone) }
        guard let time = g_date_time_new_from_iso8601(text, zone) else { return nil }
        defer { g_date_time_unref(time) }
        let fraction: Int = (Int(g_date_time_get_microsecond(time)) + 500) / 1000
        self.init(milliseconds: Int(g_date_time_to_unix(time)) * 1000 + fraction)
    }

    /// `YYYY-MM-DDTHH:MM:SS.mmmZ`.
    var iso: String {
        let time: Int = (milliseconds % Self.dayLength + Self.dayLength) % Self.dayLength
        let day: Day = Day(number: (milliseconds - time) / Self.dayLength)
        let clock: [String] = [time / 3_600_000, time / 60_000 % 60, time / 1000 % 60]
            .map { $0.padded(to: 2) }
        return "\(day)T\(clock.joined(separator: ":")).\((time % 1000).padded(to: 3))Z"
    }
}

extension Day {
    /// Nil if arithmetic has carried it outside the calendar.
    var validated: Day? { (Day.earliest...Day.latest).contains(self) ? self : nil }
}

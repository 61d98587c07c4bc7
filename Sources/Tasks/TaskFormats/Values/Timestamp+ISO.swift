import CGLib
import TaskCore

extension Timestamp {
    /// Reads ISO 8601, with or without punctuation. A time with no offset is taken as UTC.
    init?(iso text: String) {
        let zone: OpaquePointer? = g_time_zone_new_utc()
        defer { g_time_zone_unref(zone) }
        guard let time = g_date_time_new_from_iso8601(text, zone) else { return nil }
        defer { g_date_time_unref(time) }
        let fraction: Int = (Int(g_date_time_get_microsecond(time)) + 500) / 1000
        self.init(milliseconds: Int(g_date_time_to_unix(time)) * 1000 + fraction)
    }
}

extension Day {
    /// Nil if arithmetic has carried it outside the calendar.
    var validated: Day? { (Day.earliest...Day.latest).contains(self) ? self : nil }
}

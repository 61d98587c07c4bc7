import CGLib
import Glibc

/// A moment, to the millisecond.
package struct Timestamp: Hashable, Comparable, Sendable {
    /// Milliseconds since 1970-01-01T00:00:00Z.
    package let milliseconds: Int

    package init(milliseconds: Int) { self.milliseconds = milliseconds }

    /// Local noon, for a moment of which only the day is known.
    package init(noonOf day: Day) { self = Due(day, time: TimeOfDay(minutes: 12 * 60)).moment }

    /// Reads ISO 8601, with or without punctuation. A time with no offset is taken as UTC.
    package init?(iso text: String) {
        let zone: OpaquePointer? = g_time_zone_new_utc()
        defer { g_time_zone_unref(zone) }
        guard let time = g_date_time_new_from_iso8601(text, zone) else { return nil }
        defer { g_date_time_unref(time) }
        let fraction: Int = (Int(g_date_time_get_microsecond(time)) + 500) / 1000
        self.init(milliseconds: Int(g_date_time_to_unix(time)) * 1000 + fraction)
    }

    package static var now: Timestamp {
        var time: timespec = timespec()
        clock_gettime(CLOCK_REALTIME, &time)
        return Timestamp(milliseconds: time.tv_sec * 1000 + time.tv_nsec / 1_000_000)
    }

    /// The day that this moment falls on in the local time zone.
    package var localDay: Day { Due(self).day }

    /// `YYYY-MM-DDTHH:MM:SS.mmmZ`.
    package var iso: String {
        let dayLength: Int = 86_400_000
        let time: Int = (milliseconds % dayLength + dayLength) % dayLength
        let day = Day(number: (milliseconds - time) / dayLength)
        let clock: [String] = [time / 3_600_000, time / 60_000 % 60, time / 1000 % 60]
            .map { $0.padded(to: 2) }
        return "\(day)T\(clock.joined(separator: ":")).\((time % 1000).padded(to: 3))Z"
    }

    package static func < (left: Timestamp, right: Timestamp) -> Bool {
        left.milliseconds < right.milliseconds
    }
}

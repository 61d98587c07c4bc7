import Glibc

/// A moment, to the millisecond.
package struct Timestamp: Hashable, Comparable, Sendable {
    /// Milliseconds since 1970-01-01T00:00:00Z.
    package let milliseconds: Int

    package init(milliseconds: Int) { self.milliseconds = milliseconds }

    /// Local noon, for a moment of which only the day is known.
    package init(noonOf day: Day) {
        var seconds: time_t = day.number * 86400 + 43200
        var fields: tm = tm()
        gmtime_r(&seconds, &fields)
        fields.tm_isdst = -1
        milliseconds = mktime(&fields) * 1000
    }

    package static var now: Timestamp {
        var time: timespec = timespec()
        clock_gettime(CLOCK_REALTIME, &time)
        return Timestamp(milliseconds: time.tv_sec * 1000 + time.tv_nsec / 1_000_000)
    }

    /// The day that this moment falls on in the local time zone.
    package var localDay: Day {
        var seconds: time_t = milliseconds / 1000
        var fields: tm = tm()
        tzset()
        localtime_r(&seconds, &fields)
        return Day(number: Int((Double(seconds + fields.tm_gmtoff) / 86400).rounded(.down)))
    }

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

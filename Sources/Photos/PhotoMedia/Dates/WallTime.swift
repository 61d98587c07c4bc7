import CGLib
import Glibc
import Platform

/// A date and time as a clock showed it, in no time zone: a picture stays in the day it was taken.
@usableFromInline
package struct WallTime: Hashable, Comparable, Sendable, CustomStringConvertible {
    /// The digits YYYYMMDDhhmmss as one number.
    @usableFromInline package let digits: Int

    @inlinable init(digits: Int) { self.digits = digits }

    /// Nil for a number that has too many digits, as one from a damaged index may.
    package init?(checking digits: Int) {
        guard (0..<100_000_000_000_000).contains(digits) else { return nil }
        self.digits = digits
    }

    /// Reads EXIF's `2018:07:31 14:52:07`, with any separators. Nil for a time that cannot be.
    package init?(exif text: String) {
        self.init(
            fields: text.split { !$0.isASCII || !$0.isNumber }.prefix(6)
                .compactMap { $0.count <= 4 ? Int($0) : nil })
    }

    /// From the year down to the second. Nil for a time that cannot be.
    package init?(fields: [Int]) {
        guard fields.count == 6, fields[0] < 10000, fields[1...].allSatisfy({ $0 < 60 }),
            fields[3] < 24,
            g_date_valid_dmy(
                GDateDay(fields[2]), GDateMonth(UInt32(fields[1])), GDateYear(fields[0])) != 0
        else { return nil }
        digits = fields.reduce(0) { $0 * 100 + $1 }
    }

    /// What the local clock showed at `seconds` since 1970.
    package init(local seconds: Int) {
        self.init(seconds, by: localtime_r)
    }

    private init(
        _ seconds: Int,
        by split: (UnsafePointer<time_t>?, UnsafeMutablePointer<tm>?) -> UnsafeMutablePointer<tm>?
    ) {
        var time: time_t = min(max(seconds, -30_000_000_000), 250_000_000_000)
        var parts: tm = tm()
        _ = split(&time, &parts)
        let day: Int32 = (parts.tm_year + 1900) * 10000 + (parts.tm_mon + 1) * 100 + parts.tm_mday
        digits =
            Int(day) * 1_000_000 + Int(parts.tm_hour * 10000 + parts.tm_min * 100 + parts.tm_sec)
    }

    /// So much later on a clock that never changes.
    func adding(seconds: Int) -> WallTime { WallTime(secondsAsUTC + seconds, by: gmtime_r) }

    /// The seconds since 1970, if the clock showed UTC.
    package var secondsAsUTC: Int {
        var parts = tm()
        parts.tm_year = Int32(digits / 10_000_000_000) - 1900
        (parts.tm_mon, parts.tm_mday) = (field(100_000_000) - 1, field(1_000_000))
        (parts.tm_hour, parts.tm_min, parts.tm_sec) = (field(10000), field(100), field(1))
        return timegm(&parts)
    }

    @inlinable package var startOfDay: WallTime { WallTime(digits: digits / 1_000_000 * 1_000_000) }

    @inlinable package var startOfMonth: WallTime {
        WallTime(digits: digits / 100_000_000 * 100_000_000 + 1_000_000)
    }

    /// `YYYY-MM-DDTHH:MM:SS`.
    @usableFromInline package var description: String { formatted("%Y-%m-%dT%H:%M:%S") }

    /// The time in the user's language, by a `g_date_time_format` pattern.
    package func formatted(_ pattern: String) -> String {
        guard
            let time: OpaquePointer = g_date_time_new_utc(
                Int32(digits / 10_000_000_000), field(100_000_000), field(1_000_000), field(10000),
                field(100), Double(field(1)))
        else { return "" }
        defer { g_date_time_unref(time) }
        return String(taking: g_date_time_format(time, pattern)) ?? ""
    }

    private func field(_ unit: Int) -> Int32 { Int32(digits / unit % 100) }

    // Sorting and grouping call these from another module, for every picture.
    @inlinable package static func == (left: WallTime, right: WallTime) -> Bool {
        left.digits == right.digits
    }

    @inlinable package static func < (left: WallTime, right: WallTime) -> Bool {
        left.digits < right.digits
    }
}

import CGLib
import Platform

extension Day {
    /// The shortest clear name in the user's language: "Tomorrow", "Friday", "Mar 5".
    package func name(today: Day) -> String {
        switch number - today.number {
        case -1: tr("Yesterday")
        case 0: tr("Today")
        case 1: tr("Tomorrow")
        case 2...6: formatted("%A")
        default:
            // TRANSLATORS: strftime patterns, as in “Mar 5” and “Mar 5, 2027”.
            formatted(parts.year == today.parts.year ? tr("%b %-d") : tr("%b %-d, %Y"))
        }
    }

    /// Such as "Fri, Mar 5, 2027".
    package var fullName: String {
        // TRANSLATORS: a strftime pattern, as in “Fri, Mar 5, 2027”.
        formatted(tr("%a, %b %-d, %Y"))
    }

    private func formatted(_ pattern: String) -> String {
        guard let moment = g_date_time_new_from_unix_utc(gint64(number * 86400)) else {
            return description
        }
        defer { g_date_time_unref(moment) }
        return String(taking: g_date_time_format(moment, pattern)) ?? description
    }

    /// The days that a date picker offers before its calendar.
    package var suggestions: [(name: String, day: Day)] {
        [(tr("Today"), self), (tr("Tomorrow"), adding(days: 1)), (tr("Next Week"), next(.monday))]
    }
}

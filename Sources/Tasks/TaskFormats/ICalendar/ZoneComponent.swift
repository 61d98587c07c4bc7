import CICal
import Platform
import TaskCore

/// The VTIMEZONE that a TZID needs, from the system's database.
enum ZoneComponent {
    /// Empty for UTC, which needs none, and for a zone that this machine lacks.
    static func text(of zone: Zone) -> String {
        guard zone != Zone.utc, Zone(named: zone.name) != nil,
            let rules = icaltimezone_get_builtin_timezone(zone.name),
            let component = icaltimezone_get_component(rules),
            let text = String(taking: icalcomponent_as_ical_string_r(component))
        else { return "" }
        // libical puts a prefix of its own before the name, which other programs don't know.
        let unfolded: String = text.replacing("\r\n ", with: "")
        return unfolded.split(separator: "\r\n").filter { !$0.hasPrefix("X-") }.map {
            ICalendarWriter.folded($0.hasPrefix("TZID:") ? "TZID:" + zone.name : String($0))
                + "\r\n"
        }.joined()
    }
}

import Platform
import TaskCore

/// Names what a VTODO says about its task and Rowan doesn't keep.
struct TodoLosses {
    private static let readNames: Set<String> = TodoComponent.parsedNames.union([
        "COMPLETED", "CREATED", "LAST-MODIFIED", "PRIORITY", "DUE", "DTSTART", "DURATION", "RRULE",
        "EXDATE", "RDATE", "CATEGORIES", TodoSchedule.startProperty, TodoRepeat.occurrenceProperty,
        TodoRepeat.anchorProperty, TodoRepeat.fromCompletionProperty,
    ])

    /// What programs note for themselves. The organizer is the user, unless there are attendees.
    private static let bookkeepingNames: Set<String> = [
        "DTSTAMP", "SEQUENCE", "TRANSP", "ORGANIZER",
    ]
    private static let bookkeepingPrefixes: [String] = [
        "X-APPLE-", "X-CALENDARSERVER-", "X-EM-", "X-EVOLUTION-", "X-LIC-", "X-MICROSOFT-",
        "X-MOZ-",
        "X-OC-", "X-RADICALE-", "X-WR-",
    ]

    let lines: [ContentLine]
    let isDone: Bool
    let builder: ImportBuilder

    func report() {
        for line in lines {
            if line.name.isEmpty {
                builder.note(
                    line.number, tr("Left out “%s”, which is not a property.", line.text.abridged))
            } else if line.text.after(line.name + ";")?.contains("QUOTED-PRINTABLE") == true {
                builder.noteOnce(
                    line.number, tr("Quoted-printable text is not decoded, here or below."))
            } else if !Self.readNames.contains(line.name), let notice = notice(about: line) {
                builder.noteOnce(line.number, notice)
            }
        }
    }

    private func notice(about line: ContentLine) -> String? {
        if Self.bookkeepingNames.contains(line.name) || line.isLink { return nil }
        let value: String = line.rawValue.prefix(100).keyword
        switch (line.name, value) {
        case (_, ""), ("CLASS", "public"), ("X-PINNED", "false"), ("PERCENT-COMPLETE", "0"),
            ("STATUS", "needs-action"), ("STATUS", "completed"):
            return nil
        case ("STATUS", "cancelled"):
            return tr("A cancelled task is imported as done, here or below.")
        case ("STATUS", _) where !isDone:
            return tr(
                "The status “%s” is read as not done, here or below.", value.uppercased().abridged)
        case ("STATUS", _): return nil
        case ("PERCENT-COMPLETE", _) where isDone: return nil
        case ("RECURRENCE-ID", _):
            guard line.parameter("RANGE") != nil else { return nil }
            return tr("A change to all later occurrences is kept for one only, here or below.")
        // The same notes again, as HTML.
        case ("X-ALT-DESC", _) where lines[named: "DESCRIPTION"] != nil: return nil
        case ("X-APPLE-STRUCTURED-LOCATION", _): break
        case _ where Self.bookkeepingPrefixes.contains(where: line.name.hasPrefix): return nil
        default: break
        }
        return tr("%s is not kept, here or below.", line.name.abridged)
    }
}

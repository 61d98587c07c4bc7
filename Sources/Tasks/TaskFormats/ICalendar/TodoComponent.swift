import CICal
import FoundationEssentials
import Platform
import TaskCore

/// Turns the properties of one VTODO into a task.
final class TodoComponent {
    static let sectionProperty: String = "X-ROWAN-SECTION"

    /// The texts and times, which libical reads. The other values need no unescaping.
    private static let parsedNames: Set<String> = [
        "UID", "SUMMARY", "DESCRIPTION", "COMMENT", "LOCATION", "DUE", "DTSTART",
        "DURATION", "COMPLETED", "CREATED", "LAST-MODIFIED", "CATEGORIES", "RELATED-TO",
        sectionProperty, TodoRepeat.wordsProperty,
    ]
    /// Those that are read, and those that are about the file and not about the task.
    private static let knownNames: Set<String> = parsedNames.union([
        "STATUS", "PRIORITY", "URL", "RRULE", "RECURRENCE-ID", "DTSTAMP", "SEQUENCE",
        TodoRepeat.anchorProperty, TodoRepeat.fromCompletionProperty,
    ])

    /// libical takes quadratic time over a component’s faulty properties.
    private static let mostProperties: Int = 500

    private let builder: ImportBuilder
    private let lines: [ContentLine]
    private let parsed: ParsedComponent

    init(_ lines: [ContentLine], builder: ImportBuilder) {
        self.builder = builder
        self.lines = lines
        let wanted: [ContentLine] = lines.filter { Self.parsedNames.contains($0.name) }
        parsed = ParsedComponent(wanted.prefix(Self.mostProperties))
        if let first = wanted.dropFirst(Self.mostProperties).first {
            builder.note(
                first.number,
                tr("A task’s properties past the limit of %d are left out.", Self.mostProperties))
        }
    }

    var children: [UUID] { related(as: ICAL_RELTYPE_CHILD) }

    func entry(line: Int) -> Entry {
        var entry: Entry = builder.entry(line: line, title: parsed["SUMMARY"]?.text ?? "")
        if let uid = parsed["UID"]?.text, !uid.isEmpty {
            // One changed occurrence of a series shares the UID of the series.
            entry.task.id = UUID(naming: uid + (raw("RECURRENCE-ID").map { "@" + $0 } ?? ""))
        }
        entry.section = parsed[Self.sectionProperty]?.text ?? ""
        entry.task.parent = related(as: ICAL_RELTYPE_PARENT).first
        entry.task.tags = parsed.all("CATEGORIES").map(\.text)
        entry.task.priority = priority(line: line)
        entry.task.created = parsed["CREATED"]?.timestamp ?? builder.now
        entry.task.modified = parsed["LAST-MODIFIED"]?.timestamp ?? builder.now
        let status: String? = raw("STATUS")?.keyword
        if status == "completed" || raw("COMPLETED") != nil {
            entry.task.completed = parsed["COMPLETED"]?.timestamp ?? entry.task.modified
        } else if status == "cancelled" {
            builder.note(line, tr("The task was cancelled, and is imported as not done."))
        } else if let status, status != "needs-action" {
            builder.noteOnce(
                line,
                tr(
                    "The status “%s” is read as not done, here or below.",
                    status.uppercased().abridged))
        }
        for name in ["DESCRIPTION", "COMMENT", "LOCATION"] {
            for property in parsed.all(name) { entry.task.addNote(property.text) }
        }
        entry.task.addNote(raw("URL") ?? "")
        readSchedule(into: &entry)
        reportLosses()
        return entry
    }

    private func readSchedule(into entry: inout Entry) {
        let start: ParsedComponent.Property? = parsed["DTSTART"]
        if let written = raw("DUE") {
            // libical reads 2027-03-05 as some other day, so only the standard's spelling goes to it.
            let isStandard: Bool = written.utf8.prefix(8).allSatisfy(\.isDigit)
            entry.task.due =
                isStandard
                ? parsed["DUE"]?.day() : WrittenDate.day(written) ?? dayAfterZone(written)
            if entry.task.due == nil {
                builder.keepUnreadDue(written, in: &entry)
            } else {
                builder.noteTime(in: written, line: entry.line)
            }
        } else if let duration = parsed["DURATION"] {
            entry.task.due = start?.day(after: duration.seconds)
            builder.noteTime(in: raw("DTSTART") ?? "", line: entry.line)
        }
        let repetition = TodoRepeat(
            rrule: raw("RRULE"), words: parsed[TodoRepeat.wordsProperty]?.text,
            anchor: raw(TodoRepeat.anchorProperty).flatMap { Day(iso: $0) },
            isFromCompletion: raw(TodoRepeat.fromCompletionProperty)?.keyword == "true",
            isRowans: raw(Self.sectionProperty) != nil)
        repetition.apply(to: &entry, start: start?.day(), builder: builder)
        if entry.task.repeatRule == nil, let day = start?.day(), day != entry.task.due {
            builder.noteStartDates(line: entry.line)
        }
    }

    /// Outlook leaves the colon of a zone such as "(UTC+01:00) Berlin" unquoted.
    private func dayAfterZone(_ written: String) -> Day? {
        let digits: Substring = written.pieces { $0 == ":" }.last?.prefix(8) ?? ""
        guard digits.count == 8,
            case .certain(let day) = WrittenDate(String(digits), today: builder.options.today)
        else { return nil }
        return day
    }

    private func priority(line: Int) -> Priority {
        guard let written = raw("PRIORITY") else { return .none }
        switch Int(written) {
        case 0: return .none
        case (1...4)?: return .high
        case 5: return .medium
        case (6...9)?: return .low
        default:
            if let named = Priority(name: written) { return named }
            builder.note(
                line, tr("The priority “%s” is not 0 to 9, and is left out.", written.abridged))
            return .none
        }
    }

    private func reportLosses() {
        for line in lines {
            if line.name.isEmpty {
                builder.note(
                    line.number, tr("Left out “%s”, which is not a property.", line.text.abridged))
            } else if line.text.after(line.name + ";")?.contains("QUOTED-PRINTABLE") == true {
                builder.noteOnce(
                    line.number, tr("Quoted-printable text is not decoded, here or below."))
            } else if !Self.knownNames.contains(line.name) {
                builder.noteOnce(
                    line.number, tr("%s is not kept, here or below.", line.name.abridged))
            }
        }
    }

    private func related(as relation: icalparameter_reltype) -> [UUID] {
        parsed.all("RELATED-TO").filter { $0.relation == relation }.map { UUID(naming: $0.text) }
    }

    /// Nil if the property is missing or empty.
    private func raw(_ name: String) -> String? {
        lines.first { $0.name == name }.map(\.rawValue).flatMap { $0.isEmpty ? nil : $0 }
    }
}

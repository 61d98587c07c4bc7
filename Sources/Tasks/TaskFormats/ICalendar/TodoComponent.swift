import CICal
import FoundationEssentials
import Platform
import TaskCore

/// Turns the properties of one VTODO into a task.
final class TodoComponent {
    static let sectionProperty: String = "X-ROWAN-SECTION"
    static let listProperty: String = "X-ROWAN-LIST"

    /// The texts and stamps, which libical reads. The other values need no unescaping.
    private static let parsedNames: Set<String> = [
        "UID", "SUMMARY", "DESCRIPTION", "COMMENT", "LOCATION", "COMPLETED", "CREATED",
        "LAST-MODIFIED", "CATEGORIES", "RELATED-TO",
        sectionProperty, listProperty, TodoRepeat.wordsProperty,
    ]
    /// Those that are read, and those that are about the file and not about the task.
    private static let knownNames: Set<String> = parsedNames.union([
        "STATUS", "PRIORITY", "URL", "RRULE", "RECURRENCE-ID", "DTSTAMP", "SEQUENCE",
        "DUE", "DTSTART", "DURATION", TodoSchedule.startProperty, TodoRepeat.occurrenceProperty,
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

    func entry(line: Int, alarms: [TodoAlarm]) -> Entry {
        var entry: Entry = builder.entry(line: line, title: parsed["SUMMARY"]?.text ?? "")
        if let uid = parsed["UID"]?.text, !uid.isEmpty {
            // One changed occurrence of a series shares the UID of the series.
            let occurrence: String? = raw("RECURRENCE-ID")
            entry.task.id = UUID(naming: uid + (occurrence.map { "@" + $0 } ?? ""))
            if occurrence == nil, uid != entry.task.id.text { entry.task.uid = uid }
        }
        entry.list = parsed[Self.listProperty].map { ListName(name: $0.text) }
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
        TodoSchedule(
            lines: lines, alarms: alarms, repeatWords: parsed[TodoRepeat.wordsProperty]?.text,
            builder: builder
        ).apply(to: &entry)
        reportLosses()
        return entry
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
        // Rowan's own EXDATE says nothing that its occurrence doesn't.
        let isPutOff: Bool = raw(TodoRepeat.occurrenceProperty) != nil
        for line in lines where !isPutOff || line.name != "EXDATE" {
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

    private func raw(_ name: String) -> String? { lines[named: name]?.rawValue }
}

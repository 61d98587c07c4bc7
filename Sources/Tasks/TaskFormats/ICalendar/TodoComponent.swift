import FoundationEssentials
import Platform
import TaskCore

/// Turns the properties of one VTODO into a task.
final class TodoComponent {
    static let sectionProperty: String = "X-ROWAN-SECTION"
    static let listProperty: String = "X-ROWAN-LIST"

    /// The texts, which libical reads. The other values need no unescaping.
    static let parsedNames: Set<String> = [
        "UID", "SUMMARY", "DESCRIPTION", "COMMENT", "LOCATION", "RELATED-TO",
        sectionProperty, listProperty, TodoRepeat.wordsProperty,
    ]

    /// libical takes quadratic time over a component’s faulty properties.
    private static let mostProperties: Int = 500

    private let builder: ImportBuilder
    private let lines: [ContentLine]
    private let zones: FileZones
    private let parsed: ParsedComponent

    init(_ lines: [ContentLine], zones: FileZones, builder: ImportBuilder) {
        self.builder = builder
        self.zones = zones
        self.lines = lines
        let wanted: [ContentLine] = lines.filter { Self.parsedNames.contains($0.name) }
        parsed = ParsedComponent(wanted.prefix(Self.mostProperties))
        if let first = wanted.dropFirst(Self.mostProperties).first {
            builder.note(
                first.number,
                tr("A task’s properties past the limit of %d are left out.", Self.mostProperties))
        }
    }

    var children: [UUID] { related(as: "CHILD") }

    /// The entry, and what it has to do with the other occurrences of its series.
    func read(line: Int, alarms: [TodoAlarm]) -> (entry: Entry, role: FileSeries.Role?) {
        var entry: Entry = builder.entry(line: line, title: parsed["SUMMARY"]?.text ?? "")
        var series: UUID = entry.task.id
        if let uid = parsed["UID"]?.text, !uid.isEmpty {
            series = UUID(naming: uid)
            // One changed occurrence of a series shares the UID of the series.
            let occurrence: String? = raw("RECURRENCE-ID")
            entry.task.id = occurrence.map { UUID(naming: uid + "@" + $0) } ?? series
            if occurrence == nil, uid != series.text { entry.task.uid = uid }
        }
        entry.list = parsed[Self.listProperty].map { ListName(name: $0.text) }
        entry.section = parsed[Self.sectionProperty]?.text ?? ""
        entry.task.parent = related(as: "PARENT").first
        entry.task.tags = lines.filter { $0.name == "CATEGORIES" }.flatMap(\.listedTexts)
        entry.task.priority = priority(line: line)
        entry.task.created = stamp("CREATED") ?? builder.now
        entry.task.modified = stamp("LAST-MODIFIED") ?? builder.now
        if isDone { entry.task.completed = stamp("COMPLETED") ?? entry.task.modified }
        for name in ["DESCRIPTION", "COMMENT", "LOCATION"] {
            for property in parsed.all(name) { entry.task.addNote(property.text) }
        }
        for line in lines where line.isLink { entry.task.addNote(line.rawValue) }
        let schedule = TodoSchedule(
            lines: lines, repeatWords: parsed[TodoRepeat.wordsProperty]?.text, zones: zones,
            builder: builder)
        let role: FileSeries.Role? = schedule.apply(to: &entry, series: series)
        TodoReminders(lines: lines, start: schedule.start, zones: zones, builder: builder)
            .apply(alarms, to: &entry)
        TodoLosses(lines: lines, isDone: entry.task.isDone, builder: builder).report()
        return (entry, role)
    }

    private var isDone: Bool {
        ["completed", "cancelled"].contains(raw("STATUS")?.keyword) || raw("COMPLETED") != nil
            || raw("PERCENT-COMPLETE").flatMap { Int($0) } == 100
    }

    private func stamp(_ name: String) -> Timestamp? {
        TodoTime(lines[named: name], zones: zones)?.timestamp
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

    private func related(as relation: String) -> [UUID] {
        parsed.all("RELATED-TO").filter { $0.relation == relation && !$0.text.isEmpty }
            .map { UUID(naming: $0.text) }
    }

    private func raw(_ name: String) -> String? { lines[named: name]?.rawValue }
}

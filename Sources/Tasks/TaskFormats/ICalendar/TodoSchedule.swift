import FoundationEssentials
import Platform
import TaskCore

/// What a VTODO says of its due date, its start and its repeat.
struct TodoSchedule {
    /// The start, where DTSTART can't say it: a repeat needs that for its series.
    static let startProperty: String = "X-ROWAN-START"

    private let lines: [ContentLine]
    private let repeatWords: String?
    private let zones: FileZones
    private let builder: ImportBuilder
    private let authors: DateAuthors
    let start: TodoTime?

    /// - Parameter repeatWords: The value of `TodoRepeat.wordsProperty`.
    init(lines: [ContentLine], repeatWords: String?, zones: FileZones, builder: ImportBuilder) {
        authors =
            builder.options.readsResource ? DateAuthors(resource: lines) : DateAuthors(file: lines)
        self.lines = authors.withoutOutdated(lines)
        self.repeatWords = repeatWords
        self.zones = zones
        self.builder = builder
        start = TodoTime(lines[named: "DTSTART"], zones: zones)
    }

    /// A task's due date, start and repeat, not yet folded.
    static func lines(of task: TaskRecord) -> [String] {
        var lines: [String] = task.dueAt.map { ["DUE" + TodoTime.text(of: $0)] } ?? []
        if let rule = task.repeatRule {
            let due: Due = task.dueAt ?? Due(task.start ?? rule.anchor ?? task.created.localDay)
            lines += TodoSeries(rule, due: due, occurrence: task.putOffFrom).lines
        }
        return lines + startLines(of: task)
    }

    /// The DTSTART of a task that doesn't repeat, and Rowan's own start where that won't do.
    private static func startLines(of task: TaskRecord) -> [String] {
        guard let start = task.start else { return [] }
        let own: String = "\(startProperty):\(start)"
        // The standard has no start after the due date, and one on it is read as none.
        guard task.repeatRule == nil, start <= task.due ?? start else { return [own] }
        let due: Due? = task.dueAt
        let typed = Due(start, time: due?.time == nil ? nil : .midnight, zone: due?.zone)
        return ["DTSTART" + TodoTime.text(of: typed)] + (start == task.due ? [own] : [])
    }

    /// - Parameter series: The id that the task's UID gives.
    func apply(to entry: inout Entry, series: UUID) -> FileSeries.Role? {
        let due: TodoTime? = readDue(into: &entry)
        if let own = raw(Self.startProperty) {
            entry.task.start = Day(iso: own)
            if entry.task.start == nil {
                builder.keepUnused(own, named: Self.startProperty, in: &entry)
            }
        } else if !authors.isStartRowans || (raw("RRULE") == nil && repeatWords == nil) {
            readStart(into: &entry)
        }
        // Some programs copy the rule into an occurrence, which must not start a second series.
        if let line = lines[named: "RECURRENCE-ID"] {
            return TodoTime(line, zones: zones).map { .occurrence(of: series, $0) }
        }
        let repetition = TodoRepeat(
            lines: lines, words: repeatWords, start: start, due: due,
            isRowans: authors.isStartRowans)
        repetition.apply(to: &entry, builder: builder)
        guard entry.task.repeatRule != nil || raw("RDATE") != nil, let origin = start ?? due
        else { return nil }
        return .master(
            FileSeries.Master(
                origin: origin, lead: repetition.lead(of: entry.task), removed: times("EXDATE"),
                added: times("RDATE")))
    }

    private func times(_ name: String) -> [TodoTime] {
        lines.filter { $0.name == name }.flatMap { line in
            let found: [TodoTime] = TodoTime.all(in: line, zones: zones)
            if found.count < line.rawValue.split(separator: ",").count {
                builder.note(line.number, tr("Left out a date of %s that can’t be read.", name))
            }
            return found
        }
    }

    private func readDue(into entry: inout Entry) -> TodoTime? {
        let line: ContentLine? = lines[named: "DUE"]
        let span: Int? = raw("DURATION").flatMap(TodoTime.seconds(inDuration:))
        let time: TodoTime? =
            line == nil ? span.flatMap { start?.adding(seconds: $0) } : TodoTime(line, zones: zones)
        if let time, let due = authors.isDueRowans ? time.exact : time.foreign {
            entry.task.dueAt = due
            if due.time != nil, let zone = time.unknownZone {
                builder.noteUnknownZone(zone, line: entry.line)
            }
            return time
        }
        if let written = line?.rawValue { builder.setDue(of: &entry, to: written) }
        return nil
    }

    private func readStart(into entry: inout Entry) {
        guard let written = raw("DTSTART") else { return }
        let meant: Due? = authors.isStartRowans ? start?.exact : start?.foreign
        guard var first = meant ?? WrittenDate.day(written).map({ Due($0) }) else {
            return builder.keepUnused(written, named: "DTSTART", in: &entry)
        }
        if let due = entry.task.dueAt {
            if start?.exact.moment == due.moment { return }
            if first.withoutMidnight.time != nil, first.zone != due.zone {
                first = Due(first.moment, in: due.zone)
            }
        }
        builder.setStart(first, named: "DTSTART", of: &entry)
    }

    private func raw(_ name: String) -> String? { lines[named: name]?.rawValue }
}

import Platform
import TaskCore

/// What a VTODO says of its due date, its start, its repeat and its reminders.
struct TodoSchedule {
    /// The start, where DTSTART can't say it: a repeat needs that for its series.
    static let startProperty: String = "X-ROWAN-START"

    let lines: [ContentLine]
    let alarms: [TodoAlarm]
    /// The value of `TodoRepeat.wordsProperty`.
    let repeatWords: String?
    let builder: ImportBuilder

    /// The DTSTART of a task that doesn't repeat, and Rowan's own start where that won't do.
    static func startLines(of task: TaskRecord) -> [String] {
        guard let start = task.start else { return [] }
        let own: String = "\(startProperty):\(start)"
        // The standard has no start after the due date, and one on it is read as none.
        guard task.repeatRule == nil, start <= task.due ?? start else { return [own] }
        let due: Due? = task.dueAt
        let typed = Due(start, time: due?.time == nil ? nil : .midnight, zone: due?.zone)
        return ["DTSTART" + TodoTime.text(of: typed)] + (start == task.due ? [own] : [])
    }

    func apply(to entry: inout Entry) {
        let start: TodoTime? = lines[named: "DTSTART"].flatMap { TodoTime($0) }
        readDue(into: &entry, start: start)
        let rrule: String? = raw("RRULE")
        let repetition = TodoRepeat(
            rrule: rrule, words: repeatWords,
            anchor: raw(TodoRepeat.anchorProperty).flatMap { Day(iso: $0) },
            occurrence: raw(TodoRepeat.occurrenceProperty).flatMap(Due.init(written:)),
            isFromCompletion: raw(TodoRepeat.fromCompletionProperty)?.keyword == "true",
            isRowans: isRowans)
        repetition.apply(to: &entry, start: start.flatMap(meaning)?.day, builder: builder)
        if let own = raw(Self.startProperty) {
            entry.task.start = Day(iso: own)
            if entry.task.start == nil {
                builder.keepUnused(own, named: Self.startProperty, in: &entry)
            }
        } else if !isRowans || (rrule == nil && repeatWords == nil) {
            readStart(start, into: &entry)
        }
        for alarm in alarms { alarm.apply(to: &entry, start: start, builder: builder) }
    }

    private var isRowans: Bool { lines[named: TodoComponent.sectionProperty] != nil }

    private func meaning(of time: TodoTime) -> Due? { isRowans ? time.exact : time.foreign }

    private func readDue(into entry: inout Entry, start: TodoTime?) {
        let line: ContentLine? = lines[named: "DUE"]
        let span: Int? = raw("DURATION").flatMap(TodoTime.seconds(inDuration:))
        let time: TodoTime? =
            if let line { TodoTime(line) } else { span.flatMap { start?.adding(seconds: $0) } }
        if let time, let due = meaning(of: time) {
            entry.task.dueAt = due
            if due.time != nil, let zone = time.unknownZone {
                builder.noteUnknownZone(zone, line: entry.line)
            }
        } else if let written = line?.rawValue {
            entry.task.due = WrittenDate.day(written)
            if entry.task.due == nil {
                builder.keepUnreadDue(written, in: &entry)
            } else {
                builder.noteTime(in: written, line: entry.line)
            }
        }
    }

    private func readStart(_ time: TodoTime?, into entry: inout Entry) {
        guard let written = raw("DTSTART") else { return }
        guard let start = time.flatMap(meaning) ?? WrittenDate.day(written).map({ Due($0) }) else {
            return builder.keepUnused(written, named: "DTSTART", in: &entry)
        }
        // Many programs fill in a start on the due date, which must not hide the task until then.
        guard start.day != entry.task.due else { return }
        entry.task.start = start.day
        if start.time ?? .midnight != .midnight {
            builder.noteOnce(entry.line, tr("A start’s time of day is not kept, here or below."))
        }
    }

    private func raw(_ name: String) -> String? { lines[named: name]?.rawValue }
}

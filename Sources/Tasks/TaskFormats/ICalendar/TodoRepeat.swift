import TaskCore

/// What a VTODO says of its repeat.
struct TodoRepeat {
    /// The rule in Rowan's words, where the RRULE has to say it in a roundabout way.
    static let wordsProperty: String = "X-ROWAN-REPEAT"
    static let anchorProperty: String = "X-ROWAN-REPEAT-ANCHOR"
    static let occurrenceProperty: String = "X-ROWAN-OCCURRENCE"
    static let fromCompletionProperty: String = "X-ROWAN-REPEAT-WHEN-DONE"

    let rrule: String?
    let words: String?
    let anchor: Day?
    let occurrence: Due?
    let isFromCompletion: Bool
    /// Whether Rowan wrote the task.
    let isRowans: Bool

    func apply(to entry: inout Entry, start: Day?, builder: ImportBuilder) {
        let due: Day? = entry.task.due ?? start
        let dated: String? = rrule.map { Self.datingEnd(of: $0, due: entry.task.dueAt) }
        if let own = ownRule(due: due, rrule: dated) {
            entry.task.repeatRule = own
            entry.task.occurrence = occurrence
        } else if let rrule, let dated {
            let origin: Day? = words == nil ? anchor ?? due : due
            entry.task.repeatRule = RepeatRule(written: dated, anchor: origin)
            if entry.task.repeatRule == nil {
                builder.setRepeat(of: &entry, to: rrule, anchor: origin)
            }
        }
        entry.task.repeatRule?.fromCompletion = isFromCompletion
    }

    /// Turns an UNTIL that is a time into the last day on which the task can be due.
    private static func datingEnd(of rrule: String, due: Due?) -> String {
        guard let due, let time = due.time else { return rrule }
        return rrule.split(separator: ";").map { part in
            guard
                let written = part.uppercased().after("UNTIL=").flatMap(TodoTime.init(value:))?
                    .exact,
                written.time != nil
            else { return String(part) }
            let end: Due = written.zone == nil ? written : Due(written.moment, in: due.zone)
            let last: Day = end.day.adding(days: end.time ?? time < time ? -1 : 0)
            return "UNTIL=" + (last.validated ?? written.day).description.filter(\.isNumber)
        }.joined(separator: ";")
    }

    private func ownRule(due: Day?, rrule: String?) -> RepeatRule? {
        guard let words else {
            guard isRowans, let rrule else { return nil }
            // Rowan's first release wrote a series from the 31st as plain FREQ=MONTHLY.
            return RepeatRule(rrule: rrule, anchor: anchor ?? due, skipsShortMonths: false)
        }
        guard let due, var rule = RepeatRule(text: words) else { return nil }
        rule.anchor = anchor ?? due
        // Another program may have changed the RRULE, and kept the words that it doesn't know.
        let series = TodoSeries(rule, due: Due(due), occurrence: occurrence)
        return Self.parts(of: series.form.rrule) == Self.parts(of: rrule) ? rule : nil
    }

    /// A server may put them in another order.
    private static func parts(of rrule: String?) -> Set<Substring> {
        Set(rrule?.uppercased().split(separator: ";") ?? [])
    }
}

import TaskCore

/// What a VTODO says of its repeat.
struct TodoRepeat {
    /// The rule in Rowan's words, where the RRULE has to say it in a roundabout way.
    static let wordsProperty: String = "X-ROWAN-REPEAT"
    static let anchorProperty: String = "X-ROWAN-REPEAT-ANCHOR"
    static let fromCompletionProperty: String = "X-ROWAN-REPEAT-WHEN-DONE"

    let rrule: String?
    let words: String?
    let anchor: Day?
    let isFromCompletion: Bool
    /// Whether Rowan wrote the task.
    let isRowans: Bool

    func apply(to entry: inout Entry, start: Day?, builder: ImportBuilder) {
        let due: Day? = entry.task.due ?? start
        if let own = ownRule(due: due) {
            entry.task.repeatRule = own
        } else if let rrule {
            builder.setRepeat(of: &entry, to: rrule, anchor: words == nil ? anchor ?? due : due)
        }
        entry.task.repeatRule?.fromCompletion = isFromCompletion
    }

    private func ownRule(due: Day?) -> RepeatRule? {
        guard let words else {
            guard isRowans, let rrule else { return nil }
            // Rowan's first release wrote a series from the 31st as plain FREQ=MONTHLY.
            return RepeatRule(rrule: rrule, anchor: anchor ?? due, skipsShortMonths: false)
        }
        guard let due, var rule = RepeatRule(text: words) else { return nil }
        rule.anchor = anchor ?? due
        // Another program may have changed the RRULE, and kept the words that it doesn't know.
        return Self.parts(of: rule.standardForm(due: due).rrule) == Self.parts(of: rrule)
            ? rule : nil
    }

    /// A server may put them in another order.
    private static func parts(of rrule: String?) -> Set<Substring> {
        Set(rrule?.uppercased().split(separator: ";") ?? [])
    }
}

import TaskCore

extension RepeatRule {
    /// Reads a rule as other programs write it: Rowan's own words, Todoist's, or an RRULE.
    init?(written text: String, anchor: Day?) {
        guard text.utf8.count < 400 else { return nil }
        let keyword: String = text.keyword
        if keyword.hasPrefix("freq=") || keyword.hasPrefix("rrule:") {
            self.init(rrule: keyword.after("rrule:") ?? keyword[...], anchor: anchor)
            return
        }
        var words: [Substring] = WrittenDate.withoutTime(keyword).words.flatMap { word in
            word.pieces { $0 == "," }.flatMap { Self.synonyms[$0]?.words ?? [$0] }
        }
        if words.last == "at" || words.last == "@" { words.removeLast() }
        if words.first == "every!" { words = ["every"] + words.dropFirst() + ["when", "done"] }
        // A plain day of the month, as in "every 15" or "every jan 27", needs an ordinal's ending.
        if let last = words.last, Int(last) != nil { words[words.count - 1] += "th" }
        guard let rule = RepeatRule(text: text) ?? RepeatRule(text: words.joined(separator: " "))
        else { return nil }
        self = rule
    }

    private static let synonyms: [Substring: String] = Weekday.allCases.reduce(into: [
        "daily": "every day", "weekly": "every week", "monthly": "every month",
        "yearly": "every year", "annually": "every year", "quarterly": "every 3 months",
        "quarter": "3 months", "everyday": "every day", "ev": "every", "workday": "weekday",
        "weekend": "saturday", "tues": "tuesday", "thurs": "thursday",
    ]) { $0[$1.name.prefix(3)] = $1.name }
}

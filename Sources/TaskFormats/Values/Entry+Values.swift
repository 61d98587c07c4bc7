import Platform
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

extension ImportBuilder {
    /// A rule that Rowan can't hold is kept as text in the notes.
    func setRepeat(of entry: inout Entry, to text: String, anchor: Day? = nil) {
        entry.task.repeatRule = RepeatRule(written: text, anchor: anchor ?? entry.task.due)
        guard entry.task.repeatRule == nil else { return }
        entry.addNote(tr("Repeat: %s", text))
        note(
            entry.line,
            tr("Rowan can’t repeat a task “%s”, so that is kept in the notes.", text.abridged))
    }

    func keepUnreadDue(_ text: String, in entry: inout Entry) {
        entry.addNote(tr("Due: %s", text))
        note(
            entry.line,
            tr("“%s” is not a real, unambiguous date, so it is kept in the notes.", text.abridged))
    }

    func noteDueInTitle(_ text: String, line: Int) {
        note(
            line,
            tr(
                "“%s” is not a clear date such as 2027-03-05, so it stays in the title.",
                text.abridged))
    }

    func noteStartDates(line: Int) {
        noteOnce(line, tr("Start and scheduled dates are not kept, here or below."))
    }
}

extension String {
    /// The words that start with `sign`, without it or the punctuation after them. A number is not a tag.
    func tags(marked sign: String) -> [String] {
        guard let mark = sign.utf8.first, utf8.contains(mark) else { return [] }
        return words.compactMap { word in
            let name: Substring? = word.after(sign)?.prefix {
                $0.isLetter || $0.isNumber || "-_/".contains($0)
            }
            return name?.contains(where: \.isLetter) == true ? name.map(String.init) : nil
        }
    }
}

/// A title from which tokens are being removed. Each removal leaves one space.
struct TitleText {
    private var finished: [String] = []
    var current: String = ""

    mutating func removeToken() {
        let piece: String = current.stripped
        if !piece.isEmpty { finished.append(piece) }
        current = ""
    }

    var text: String {
        (finished + [current.stripped]).joined(separator: " ").stripped.swapping("␤", for: "\n")
    }
}

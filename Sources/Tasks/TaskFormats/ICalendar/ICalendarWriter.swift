import CICal
import Platform
import TaskCore

enum ICalendarWriter {
    static func text(of document: TaskDocument, walk: TaskWalk) throws -> String {
        var text: String = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Rowan//Rowan Tasks//EN\r\n"
        if document.sections.count == 1 {
            text += property("X-WR-CALNAME", document.sections[0].name)
        }
        try walk.through(document) { task, section, _ in
            text += todo(task, section: section)
        }
        return text + "END:VCALENDAR\r\n"
    }

    private static func todo(_ task: TaskRecord, section: String) -> String {
        let modified: String = stamp(task.modified)
        var lines: [String] = [
            "BEGIN:VTODO", "UID:" + task.id.text, "DTSTAMP:" + modified,
            "CREATED:" + stamp(task.created), "LAST-MODIFIED:" + modified,
            task.isDone ? "STATUS:COMPLETED" : "STATUS:NEEDS-ACTION",
        ]
        if let completed = task.completed { lines.append("COMPLETED:" + stamp(completed)) }
        if let level = [Priority.high: 1, .medium: 5, .low: 9][task.priority] {
            lines.append("PRIORITY:\(level)")
        }
        if let due = task.due { lines.append("DUE;VALUE=DATE:" + compact(due.description)) }
        if let parent = task.parent { lines.append("RELATED-TO;RELTYPE=PARENT:" + parent.text) }
        if let rule = task.repeatRule {
            lines += repeatLines(rule, due: task.due ?? rule.anchor ?? task.created.localDay)
        }
        var text: String = lines.joined(separator: "\r\n") + "\r\n"
        text += property("SUMMARY", task.title) + property(TodoComponent.sectionProperty, section)
        if !task.notes.isEmpty { text += property("DESCRIPTION", task.notes) }
        if !task.tags.isEmpty {
            text += folded("CATEGORIES:" + task.tags.map(escaped).joined(separator: ",")) + "\r\n"
        }
        return text + "END:VTODO\r\n"
    }

    private static func repeatLines(_ rule: RepeatRule, due: Day) -> [String] {
        let standard: RepeatRule.StandardForm = rule.standardForm(due: due)
        var lines: [String] = ["DTSTART;VALUE=DATE:" + compact(standard.start.description)]
        if let rrule = standard.rrule { lines.append(folded("RRULE:" + rrule)) }
        if !standard.isLiteral {
            lines.append(folded(TodoRepeat.wordsProperty + ":" + escaped(rule.text)))
        }
        if let anchor = rule.anchor { lines.append("\(TodoRepeat.anchorProperty):\(anchor)") }
        if rule.fromCompletion { lines.append(TodoRepeat.fromCompletionProperty + ":TRUE") }
        return lines
    }

    private static func property(_ name: String, _ value: String) -> String {
        folded(name + ":" + escaped(value)) + "\r\n"
    }

    private static func escaped(_ text: String) -> String {
        // libical drops a carriage return, which would join the words around it.
        let value: OpaquePointer? = icalvalue_new_text(text.replacingLineBreaks(with: "\n"))
        defer { icalvalue_free(value) }
        return String(taking: icalvalue_as_ical_string_r(value)) ?? ""
    }

    /// At most 75 octets a line, and never inside a character.
    private static func folded(_ line: String) -> String {
        guard line.utf8.count > 75 else { return line }
        var result: String = ""
        var length: Int = 0
        for scalar in line.unicodeScalars {
            if length + scalar.utf8.count > 75 {
                result += "\r\n "
                length = 1
            }
            result.unicodeScalars.append(scalar)
            length += scalar.utf8.count
        }
        return result
    }

    private static func stamp(_ time: Timestamp) -> String { compact(time.iso.dropLast(5)) + "Z" }

    private static func compact(_ iso: some StringProtocol) -> String {
        String(decoding: iso.utf8.filter { !"-:".utf8.contains($0) }, as: UTF8.self)
    }
}

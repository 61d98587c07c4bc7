import Platform
import TaskCore

/// The emoji with which Obsidian Tasks puts dates, a priority and a repeat on a task's line.
enum EmojiFields {
    private enum Field: Equatable {
        case due, start, scheduled, created, completed, repeats
        case priority(Priority)

        init?(_ scalar: Unicode.Scalar) {
            switch scalar {
            case "📅": self = .due
            case "🛫": self = .start
            case "⏳": self = .scheduled
            case "➕": self = .created
            case "✅": self = .completed
            case "🔁": self = .repeats
            case "🔺", "⏫": self = .priority(.high)
            case "🔼": self = .priority(.medium)
            case "🔽", "⏬": self = .priority(.low)
            default: return nil
            }
        }
    }

    /// Sets the entry's title and fields. After a backslash, an emoji or an inline field is only text.
    static func read(_ text: String, into entry: inout Entry, builder: ImportBuilder) {
        var title: TitleText = TitleText()
        var rest: Substring.UnicodeScalarView = text[...].unicodeScalars
        let hasDue: Bool = rest.contains("📅")
        var own = OwnValues()
        while true {
            let plain: Substring.UnicodeScalarView = rest.prefix {
                $0 != "\\" && $0 != "[" && Field($0) == nil
            }
            title.current += Substring(plain)
            rest = rest[plain.endIndex...]
            guard let scalar = rest.popFirst() else { break }
            if scalar == "\\", rest.first.flatMap(Field.init) != nil || opensInlineField(rest) {
                title.current += String(rest.removeFirst())
            } else if scalar == "[", let (value, end) = InlineField(after: rest)?.content,
                hasDue || !value.needsDue, own.add(value)
            {
                title.removeToken()
                rest = rest[end...]
            } else if let field = Field(scalar),
                let end = readValue(field, from: rest, into: &entry, builder)
            {
                title.removeToken()
                rest = rest[end...]
            } else {
                title.current += String(scalar)
            }
        }
        entry.task.title = title.text
        own.apply(to: &entry, builder: builder)
    }

    /// A task's title and fields, in the order that Obsidian Tasks writes them.
    static func text(of task: TaskRecord) -> String {
        var line: String = ""
        let hasDigits: Bool = task.title.unicodeScalars.contains {
            $0.properties.numericType != nil
        }
        var rest: Substring.UnicodeScalarView = task.title.markingLineBreaks[...].unicodeScalars
        while let scalar = rest.popFirst() {
            if scalar == "[", InlineField(after: rest) != nil { line += "\\" }
            if let field = Field(scalar) {
                let needsDate: Bool = [.start, .scheduled, .created, .completed].contains(field)
                if !needsDate || hasDigits || line.utf8.last == .backslash { line += "\\" }
            }
            line.unicodeScalars.append(scalar)
        }
        // Obsidian Tasks looks for its own fields at the end of the line.
        line += InlineField.text(of: task)
        line += [.high: " ⏫", .medium: " 🔼", .low: " 🔽"][task.priority, default: ""]
        if let rule = task.repeatRule { line += " 🔁 " + rule.text }
        if let start = task.start { line += " 🛫 \(start)" }
        if let due = task.due { line += " 📅 \(due)" }
        if let completed = task.completed { line += " ✅ \(completed.localDay)" }
        return line
    }

    private static func opensInlineField(_ text: Substring.UnicodeScalarView) -> Bool {
        text.first == "[" && InlineField(after: text.dropFirst()) != nil
    }

    /// Where the field's value ends, or nil if it has none.
    private static func readValue(
        _ field: Field, from text: Substring.UnicodeScalarView, into entry: inout Entry,
        _ builder: ImportBuilder
    ) -> String.Index? {
        let start: Substring.UnicodeScalarView = text.drop { $0 == "\u{FE0F}" }
        if case .priority(let priority) = field {
            entry.task.priority = priority
            return start.startIndex
        }
        // Any emoji ends a value: Obsidian has more fields than these, such as 🆔 and 🏁.
        let value: Substring = Substring(
            start.prefix {
                $0.isASCII ? $0 != "#" && $0 != "^" && $0 != "[" : !$0.properties.isEmoji
            })
        if field == .repeats {
            guard !value.stripped.isEmpty else { return nil }
            builder.setRepeat(of: &entry, to: value.stripped)
            return value.endIndex
        }
        guard let (day, end) = leadingDate(in: value) else {
            if field == .due, !value.stripped.isEmpty {
                builder.noteDueInTitle(value.stripped, line: entry.line)
            }
            return nil
        }
        switch field {
        case .due:
            // A second, different date stays in the title.
            guard entry.task.due ?? day == day else { return nil }
            entry.task.due = day
        case .created: entry.task.created = builder.noon(of: day)
        case .completed: if entry.task.isDone { entry.task.completed = builder.noon(of: day) }
        case .start:
            guard entry.task.start ?? day == day else { return nil }
            entry.task.start = day
        default: builder.noteOnce(entry.line, tr("Scheduled dates are not kept, here or below."))
        }
        return end
    }

    private static func leadingDate(in text: Substring) -> (Day, String.Index)? {
        let words: [Substring] = Substring(text.unicodeScalars.prefix(60)).words
        for last in words.prefix(3) {
            let spelling: String = Substring(text.unicodeScalars[..<last.endIndex]).stripped
            if let day = WrittenDate.day(spelling) { return (day, last.endIndex) }
        }
        return nil
    }
}

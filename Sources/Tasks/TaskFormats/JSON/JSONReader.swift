import FoundationEssentials
import Platform
import TaskCore

/// Reads Rowan's export, and the plain array that `tasks list --json` prints.
struct JSONReader {
    let builder: ImportBuilder

    func read(_ text: SourceText) throws {
        let decoder: JSONDecoder = JSONDecoder()

        var entries: JSONEntries = JSONEntries(text)
        try builder.count(entries.lazy.filter { $0.array.isEmpty || $0.array == "tasks" })
        while let entry = entries.next() {
            try builder.reach(entry.bytes.startIndex)
            guard ["", "tasks", "sections"].contains(entry.array) else { continue }
            let data: Data = Data(String(fileBytes: entry.bytes).utf8)
            guard let fields = try? decoder.decode(JSONFields.self, from: data) else {
                try builder.skip(
                    entry.line, tr("Skipped an entry that is not a valid JSON object."))
                continue
            }
            for key in fields.unreadable.map(\.rawValue).sorted() {
                builder.note(
                    entry.line, tr("The value of “%s” has the wrong type, and is left out.", key))
            }
            if entry.array == "sections" {
                try builder.add(section(from: fields), line: entry.line)
            } else {
                try builder.add(task(from: fields, line: entry.line))
            }
        }
        if let version = entries.version, version > JSONWriter.version, !builder.entries.isEmpty {
            throw ImportError.newerVersion(version)
        }
        if !entries.isBalanced {
            builder.note(
                entries.line,
                tr(
                    "The brackets don’t match: the file is cut short or damaged, and tasks may be missing."
                ))
        }
    }

    private func section(from fields: JSONFields) -> SectionRecord {
        var section: SectionRecord = SectionRecord(
            id: fields[.id].flatMap(UUID.init(uuidString:)) ?? UUID(), name: fields[.name] ?? "",
            created: time(fields[.created]) ?? builder.now)
        section.modified = time(fields[.modified]) ?? builder.now
        return section
    }

    private func task(from fields: JSONFields, line: Int) -> Entry {
        var entry: Entry = builder.entry(line: line, title: fields[.title] ?? "")
        // A short id such as 1 means something only in its own file, and must not replace a task.
        func id(_ text: String) -> UUID {
            UUID(uuidString: text.stripped) ?? UUID(naming: builder.scope + text)
        }
        entry.task.id = fields[.id].map(id) ?? entry.task.id
        entry.task.parent = fields[.parent].map(id)
        entry.section = fields[.section] ?? ""
        entry.task.notes = fields[.notes] ?? ""
        entry.task.tags = fields.tags
        entry.task.created = time(fields[.created]) ?? builder.now
        entry.task.modified = time(fields[.modified]) ?? builder.now
        let completed: Timestamp? = time(fields[.completed])
        let state: String? = fields[.done] ?? (completed == nil ? fields[.completed] : "true")
        if let state, builder.completion(state, field: "done", line: line) != nil {
            entry.task.completed = completed ?? builder.now
        }
        entry.task.priority = builder.priority(fields[.priority] ?? "", line: line)
        if let due = fields[.due] {
            entry.task.due = WrittenDate.day(due)
            if entry.task.due == nil {
                builder.keepUnreadDue(due, in: &entry)
            } else if Day(iso: due) == nil {
                builder.noteTime(in: due, line: line)
            }
        }
        if let rule = fields[.repeat] {
            builder.setRepeat(of: &entry, to: rule)
            entry.task.repeatRule?.anchor = fields[.repeatAnchor].flatMap(WrittenDate.day)
        }
        return entry
    }

    private func time(_ text: String?) -> Timestamp? { text.flatMap(Timestamp.init(iso:)) }
}

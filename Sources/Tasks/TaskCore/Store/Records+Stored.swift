import Database
import FoundationEssentials
import Platform

extension TaskRecord: Stored {
    static let table: Table = Table(
        "tasks",
        columns: [
            "modified", "created", "position", "section", "parent", "completed", "priority", "due",
            "repeat", "anchor", "title", "tags", "notes",
        ])

    init(_ row: Row) {
        self.init(
            id: row.uuid(1), title: row.text(13), created: Timestamp(milliseconds: row.int(4)))
        modified = Timestamp(milliseconds: row.int(3))
        position = row.int(5)
        section = row.uuid(6)
        if !row.isNull(7) { parent = row.uuid(7) }
        completed = row.optionalInt(8).map(Timestamp.init(milliseconds:))
        priority = Priority(rawValue: row.int(9)) ?? .none
        let date: UnsafeRawBufferPointer = row.buffer(10)
        let rule: String = row.text(11)
        due = Day(isoBytes: date)
        if !rule.isEmpty {
            repeatRule = RepeatRule(stored: rule)
            repeatRule?.anchor = Day(isoBytes: row.buffer(12))
        }
        if !row.isNull(14) {
            tags = row.buffer(14).split(separator: 10).map { String(decoding: $0, as: UTF8.self) }
        }
        if let text = row.optionalText(15) { notes = text }
        // What another program wrote and Rowan can't read must outlast the task's next edit.
        if due == nil, !date.isEmpty { addNote(tr("Due: %s", row.text(10))) }
        if repeatRule == nil, !rule.isEmpty { addNote(tr("Repeat: %s", rule)) }
    }

    var values: [any Bindable] {
        [
            modified.milliseconds, created.milliseconds, position, section, parent,
            completed?.milliseconds, priority.rawValue, due?.description, repeatRule?.text,
            repeatRule?.anchor?.description, title,
            tags.isEmpty ? nil : tags.joined(separator: "\n"), notes.isEmpty ? nil : notes,
        ]
    }
}

extension SectionRecord: Stored {
    static let table: Table = Table(
        "sections", columns: ["modified", "created", "position", "name"])

    init(_ row: Row) {
        self.init(id: row.uuid(1), name: row.text(6), created: Timestamp(milliseconds: row.int(4)))
        modified = Timestamp(milliseconds: row.int(3))
        position = row.int(5)
    }

    var values: [any Bindable] { [modified.milliseconds, created.milliseconds, position, name] }
}

extension UUID: Bindable {
    package func bind(to parameter: Parameter) -> Int32 {
        withUnsafeBytes(of: uuid) { $0.bind(to: parameter) }
    }
}

extension Row {
    func uuid(_ column: Int32) -> UUID {
        let bytes: UnsafeRawBufferPointer = buffer(column)
        guard bytes.count == 16 else { return SectionRecord.inboxID }
        return UUID(uuid: bytes.loadUnaligned(as: uuid_t.self))
    }
}

import Database
import FoundationEssentials
import Platform

extension TaskRecord: Stored {
    /// In the order in which `table.select` gives them.
    enum Column: Int, TableColumn {
        case key, id, deleted, modified, created, position, section, parent, completed, priority
        case due, `repeat`, anchor, title, tags, notes
    }

    static let table = Table("tasks", columns: Column.self)

    init(_ row: Row) {
        let columns = Columns<Column>(row: row)
        self.init(
            id: columns.uuid(.id), title: columns.text(.title), created: columns.time(.created))
        modified = columns.time(.modified)
        position = columns.int(.position)
        section = columns.uuid(.section)
        if columns.has(.parent) { parent = columns.uuid(.parent) }
        if columns.has(.completed) { completed = columns.time(.completed) }
        priority = Priority(rawValue: columns.int(.priority)) ?? .none
        let date: UnsafeRawBufferPointer = columns.bytes(.due)
        let rule: String = columns.text(.repeat)
        due = Day(isoBytes: date)
        if !rule.isEmpty {
            repeatRule = RepeatRule(stored: rule)
            repeatRule?.anchor = Day(isoBytes: columns.bytes(.anchor))
        }
        if columns.has(.tags) {
            tags = columns.bytes(.tags).split(separator: UInt8(ascii: "\n"))
                .map { String(decoding: $0, as: UTF8.self) }
        }
        if columns.has(.notes) { notes = columns.text(.notes) }
        // What another program wrote and Rowan can't read must outlast the task's next edit.
        if due == nil, !date.isEmpty { addNote(tr("Due: %s", columns.text(.due))) }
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
    enum Column: Int, TableColumn { case key, id, deleted, modified, created, position, name }

    static let table = Table("sections", columns: Column.self)

    init(_ row: Row) {
        let columns = Columns<Column>(row: row)
        self.init(id: columns.uuid(.id), name: columns.text(.name), created: columns.time(.created))
        modified = columns.time(.modified)
        position = columns.int(.position)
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

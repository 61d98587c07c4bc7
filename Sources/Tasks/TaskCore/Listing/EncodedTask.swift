/// The keys of a task, a section, a list and a saved search in JSON.
package enum JSONKey: String, CodingKey {
    case id, name, title, section, done, priority, due, tags, notes, parent
    case `repeat`, repeatAnchor, created, modified, completed
    case list, dueTime, dueZone, start, reminders
    case listID = "listId"
    case reminderRules, occurrence, todayPosition, uid
    case colour, archived, open, account, query
}

/// A task as `tasks list --json` and the export write it. What it lacks is null, never left out.
package struct EncodedTask: Encodable {
    private let task: TaskRecord
    private let directory: Directory
    private let isWhole: Bool

    /// - Parameter isWhole: Whether to add all else that is stored, as the export does.
    package init(_ task: TaskRecord, in directory: Directory, isWhole: Bool = false) {
        self.task = task
        self.directory = directory
        self.isWhole = isWhole
    }

    package func encode(to encoder: any Encoder) throws {
        var fields: KeyedEncodingContainer<JSONKey> = encoder.container(keyedBy: JSONKey.self)
        // The general ways to encode an optional and an array are several times slower.
        func encode(_ text: String?, as key: JSONKey) throws {
            guard let text else { return try fields.encodeNil(forKey: key) }
            try fields.encode(text, forKey: key)
        }
        func encode(all texts: [String], as key: JSONKey) throws {
            var array: any UnkeyedEncodingContainer = fields.nestedUnkeyedContainer(forKey: key)
            for text in texts { try array.encode(text) }
        }
        let list: ListRecord = directory.list(holding: task.section)
        try encode(task.id.text, as: .id)
        try encode(task.title, as: .title)
        try encode(list.name, as: .list)
        try encode(directory.section(task.section)?.name ?? SectionRecord.inboxName, as: .section)
        try fields.encode(task.isDone, forKey: .done)
        try encode(task.priority.name, as: .priority)
        try encode(task.due?.description, as: .due)
        try encode(task.dueAt?.time?.description, as: .dueTime)
        try encode(task.dueAt?.zone?.name, as: .dueZone)
        try encode(task.start?.description, as: .start)
        try encode(
            all: task.reminderMoments.map { Due($0).description.replacing(" ", with: "T") },
            as: .reminders)
        try encode(all: task.tags, as: .tags)
        try encode(task.notes, as: .notes)
        try encode(task.parent?.text, as: .parent)
        try encode(task.repeatRule?.text, as: .repeat)
        try encode(task.created.iso, as: .created)
        try encode(task.completed?.iso, as: .completed)
        guard isWhole else { return }
        try encode(task.modified.iso, as: .modified)
        try encode(task.repeatRule?.anchor?.description, as: .repeatAnchor)
        try encode(list.id.text, as: .listID)
        try encode(all: task.reminders.map(\.description), as: .reminderRules)
        try encode(task.occurrence?.description, as: .occurrence)
        try fields.encode(task.todayPosition, forKey: .todayPosition)
        try encode(task.uid, as: .uid)
    }
}

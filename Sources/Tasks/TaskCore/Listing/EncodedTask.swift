/// The keys of a task and of a section in JSON.
package enum JSONKey: String, CodingKey {
    case id, name, title, section, done, priority, due, tags, notes, parent
    case `repeat`, repeatAnchor, created, modified, completed
}

/// A task as `tasks list --json` and the export write it. What it lacks is null, never left out.
package struct EncodedTask: Encodable {
    private let task: TaskRecord
    private let section: String
    private let isWhole: Bool

    /// - Parameter isWhole: Whether to add the times and the repeat's anchor, as the export does.
    package init(_ task: TaskRecord, section: String, isWhole: Bool = false) {
        self.task = task
        self.section = section
        self.isWhole = isWhole
    }

    package func encode(to encoder: any Encoder) throws {
        var fields: KeyedEncodingContainer<JSONKey> = encoder.container(keyedBy: JSONKey.self)
        // The general way to encode an optional is several times slower.
        func encode(_ text: String?, as key: JSONKey) throws {
            guard let text else { return try fields.encodeNil(forKey: key) }
            try fields.encode(text, forKey: key)
        }
        try encode(task.id.text, as: .id)
        try encode(task.title, as: .title)
        try encode(section, as: .section)
        try fields.encode(task.isDone, forKey: .done)
        try encode(task.priority.name, as: .priority)
        try encode(task.due?.description, as: .due)
        var tags: any UnkeyedEncodingContainer = fields.nestedUnkeyedContainer(forKey: .tags)
        for tag in task.tags { try tags.encode(tag) }
        try encode(task.notes, as: .notes)
        try encode(task.parent?.text, as: .parent)
        try encode(task.repeatRule?.text, as: .repeat)
        guard isWhole else { return }
        try encode(task.repeatRule?.anchor?.description, as: .repeatAnchor)
        try encode(task.created.iso, as: .created)
        try encode(task.modified.iso, as: .modified)
        try encode(task.completed?.iso, as: .completed)
    }
}

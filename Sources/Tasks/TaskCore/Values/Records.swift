import FoundationEssentials

/// All that is stored of one task.
package struct TaskRecord: Identifiable, Equatable, Sendable {
    package var id: UUID
    package var title: String
    package var notes: String = ""
    /// A subtask is always in its parent's section.
    package var section: UUID = SectionRecord.inboxID
    package var parent: UUID?
    /// Orders the tasks that share a section and a parent. The store assigns it.
    package var position: Int = 0
    package var priority: Priority = .none
    package var due: Day?
    package var repeatRule: RepeatRule? {
        get { if case .by(let rule) = repetition { rule } else { nil } }
        set { repetition = newValue.map(Repetition.by) ?? .never }
    }
    /// Without the `@`.
    package var tags: [String] = []
    package var created: Timestamp
    package var modified: Timestamp
    /// Nil while the task is open.
    package var completed: Timestamp?
    private var repetition: Repetition = .never

    /// Few tasks repeat, and a rule kept inline would make every record a third larger.
    private enum Repetition: Equatable {
        case never
        indirect case by(RepeatRule)
    }

    package init(id: UUID = UUID(), title: String, created: Timestamp = .now) {
        self.id = id
        self.title = title
        self.created = created
        modified = created
    }

    package var isDone: Bool { completed != nil }

    /// Adds a paragraph to the notes.
    package mutating func addNote(_ text: String) {
        if !text.isEmpty { notes += notes.isEmpty ? text : "\n\n" + text }
    }
}

/// All that is stored of one section. Names differ by more than letter case.
package struct SectionRecord: Identifiable, Equatable, Sendable {
    /// Inbox has the same id in every store, and can't be renamed or deleted.
    package static let inboxID: UUID = UUID(
        uuid: (0, 0, 0, 0, 0, 0, 0x40, 0, 0x80, 0, 0, 0, 0, 0, 0, 0))
    package static let inboxName: String = "Inbox"

    package var id: UUID
    package var name: String
    /// Orders the sections. The store assigns it.
    package var position: Int = 0
    package var created: Timestamp
    package var modified: Timestamp

    package init(id: UUID = UUID(), name: String, created: Timestamp = .now) {
        self.id = id
        self.name = name
        self.created = created
        modified = created
    }

    package var isInbox: Bool { id == SectionRecord.inboxID }
}

/// Sections and their tasks: what a store lists, and what it takes in bulk.
package struct TaskDocument: Equatable, Sendable {
    /// In the user's order.
    package var sections: [SectionRecord]
    /// From a store: by section in the user's order, with subtasks after their parent.
    package var tasks: [TaskRecord]

    package init(sections: [SectionRecord] = [], tasks: [TaskRecord] = []) {
        self.sections = sections
        self.tasks = tasks
    }
}

extension UUID {
    /// The form that users see: lower case, with hyphens.
    package var text: String { uuidString.lowercased() }
}

import FoundationEssentials

/// A part of a task that sync takes from one side or the other. The raw values are stored.
package enum TaskField: String, CaseIterable, Sendable {
    case title, notes, priority, completed, due, start, rule, anchor, tags, reminders, place, rank
}

/// All that travels of a task, spelled as the store spells it. Sync keeps these as JSON.
package struct TaskFields: Codable, Equatable, Sendable {
    package struct Place: Codable, Equatable, Sendable {
        package var list: UUID?
        /// A name, which is empty for the list's home section. Nil if nothing is said of it.
        package var section: String?
        /// The parent's UID.
        package var parent: String?

        package init(list: UUID? = nil, section: String? = nil, parent: String? = nil) {
            (self.list, self.section, self.parent) = (list, section, parent)
        }
    }

    package var title: String = ""
    package var notes: String = ""
    package var priority: Int = 0
    package var completed: Int?
    package var due: String?
    /// Part of the field `due`.
    package var occurrence: String?
    package var start: String?
    package var rule: String?
    package var anchor: String?
    package var tags: [String] = []
    package var reminders: [String] = []
    package var place = Place()
    /// Orders the tasks of one place.
    package var rank: Int?

    package init() {}

    package init(_ task: TaskRecord, place: Place, rank: Int?) {
        title = task.title
        notes = task.notes
        priority = task.priority.rawValue
        completed = task.completed?.milliseconds
        due = task.dueAt?.description
        // A completed repeat keeps it only in case it is reopened.
        occurrence = task.repeatRule == nil ? nil : task.occurrence?.description
        start = task.start?.description
        rule = task.repeatRule?.storedTexts.text
        anchor = task.repeatRule?.anchor?.description
        tags = task.tags
        reminders = task.reminders.map(\.description)
        self.place = place
        self.rank = rank
    }

    /// A task of no place that has these values.
    package var task: TaskRecord {
        var task = TaskRecord(title: title)
        apply(to: &task)
        return task
    }

    /// Sets all but the task's place and rank.
    package func apply(to task: inout TaskRecord) {
        if task.dueAt?.description != due { task.todayPosition = nil }
        task.title = title
        task.notes = notes
        task.priority = Priority(rawValue: priority) ?? .none
        task.completed = completed.map(Timestamp.init(milliseconds:))
        task.dueAt = due.flatMap { Due(text: $0) }
        if rule != nil { task.occurrence = occurrence.flatMap { Due(text: $0) } }
        task.start = start.flatMap { Day(iso: $0) }
        task.repeatRule = rule.flatMap(RepeatRule.init(stored:))
        task.repeatRule?.anchor = anchor.flatMap { Day(iso: $0) }
        task.tags = tags
        task.reminders = reminders.compactMap { Reminder(text: $0) }
    }

    package mutating func take(_ field: TaskField, from other: TaskFields) {
        switch field {
        case .title: title = other.title
        case .notes: notes = other.notes
        case .priority: priority = other.priority
        case .completed: completed = other.completed
        case .due: (due, occurrence) = (other.due, other.occurrence)
        case .start: start = other.start
        case .rule: rule = other.rule
        case .anchor: anchor = other.anchor
        case .tags: tags = other.tags
        case .reminders: reminders = other.reminders
        case .place: place = other.place
        case .rank: rank = other.rank
        }
    }

    package func differences(from other: TaskFields) -> Set<TaskField> {
        guard self != other else { return [] }
        return Set(
            TaskField.allCases.filter { field in
                var changed: TaskFields = self
                changed.take(field, from: other)
                return changed != self
            })
    }

    /// Whether both are due at once, if in different zones' words.
    package func isDueAlike(_ other: TaskFields) -> Bool {
        guard occurrence == other.occurrence else { return false }
        guard let own = due.flatMap({ Due(text: $0) }), own.zone != nil,
            let others = other.due.flatMap({ Due(text: $0) }), others.zone != nil
        else { return due == other.due }
        return own.moment == others.moment
    }
}

import Database
import FoundationEssentials
import Platform
import TaskCore

/// A field that was changed both here and elsewhere. The task has the value from here, and the
/// other is kept until the user chooses.
package struct Conflict: Equatable, Sendable, CustomStringConvertible {
    let key: Int
    package let task: UUID
    package let title: String
    package let field: TaskField
    /// The task as the server had it.
    let other: TaskFields
    /// The name of the list that it was in there, and the title of its parent.
    let otherPath: [String]
    /// The same of the task here.
    let own: TaskFields
    let ownPath: [String]

    package var fieldName: String {
        switch field {
        case .title: tr("Title")
        case .notes: tr("Notes")
        case .priority: tr("Priority")
        case .completed: tr("Status")
        case .due: tr("Due date")
        case .start: tr("Start")
        case .rule, .anchor: tr("Repeat")
        case .tags: tr("Tags")
        case .reminders: tr("Reminders")
        case .place, .rank: tr("List or section")
        }
    }

    package var otherValue: String { text(of: other, path: otherPath) }

    package var ownValue: String { text(of: own, path: ownPath) }

    package var description: String {
        tr(
            "“%s” was also changed elsewhere. %s there: %s", title.abridged, fieldName,
            String(otherValue.prefix(200)).singleLine)
    }

    /// Ends the conflict. Taking the other value is an edit like any other.
    package func resolve(takingOther: Bool, with editor: TaskEditor) throws {
        let database: Database = editor.sync.database
        try database.run("DELETE FROM sync_conflicts WHERE key = ?", [key])
        guard takingOther else { return }
        guard field != .place else { return try moveToOtherPlace(with: editor) }
        try editor.update([task]) { task in
            var fields = TaskFields(task, place: other.place, rank: nil)
            fields.take(field, from: other)
            if field == .rule { fields.take(.anchor, from: other) }
            fields.apply(to: &task)
        }
    }

    private func moveToOtherPlace(with editor: TaskEditor) throws {
        if let parent = try editor.sync.database.parent(in: other.place) {
            return try editor.move([task], to: .inside(parent.id))
        }
        guard let list = other.place.list else { throw TaskError.listGone }
        try editor.move(
            [task], to: .end(of: editor.sync.section(named: other.place.section ?? "", in: list)))
    }

    private func text(of fields: TaskFields, path: [String]) -> String {
        let text: String? =
            switch field {
            case .title: fields.title
            case .notes: fields.notes
            case .priority: Priority(rawValue: fields.priority)?.name
            case .completed: fields.completed == nil ? tr("open") : tr("done")
            case .due: fields.due
            case .start: fields.start
            case .rule, .anchor: fields.rule
            case .tags: Tags.text(fields.tags)
            case .reminders: fields.reminders.joined(separator: ", ")
            case .place, .rank: path.joined(separator: " / ")
            }
        return text?.isEmpty == false ? text ?? "" : tr("none")
    }
}

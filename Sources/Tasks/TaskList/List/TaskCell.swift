import GtkCollection
import Platform
import TaskCore

/// One task: its check box, title and priority, and a line of whatever else it has.
final class TaskCell: CollectionViewCell, ConfigurableCell {
    /// Three lines never hold more, and laying out the rest would only take time.
    static let mostCharacters: Int = 500

    /// Looks up what a row shows.
    var content: (TaskRow) -> RowContent? = { _ in nil }
    let check: CheckButton = CheckButton()
    let title: EditableLabel = EditableLabel()

    private let priority: Label = Label()
    private let badges: BadgeRow = BadgeRow()
    private let row: Box = Box(.horizontal, spacing: 10)
    private var shownPriority: Priority = .none
    private var indent: Int = 0

    override func makeContent() -> Widget {
        check.verticalAlignment = .start
        check.canFocus = false
        title.label.limitLines(to: 3)
        title.label.setStyleClass("task-title")
        title.expandsHorizontally = true
        title.label.expandsHorizontally = true
        priority.shortening = .never
        priority.verticalAlignment = .start
        priority.setStyleClass("priority")
        // The badges run on under the priority: a narrow window has no room to spare.
        let firstLine: Box = Box(.horizontal, spacing: 10, [title, priority])
        for part in [check, Box(.vertical, spacing: 2, [firstLine, badges.widget])] {
            row.append(part)
        }
        row.setStyleClass("task")
        return row
    }

    func configure(_ item: TaskRow, at indexPath: IndexPath) {
        guard let shown = content(item) else { return }
        let task: TaskRecord = shown.task
        let text: String = String(task.title.prefix(Self.mostCharacters)).singleLine
        title.label.text = text
        check.isChecked = task.isDone
        check.accessibleName = text
        row.setStyleClass("done", task.isDone)
        if task.priority != shownPriority {
            row.setStyleClass(shownPriority.name, false)
            row.setStyleClass(task.priority.name)
            shownPriority = task.priority
            priority.text = task.priority.title
            priority.accessibleName = task.priority.longTitle
        }
        priority.isVisible = task.priority != .none
        badges.show(TaskCell.badges(for: shown))
        // Deep levels take less room each, so that the deepest still fits a narrow window.
        let wanted: Int =
            min(shown.depth, 3) * 28 + max(0, min(shown.depth, 8) - 3) * 8 + max(0, shown.depth - 8)
            * 2
        if exchange(&indent, with: wanted) != wanted { check.setMargin(start: wanted) }
    }

    override func prepareForReuse() {
        super.prepareForReuse()
        title.endEditing()
    }

    private static func badges(for shown: RowContent) -> [Badge] {
        var badges: [Badge] = Badge.schedule(of: shown.task, today: shown.today)
        if shown.subtasks > 0 {
            badges.append(
                Badge(icon: Icon.subtasks, text: tr("%d/%d", shown.doneSubtasks, shown.subtasks)))
        }
        if !shown.task.notes.isEmpty { badges.append(Badge(icon: Icon.notes, text: "")) }
        let path: [String] = [shown.sectionName, shown.parentTitle].compactMap { $0?.abridged }
        if !path.isEmpty {
            badges.append(Badge(icon: Icon.section, text: path.joined(separator: " › ")))
        }
        return badges + Badge.tags(of: shown.task)
    }
}

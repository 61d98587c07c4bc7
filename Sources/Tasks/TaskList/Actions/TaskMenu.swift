import GtkCollection
import Platform
import TaskCore

/// The names and keys of the actions on tasks, for the context menu and the keyboard alike.
///
/// A key acts on what has the focus: a new task's draft, or the selection in the list or the
/// details. A selection that is out of sight is scrolled to, and not changed.
@MainActor
final class TaskMenu {
    private let edits: EditRunner
    private let tasks: TaskActions
    private let list: TaskListView
    private let details: DetailsHost
    private let pickers: TaskPickers

    init(
        edits: EditRunner, tasks: TaskActions, list: TaskListView, details: DetailsHost,
        pickers: TaskPickers
    ) {
        self.edits = edits
        self.tasks = tasks
        self.list = list
        self.details = details
        self.pickers = pickers
    }

    var menu: Menu {
        Menu(
            opening,
            [
                Submenu(tr("Priority"), tasks.priorityMenu()), Submenu(tr("Date"), Menu(dates)),
                Submenu(tr("Move"), Menu(steps)), toSection,
            ], closing)
    }

    /// Only the rows take Space; a button in the details needs it for itself.
    var spaceKey: Action {
        toggleDone("space").when { [weak self] in
            self?.selectionHasFocus == true && self?.list.rowsTakeKeys == true
        }
    }

    var opening: [Action] {
        [
            toggleDone("<Control>d"),
            onSelection(tr("Rename"), "F2", changes: false) { $0.rename() },
            onSelection(tr("Edit Details"), "<Control>i", changes: false) {
                $0.details.open(focusing: \.title)
            },
            onSelection(tr("Add Subtask"), "<Control>Return", changes: false) {
                $0.details.open(focusing: \.subtask.entry)
            },
        ]
    }

    var priorities: [Action] {
        Priority.allCases.map { priority in
            onTarget(priority.longTitle, priority.shortcut) { $1.setPriority(priority) }
        }
    }

    var dates: [Action] {
        [
            onTarget(tr("Due Today"), "<Alt>t") { $1.setDue($0.tasks.today) },
            onTarget(tr("Due Tomorrow"), "<Alt>m") { $1.setDue($0.tasks.today.adding(days: 1)) },
            onTarget(tr("Pick a Date…"), "<Alt>d") {
                $0.pickers.pickDate(for: $1, at: $0.anchor(inDetails: \.date))
            },
            onTarget(tr("No Date"), "<Alt>n") { $1.setDue(nil) },
            onTarget(tr("Repeat…"), "<Alt>r") {
                $0.pickers.pickRepeat(for: $1, at: $0.anchor(inDetails: \.repeats))
            },
        ]
    }

    var steps: [Action] {
        let (inward, outward): (String, String) =
            list.view.isRightToLeft ? ("Left", "Right") : ("Right", "Left")
        return [
            onSelection(tr("Move Up"), "<Alt>Up") { $0.tasks.move(.up) },
            onSelection(tr("Move Down"), "<Alt>Down") { $0.tasks.move(.down) },
            onSelection(tr("Indent"), "<Alt>" + inward, "<Control>bracketright") {
                $0.tasks.move(.indent)
            },
            onSelection(tr("Outdent"), "<Alt>" + outward, "<Control>bracketleft") {
                $0.tasks.move(.outdent)
            },
        ]
    }

    var toSection: Action {
        onTarget(tr("Move to Section…"), "<Alt>s") {
            $0.pickers.pickSection(for: $1, at: $0.anchor(inDetails: \.section))
        }
    }

    var closing: [Action] {
        [
            onSelection(tr("Copy Title"), "<Control>c", changes: false) { $0.tasks.copy() },
            onSelection(tr("Delete"), "Delete", "KP_Delete") { $0.tasks.delete() }.oncePerPress(),
        ]
    }

    private var focusedDraft: QuickAddBar? { list.view.focused(QuickAddBar.self) }

    private var selectionHasFocus: Bool {
        focusedDraft == nil && (list.rowsTakeKeys || details.hasFocus)
            && !list.view.selectedRanges.isEmpty
    }

    private var hasTarget: Bool {
        let isRenamingTask: Bool =
            list.view.focused(EditableLabel.self) != nil && list.focusedGroup == nil
        return focusedDraft != nil || selectionHasFocus || isRenamingTask
    }

    private func toggleDone(_ shortcut: String) -> Action {
        onSelection(tr("Complete or Reopen"), shortcut) { $0.tasks.toggleDone() }.oncePerPress()
    }

    private func onSelection(
        _ title: String, _ shortcuts: String..., changes: Bool = true,
        run: @escaping (TaskMenu) -> Void
    ) -> Action {
        Action(title, shortcuts: shortcuts) { [weak self] in
            if let self, !changes || bringSelectionIntoSight() { run(self) }
        }
        .when { [weak self] in self?.selectionHasFocus == true }
    }

    private func onTarget(
        _ title: String, _ shortcut: String, run: @escaping (TaskMenu, any TaskTarget) -> Void
    ) -> Action {
        Action(title, shortcuts: [shortcut]) { [weak self] in
            guard let self else { return }
            if let focusedDraft { return run(self, focusedDraft) }
            if bringSelectionIntoSight() { run(self, tasks) }
        }
        .when { [weak self] in self?.hasTarget == true }
    }

    /// True if it was in sight already.
    private func bringSelectionIntoSight() -> Bool {
        if details.hasFocus || list.showsSelection { return true }
        list.revealSelection()
        edits.sayThatItWasOutOfSight()
        return false
    }

    /// What a picker points at: the draft's field, the line of the details, or the task's row.
    private func anchor(inDetails row: KeyPath<DetailsPane, ValueRow>) -> Widget {
        if let focusedDraft { return focusedDraft.entry }
        if details.isOpen, let pane = details.pane { return pane[keyPath: row].button }
        return list.firstSelectedCell?.title ?? list.view
    }

    private func rename() {
        if details.hasFocus { details.open(focusing: \.title) } else { tasks.rename() }
    }
}

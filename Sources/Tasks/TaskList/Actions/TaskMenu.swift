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
    private let navigator: Navigator

    init(
        edits: EditRunner, tasks: TaskActions, list: TaskListView, details: DetailsHost,
        pickers: TaskPickers, navigator: Navigator
    ) {
        self.navigator = navigator
        self.edits = edits
        self.tasks = tasks
        self.list = list
        self.details = details
        self.pickers = pickers
    }

    var menu: Menu {
        guard !isInTrash else { return Menu([inTrash[0], closing[0]], [inTrash[1]]) }
        return Menu(
            opening + elsewhere.filter { $0.condition?() == true },
            [
                Submenu(tr("Priority"), tasks.priorityMenu()),
                Submenu(tr("Date"), Menu(dates, timing)),
                Submenu(tr("Move"), Menu(steps, columnSteps.filter { $0.condition?() == true })),
                toSection,
            ], closing)
    }

    var inTrash: [Action] {
        [
            Action(tr("Put Back"), shortcuts: ["<Control>d", "space"]) { [weak self] in
                if let self, bringSelectionIntoSight() { tasks.putBack() }
            },
            Action(tr("Delete for Good"), shortcuts: ["Delete", "KP_Delete"]) { [weak self] in
                if let self, bringSelectionIntoSight() { tasks.deleteForGood() }
            },
        ].map { action in
            action.oncePerPress().when { [weak self] in
                self?.isInTrash == true && self?.selectionHasFocus == true
                    && self?.list.rowsTakeKeys == true
            }
        }
    }

    /// The ways from a task to somewhere else.
    var elsewhere: [Action] {
        [
            onSelection(tr("Show in Its List"), "<Control>j", changes: false) { menu in
                if let task = menu.tasks.task { menu.navigator.goToList(of: task) }
            } only: {
                $0.edits.model.options.shownPlace?.listID == nil
            },
            onSelection(tr("Open Link"), "<Alt>l", changes: false) { menu in
                if let link = menu.tasks.link { menu.edits.open(link: link) }
            } only: {
                $0.tasks.link != nil
            },
        ]
    }

    /// Only the rows take Space; a button in the details needs it for itself.
    var spaceKey: Action {
        toggleDone("space").when { [weak self] in
            self?.selectionHasFocus == true && self?.list.rowsTakeKeys == true
                && self?.isInTrash == false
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
            onTarget(tr("Due Today"), "<Alt>t") { $1.setDue(DateChoice(.day($0.tasks.today))) },
            onTarget(tr("Due Tomorrow"), "<Alt>m") {
                $1.setDue(DateChoice(.day($0.tasks.today.adding(days: 1))))
            },
            onTarget(tr("Due Next Week"), "<Alt>w") {
                $1.setDue(DateChoice(.day($0.tasks.today.next(.monday))))
            },
            onTarget(tr("Pick a Date…"), "<Alt>d") {
                $0.pickers.pickDate(for: $1, at: $0.anchor(inDetails: \.date))
            },
            onTarget(tr("No Date"), "<Alt>n") { $1.setDue(DateChoice(.noDate)) },
        ]
    }

    var timing: [Action] {
        [
            onTarget(tr("Start…"), "<Alt>b") {
                $0.pickers.pickStart(for: $1, at: $0.anchor(inDetails: \.start))
            },
            onTarget(tr("Remind…"), "<Alt>a") {
                $0.pickers.pickReminder(for: $1, at: $0.anchor(inDetails: \.reminders))
            },
            onTarget(tr("Repeat…"), "<Alt>r") {
                $0.pickers.pickRepeat(for: $1, at: $0.anchor(inDetails: \.repeats))
            },
            onSelection(tr("Skip This Occurrence"), "<Alt>k") {
                $0.tasks.skip()
            } only: {
                $0.tasks.task?.repeatRule != nil
            },
        ]
    }

    /// On a board, these have the arrows that otherwise indent.
    var columnSteps: [Action] {
        let (forward, back): (String, String) = arrows
        let isBoard: (TaskMenu) -> Bool = { $0.edits.model.options.showsBoard }
        return [
            onSelection(
                tr("Move to Previous Column"), "<Alt>" + back, run: { $0.tasks.move(.back) },
                only: isBoard),
            onSelection(
                tr("Move to Next Column"), "<Alt>" + forward, run: { $0.tasks.move(.forward) },
                only: isBoard),
        ]
    }

    var steps: [Action] {
        let (inward, outward): (String, String) = arrows
        return [
            onSelection(tr("Move Up"), "<Alt>Up") { $0.tasks.move(.up) },
            onSelection(tr("Move Down"), "<Alt>Down") { $0.tasks.move(.down) },
            onSelection(tr("Indent"), "<Control>bracketright", "<Alt>" + inward) {
                $0.tasks.move(.indent)
            },
            onSelection(tr("Outdent"), "<Control>bracketleft", "<Alt>" + outward) {
                $0.tasks.move(.outdent)
            },
        ]
    }

    var toSection: Action {
        onTarget(tr("Move to List or Section…"), "<Alt>s") {
            $0.pickers.pickSection(for: $1, at: $0.anchor(inDetails: \.section))
        }
    }

    var closing: [Action] {
        [
            onSelection(tr("Copy Title"), "<Control>c", changes: false) { $0.tasks.copy() }
                .when { [weak self] in self?.selectionHasFocus == true },
            onSelection(tr("Delete"), "Delete", "KP_Delete") { $0.tasks.delete() }.oncePerPress(),
        ]
    }

    private var isInTrash: Bool { navigator.place == .trash }

    private var arrows: (forward: String, back: String) {
        list.widget.isRightToLeft ? ("Left", "Right") : ("Right", "Left")
    }

    private var focusedDraft: QuickAddBar? { list.view.focused(QuickAddBar.self) }

    private var selectionHasFocus: Bool {
        focusedDraft == nil && (list.rowsTakeKeys || details.hasFocus)
            && !list.view.selectedRanges.isEmpty
    }

    private var hasTarget: Bool {
        let isRenamingTask: Bool =
            list.view.focused(EditableLabel.self) != nil && list.focusedGroup == nil
        return focusedDraft != nil || (selectionHasFocus && !isInTrash) || isRenamingTask
    }

    private func toggleDone(_ shortcut: String) -> Action {
        onSelection(tr("Complete or Reopen"), shortcut) { $0.tasks.toggleDone() }.oncePerPress()
    }

    private func onSelection(
        _ title: String, _ shortcuts: String..., changes: Bool = true,
        run: @escaping (TaskMenu) -> Void, only: @escaping (TaskMenu) -> Bool = { _ in true }
    ) -> Action {
        Action(title, shortcuts: shortcuts) { [weak self] in
            if let self, !changes || bringSelectionIntoSight() { run(self) }
        }
        .when { [weak self] in
            self.map { $0.selectionHasFocus && !$0.isInTrash && only($0) } == true
        }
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

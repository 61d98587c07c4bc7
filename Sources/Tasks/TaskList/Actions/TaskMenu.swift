import GtkWidgets
import Platform
import TaskCore
import WindowKit

/// The names and keys of the actions on tasks, for the context menu and the keyboard alike.
@MainActor
final class TaskMenu {
    private let tasks: TaskActions
    private let editing: [Action]
    private let dates: [Action]
    private let moves: [Action]
    private let closing: [Action]

    init(_ tasks: TaskActions, list: TaskListView, details: DetailsHost, window: AppWindow) {
        self.tasks = tasks
        func action(_ title: String, _ shortcuts: String..., run: @escaping () -> Void) -> Action {
            Action(title, shortcuts: shortcuts) {
                if !list.view.selectedIndexPaths.isEmpty { run() }
            }
        }
        let (inward, outward): (String, String) =
            window.isRightToLeft ? ("Left", "Right") : ("Right", "Left")
        editing = [
            action(tr("Complete or Reopen"), "<Control>d", run: tasks.toggleDone),
            action(tr("Rename"), "F2") {
                if list.view.isOnScreen { tasks.rename() } else { details.open(focusing: \.title) }
            },
            action(tr("Edit Details"), "<Control>i") { details.open(focusing: \.title) },
            action(tr("Add Subtask"), "<Control>Return") {
                details.open(focusing: \.subtask.entry)
            },
        ]
        dates = [
            action(tr("Due Today"), "<Alt>t") { tasks.setDue(tasks.today) },
            action(tr("Due Tomorrow"), "<Alt>m") { tasks.setDue(tasks.today.adding(days: 1)) },
            action(tr("Pick a Date…"), "<Alt>d") { details.press(\.date.button) },
            action(tr("No Date"), "<Alt>n") { tasks.setDue(nil) },
            action(tr("Repeat…"), "<Alt>r") { details.press(\.repeats.button) },
        ]
        moves = [
            action(tr("Move Up"), "<Alt>Up") { tasks.move(.up) },
            action(tr("Move Down"), "<Alt>Down") { tasks.move(.down) },
            action(tr("Indent"), "<Alt>" + inward, "<Control>bracketright") { tasks.move(.indent) },
            action(tr("Outdent"), "<Alt>" + outward, "<Control>bracketleft") {
                tasks.move(.outdent)
            },
        ]
        closing = [
            action(tr("Copy Title"), "<Control>c", run: tasks.copy),
            action(tr("Delete"), "Delete", "KP_Delete", run: tasks.delete),
        ]
        let toSection: Action = action(tr("Move to Section…"), "<Alt>s") {
            details.press(\.section.button)
        }
        let priorities: [Action] = Priority.allCases.map { priority in
            action(priority.longTitle, priority.shortcut) { tasks.setPriority(priority) }
        }
        window.listShortcut("space", tr("Complete or Reopen"), under: tr("Selected Tasks"))
        window.listShortcut("<Control>a", tr("Select All"), under: tr("Selected Tasks"))
        window.add(editing + closing, under: tr("Selected Tasks"))
        window.add(moves + [toSection], under: tr("Moving Tasks"))
        window.add(priorities + dates, under: tr("Priority and Date"))
    }

    var menu: Menu {
        Menu(
            editing,
            [
                Submenu(tr("Priority"), tasks.priorityMenu()), Submenu(tr("Date"), Menu(dates)),
                Submenu(tr("Section"), tasks.sectionMenu()), Submenu(tr("Move"), Menu(moves)),
            ], closing)
    }
}

import FoundationEssentials
import GtkCollection
import Platform
import TaskCore

/// What can be done to the selected tasks.
@MainActor
final class TaskActions {
    private let editing: Editing
    private let list: TaskListView

    init(editing: Editing, list: TaskListView) { (self.editing, self.list) = (editing, list) }

    var today: Day { editing.model.options.today }

    private var ids: [UUID] { list.selectedTasks.map(\.id) }

    /// Completes the selection, or reopens it if all of it is done.
    func toggleDone() {
        let tasks: [TaskRecord] = list.selectedTasks
        list.keepingSelection {
            editing.setDone(tasks.map(\.id), !tasks.allSatisfy(\.isDone), then: $0)
        }
    }

    func delete() {
        let ids: [UUID] = ids
        list.keepingSelection { finish in
            editing.perform(announcing: true) {
                try $0.remove(ids)
            } then: { _ in
                finish()
            }
        }
    }

    func setPriority(_ priority: Priority) { update { $0.priority = priority } }

    func setDue(_ day: Day?) { update { $0.reschedule(to: day) } }

    func setRepeat(_ rule: RepeatRule?) { update { [today] in $0.setRepeat(rule, today: today) } }

    func move(_ direction: Rearrangement.Direction) {
        let plan: Rearrangement = Rearrangement(
            moving: list.selectedPositions, direction, on: editing.model)
        editing.perform(plan.apply, then: follow())
    }

    func move(toSection section: UUID) {
        let ids: [UUID] = ids
        editing.perform(
            announcing: true, { try $0.move(ids, to: .end(of: section)) }, then: follow())
    }

    func copy() {
        let titles: [String] = list.selectedTasks.map(\.title.singleLine)
        if !titles.isEmpty { Clipboard.copy(text: titles.joined(separator: "\n")) }
    }

    /// Edits the title of the task under the cursor, in its row.
    func rename() {
        if let task: TaskRecord = list.cursorTask { rename(task.id, from: task.title) }
    }

    func priorityMenu() -> Menu {
        let current: Set<Priority> = Set(list.selectedTasks.map(\.priority))
        return Menu(
            Priority.allCases.map { priority in
                Action(
                    priority.title, shortcuts: [priority.shortcut], kind: .choice,
                    isOn: current == [priority]
                ) {
                    self.setPriority(priority)
                }
            })
    }

    func sectionMenu() -> Menu {
        let current: Set<UUID> = Set(list.selectedTasks.map(\.section))
        return Menu(
            editing.model.tree.sections.map { section in
                Action(section.name, kind: .choice, isOn: current == [section.id]) {
                    if current != [section.id] { self.move(toSection: section.id) }
                }
            })
    }

    private func rename(_ id: UUID, from text: String) {
        list.reveal(id)
        list.cell(for: id)?.title.rename(text, name: tr("Title"), in: list, editing: editing) {
            editor, typed in
            try editor.update([id]) { $0.title = typed }
        } retry: { [weak self] in
            self?.rename(id, from: $0)
        }
    }

    private func update(_ change: @escaping @Sendable (inout TaskRecord) -> Void) {
        let ids: [UUID] = ids
        editing.perform({ try $0.update(ids, change) }, then: follow())
    }

    /// Keeps the task under the cursor in view through an edit that may move it.
    private func follow() -> @MainActor (()?) -> Void {
        let task: TaskRecord? = list.cursorTask
        return { [list] _ in if let task { list.reveal(task.id) } }
    }
}

extension Priority {
    /// The numbers are those of quick add's `!1`, `!2` and `!3`.
    var shortcut: String { "<Alt>" + (self == .none ? "0" : String(4 - rawValue)) }
}

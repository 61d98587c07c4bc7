import FoundationEssentials
import GtkCollection
import Platform
import TaskCore

/// What can be done to the selected tasks.
@MainActor
final class TaskActions: TaskTarget {
    private let edits: EditRunner
    private let list: TaskListView

    init(edits: EditRunner, list: TaskListView) {
        self.edits = edits
        self.list = list
    }

    var today: Day { edits.model.options.today }

    var due: Day? { list.selectedTasks.first?.due }

    var repeatRule: RepeatRule? { list.selectedTasks.first?.repeatRule }

    /// The section, if all of the selection is in one.
    var section: SectionRecord? {
        let sections = Set(list.selectedTasks.map(\.section))
        return sections.count == 1 ? sections.first.flatMap(edits.model.tree.section) : nil
    }

    private var ids: [UUID] { list.selectedTasks.map(\.id) }

    /// Completes the selection, or reopens it if all of it is done.
    func toggleDone() {
        let tasks: [TaskRecord] = list.selectedTasks
        list.keepingSelection {
            edits.setDone(tasks.map(\.id), !tasks.allSatisfy(\.isDone), then: $0)
        }
    }

    func delete() {
        let ids: [UUID] = ids
        list.keepingSelection { finish in
            edits.perform(announcing: true) {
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
            moving: list.selectedPositions, direction, on: edits.model)
        edits.perform(plan.apply, then: keepCursorInView())
    }

    func setSection(_ chosen: SectionRecord) {
        guard chosen.id != section?.id else { return }
        let ids: [UUID] = ids
        edits.perform(
            announcing: true, { try $0.move(ids, to: .end(of: chosen.id)) },
            then: keepCursorInView())
    }

    func copy() {
        let titles: [String] = list.selectedTasks.map(\.title.singleLine)
        if !titles.isEmpty { Clipboard.copy(text: titles.joined(separator: "\n")) }
    }

    /// Edits the title of the task under the cursor, in its row.
    func rename() {
        guard let task: TaskRecord = list.cursorTask, edits.requireIdle() else { return }
        rename(task.id, from: task.title)
    }

    func priorityMenu() -> Menu {
        let current: Set<Priority> = Set(list.selectedTasks.map(\.priority))
        return Menu(
            Priority.allCases.map { priority in
                Action(
                    priority.title, shortcuts: [priority.shortcut], kind: .choice,
                    isOn: current == [priority]
                ) { [weak self] in
                    self?.setPriority(priority)
                }
            })
    }

    private func rename(_ id: UUID, from text: String) {
        list.reveal(id)
        list.cell(for: id)?.title.rename(text, name: tr("Title"), in: list, edits: edits) {
            editor, typed in
            try editor.update([id]) { $0.title = typed }
        } retry: { [weak self] in
            self?.rename(id, from: $0)
        }
    }

    private func update(_ change: @escaping @Sendable (inout TaskRecord) -> Void) {
        let ids: [UUID] = ids
        edits.perform({ try $0.update(ids, change) }, then: keepCursorInView())
    }

    /// Keeps the task under the cursor in view through an edit that may move it.
    private func keepCursorInView() -> @MainActor (()?) -> Void {
        let task: TaskRecord? = list.cursorTask
        return { [list] _ in if let task { list.reveal(task.id) } }
    }
}

extension Priority {
    /// The numbers are those of quick add's `!1`, `!2` and `!3`.
    var shortcut: String { "<Alt>" + (self == .none ? "0" : String(4 - rawValue)) }
}

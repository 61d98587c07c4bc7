import FoundationEssentials
import GtkWidgets
import Platform
import TaskCore

/// Makes the fields that add tasks to the list, and adds what is typed in them.
@MainActor
final class TaskAdder {
    private let edits: EditRunner
    private let list: TaskListView
    private let navigator: Navigator
    private let transfer: TaskTransfer

    init(edits: EditRunner, list: TaskListView, navigator: Navigator, transfer: TaskTransfer) {
        self.edits = edits
        self.list = list
        self.navigator = navigator
        self.transfer = transfer
    }

    var pasteAction: Action {
        Action(tr("Paste as Tasks"), shortcuts: ["<Control>v"]) { [weak self] in self?.paste() }
            .oncePerPress().when { [weak navigator] in navigator?.place.isPast == false }
    }

    /// `group` says which section, priority or date a task gets unless its draft names one.
    func makeBar(placeholder: String, group: @escaping () -> GroupID) -> QuickAddBar {
        let bar = QuickAddBar(placeholder: placeholder, model: edits.model)
        bar.entry.onInsert { [weak transfer, weak bar] text in
            transfer?.offerPasted(text, into: group()) { bar?.text += text.singleLine }
                ?? false
        }
        bar.list = { [model = edits.model] in
            model.tree.directory.list(holding: model.homeSection(in: group())).id
        }
        bar.submitHandler = { [weak self] in self?.add($0, to: group(), then: $1) }
        return bar
    }

    /// Adds the clipboard's text at the cursor's group, a task for each line.
    private func paste() {
        let group: GroupID = list.currentGroup ?? .all
        Clipboard.readText { [weak self] text in
            guard let self, let text, !text.stripped.isEmpty,
                !transfer.offerPasted(text, into: group)
            else { return }
            var draft = TaskDraft()
            draft.text = text
            add(draft, to: group) { _ in }
        }
    }

    private func add(
        _ draft: TaskDraft, to group: GroupID, then finish: @escaping @MainActor (Bool) -> Void
    ) {
        let model: TaskListModel = edits.model
        let new: QuickAdd = draft.task(filedAs: model.filing(in: group), today: model.options.today)
        let section: UUID = model.homeSection(in: group)
        edits.perform {
            try $0.add(new, at: .end(of: section))
        } then: { [weak self, place = navigator.place] task in
            finish(task != nil)
            if let task, self?.navigator.place == place { self?.show(task, addedTo: group) }
        }
    }

    private func show(_ task: TaskRecord, addedTo group: GroupID) {
        let model: TaskListModel = edits.model
        if group == .all {
            if model.position(of: task.id) == nil { navigator.searchBar.isOpen = false }
            navigator.uncover(task)
            if list.reveal(task.id) { return }
        } else if model.group(of: task.id) == group, model.position(of: task.id) != nil {
            return list.revealFooter(of: group)
        }
        // It is elsewhere, and going there would take away the field that the user is typing in.
        let path: [String] = model.tree.directory.path(to: task.section)
        edits.say(
            tr(
                "Added “%s” to %s", task.title.abridged,
                path.map(\.abridged).joined(separator: " › ")),
            button: tr("Show")
        ) { [weak navigator] in navigator?.goToList(of: task) }
    }
}

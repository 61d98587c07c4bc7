import GtkWidgets
import Platform
import TaskCore

/// Makes the fields that add tasks to the list, and adds what is typed in them.
@MainActor
final class TaskAdder {
    private let edits: EditRunner
    private let list: TaskListView
    private let options: ViewActions
    private let transfer: TaskTransfer

    init(edits: EditRunner, list: TaskListView, options: ViewActions, transfer: TaskTransfer) {
        self.edits = edits
        self.list = list
        self.options = options
        self.transfer = transfer
    }

    var pasteAction: Action {
        Action(tr("Paste as Tasks"), shortcuts: ["<Control>v"]) { [weak self] in self?.paste() }
            .oncePerPress()
    }

    /// `group` says which section, priority or date a task gets unless its draft names one.
    func makeBar(placeholder: String, group: @escaping () -> GroupID) -> QuickAddBar {
        let bar = QuickAddBar(placeholder: placeholder, model: edits.model)
        bar.entry.onInsert { [weak transfer, weak bar] text in
            transfer?.offerPasted(text, into: group().sectionID) { bar?.text += text.singleLine }
                ?? false
        }
        bar.submitHandler = { [weak self] in self?.add($0, to: group(), then: $1) }
        return bar
    }

    /// Adds the clipboard's text at the cursor's group, a task for each line.
    private func paste() {
        let group: GroupID = list.currentGroup ?? .all
        Clipboard.readText { [weak self] text in
            guard let self, let text, !text.stripped.isEmpty,
                !transfer.offerPasted(text, into: group.sectionID)
            else { return }
            var draft = TaskDraft()
            draft.text = text
            add(draft, to: group) { _ in }
        }
    }

    private func add(
        _ draft: TaskDraft, to group: GroupID, then finish: @escaping @MainActor (Bool) -> Void
    ) {
        let new: QuickAdd = draft.task(in: group, today: edits.model.options.today)
        edits.perform {
            try $0.add(new, at: .end(of: group.sectionID ?? SectionRecord.inboxID))
        } then: { [weak self] task in
            finish(task != nil)
            if let task { self?.show(task, addedTo: group) }
        }
    }

    private func show(_ task: TaskRecord, addedTo group: GroupID) {
        if group == .all {
            options.uncover(task)
            list.reveal(task.id)
        } else if edits.model.group(of: task) == group {
            list.revealFooter(of: group)
        } else {
            // Scrolling to it would take away the footer that the user is typing in.
            edits.say(tr("Added “%s”", task.title.abridged))
        }
    }
}

import GtkWidgets
import Platform
import TaskCore

/// Makes the fields that add tasks to the list.
@MainActor
struct Adding {
    let editing: Editing
    let list: TaskListView
    let options: ViewActions
    let transfer: TaskTransfer

    /// `group` says which section, priority or date a task gets unless its text names one.
    func makeBar(placeholder: String, group: @escaping () -> GroupID) -> QuickAddBar {
        let bar: QuickAddBar = QuickAddBar(placeholder: placeholder, model: editing.model)
        bar.entry.onInsert { [weak bar] text in
            transfer.offerPasted(text, into: group().sectionID) { bar?.text += text.singleLine }
        }
        bar.submitHandler = { typed, finish in add(typed, to: group(), then: finish) }
        return bar
    }

    /// Adds the clipboard's text at the cursor's group, a task for each line.
    func paste() {
        let group: GroupID = list.currentGroup ?? .all
        Clipboard.readText { text in
            guard let text, !text.stripped.isEmpty,
                !transfer.offerPasted(text, into: group.sectionID)
            else { return }
            add(QuickAdd(text, today: editing.model.options.today), to: group) { _ in }
        }
    }

    private func add(
        _ typed: QuickAdd, to group: GroupID, then finish: @escaping @MainActor (Bool) -> Void
    ) {
        let placed: QuickAdd = typed.defaulting(to: group, today: editing.model.options.today)
        editing.perform {
            try $0.add(placed, at: .end(of: group.sectionID ?? SectionRecord.inboxID))
        } then: { task in
            finish(task != nil)
            guard let task else { return }
            if group == .all {
                options.uncover(task)
                list.reveal(task.id)
            } else if editing.model.group(of: task) == group {
                list.revealFooter(of: group)
            } else {
                // Scrolling to it would take away the footer that the user is typing in.
                editing.say(tr("Added “%s”", task.title.abridged))
            }
        }
    }
}

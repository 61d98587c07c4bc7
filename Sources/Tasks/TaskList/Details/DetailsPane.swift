import FoundationEssentials
import GtkWidgets
import Platform
import TaskCore

/// Every field of the selected task, or those that several selected tasks can share.
@MainActor
final class DetailsPane {
    let widget: Box = Box(.vertical)
    let closeButton: Button = Button(iconName: "window-close-symbolic", name: tr("Close Details"))
    let title: TextView = TextView(name: tr("Title"))
    let notes: TextView = TextView(name: tr("Notes"))
    let tags: Entry = Entry(placeholder: tr("Tags, separated by commas"))
    let subtask: QuickAddBar
    let date: ValueRow = ValueRow(tr("Due"), icon: Icon.date)
    let repeats: ValueRow = ValueRow(tr("Repeat"), icon: Icon.repeats)
    let priority: ValueRow
    let section: ValueRow

    private let editing: Editing
    private let heading: Label = Label()
    private let form: Box = Box(.vertical, spacing: 14)
    private let pickers: SchedulePickers
    private var singleTaskParts: [Widget] = []
    private var fields: (title: DraftField, notes: DraftField, tags: DraftField)
    private var tasks: [TaskRecord] = []

    init(editing: Editing, actions: TaskActions) {
        self.editing = editing
        subtask = QuickAddBar(placeholder: tr("Add a subtask"), model: editing.model)
        priority = ValueRow(
            tr("Priority"), icon: Icon.priority, button: MenuButton("", menu: actions.priorityMenu))
        section = ValueRow(
            tr("Section"), icon: Icon.section, button: MenuButton("", menu: actions.sectionMenu))
        pickers = SchedulePickers(
            dateButton: date.button, repeatButton: repeats.button, actions: actions)
        fields = (
            DraftField(line: title) { text, ids, finish in
                // A field emptied and left alone is no request for a task without a title.
                if text.stripped.isEmpty { return finish(true) }
                editing.perform {
                    try $0.update(ids) { $0.title = text }
                } then: {
                    finish($0 != nil)
                }
            },
            DraftField(notes) { text, ids, finish in
                editing.perform {
                    try $0.update(ids) { $0.notes = text }
                } then: {
                    finish($0 != nil)
                }
            },
            DraftField(tags) { text, ids, finish in
                let old: [String] = Tags.shared(by: ids.compactMap(editing.model.tree.task))
                editing.perform {
                    try $0.update(ids) {
                        $0.tags = Tags.replacing(old, with: Tags.read(text), in: $0.tags)
                    }
                } then: {
                    finish($0 != nil)
                }
            }
        )
        date.button.clickHandler = { [weak self] in
            self?.pickers.pickDate(from: self?.tasks.first?.due)
        }
        repeats.button.clickHandler = { [weak self] in
            self?.pickers.pickRepeat(from: self?.tasks.first?.repeatRule)
        }
        subtask.submitHandler = { [weak self] typed, finish in
            guard let parent = self?.tasks.first?.id else { return finish(false) }
            editing.perform {
                try $0.add(typed, at: .inside(parent))
            } then: {
                finish($0 != nil)
            }
        }
        layOut()
    }

    func show(_ selected: [TaskRecord]) {
        tasks = selected
        let one: TaskRecord? = tasks.count == 1 ? tasks[0] : nil
        heading.text =
            tasks.isEmpty
            ? tr("No task selected")
            : one != nil ? tr("Details") : trn("%d task selected", "%d tasks selected", tasks.count)
        form.isEnabled = !tasks.isEmpty
        for part in singleTaskParts { part.isVisible = showsOneTask }

        func show<Value: Equatable>(
            _ row: ValueRow, _ value: (TaskRecord) -> Value, _ text: (Value) -> String?
        ) {
            let first: Value? = tasks.first.map(value)
            guard tasks.allSatisfy({ value($0) == first }) else {
                return row.show(tr("Various"), isSet: false)
            }
            let shown: String? = first.flatMap(text)
            row.show(shown ?? tr("None"), isSet: shown != nil)
        }
        show(date, \.due) { $0?.fullName }
        show(repeats, \.repeatRule?.title) { $0 }
        show(priority, \.priority) { $0 == .none ? nil : $0.title }
        show(section, \.section) { editing.model.tree.section($0)?.name.abridged }

        // Last, as moving on from a task stores its typing, which brings a newer call of this.
        let ids: [UUID] = tasks.map(\.id)
        fields.title.show(one?.title ?? "", for: ids)
        fields.notes.show(one?.notes ?? "", for: ids)
        fields.tags.show(Tags.text(Tags.shared(by: selected)), for: ids)
    }

    /// Whether the fields that only one task can fill are shown.
    var showsOneTask: Bool { tasks.count <= 1 }

    /// Stores whatever is being typed.
    func flush() { for field in [fields.title, fields.notes, fields.tags] { field.flush() } }

    /// A last try at text that could not be stored before, as on a disk that was full.
    func storeAllDrafts() {
        for field in [fields.title, fields.notes, fields.tags] { field.storeAll() }
    }

    private func layOut() {
        func captioned(_ text: String, _ field: Widget) -> Widget {
            let caption: Label = Label(text)
            caption.setStyleClass("field-caption")
            return Box(.vertical, spacing: 5, [caption, field])
        }
        heading.setStyleClass("heading")
        heading.expandsHorizontally = true
        closeButton.setStyleClass("flat")
        title.setStyleClass("heading")
        let values: Box = Box(.vertical, [date, repeats, priority, section].map(\.button))
        values.setStyleClass("values")
        let notesFrame: TextFrame = TextFrame(notes, scrolls: true)
        notesFrame.setMinimumSize(height: 110)
        notesFrame.expandsVertically = true
        let titleFrame: TextFrame = TextFrame(title, scrolls: false)
        let notesPart: Widget = captioned(tr("Notes"), notesFrame)
        singleTaskParts = [titleFrame, notesPart, subtask]
        for part in [titleFrame, values, captioned(tr("Tags"), tags), notesPart, subtask] {
            form.append(part)
        }
        form.setMargin(top: 2, bottom: 14, start: 14, end: 14)
        let top: Box = Box(.horizontal, [heading, closeButton])
        top.setMargin(top: 8, bottom: 6, start: 16, end: 8)
        let scroller: ScrolledWindow = ScrolledWindow(form)
        scroller.expandsVertically = true
        widget.append(top)
        widget.append(scroller)
        widget.setStyleClass("details")
    }
}

import GtkWidgets
import Platform
import TaskCore

/// A field for new tasks, which shows under itself what it has understood.
final class QuickAddBar: Box {
    let entry: Entry = Entry()
    /// Adds the task, and then says whether it was stored.
    var submitHandler: ((QuickAdd, _ finish: @escaping @MainActor (Bool) -> Void) -> Void)?
    let plainButton: ToggleButton = ToggleButton(tr("Keep as Text"))
    let badges: BadgeRow = BadgeRow()

    private let model: TaskListModel
    private let hint: Label
    private let preview: Revealer

    init(placeholder: String, model: TaskListModel) {
        self.model = model
        // GTK hides its own placeholder in a field that has the focus, as this one mostly does.
        hint = Label(placeholder)
        let field: Overlay = Overlay(entry)
        field.add(hint, passesInputThrough: true)
        let row: Box = Box(.horizontal, spacing: 6, [badges.widget, plainButton])
        preview = Revealer(row)
        super.init(.vertical, [field, preview])
        setStyleClass("quick-add")
        row.setStyleClass("preview")
        hint.setStyleClass("hint")
        entry.accessibleName = placeholder
        entry.setIcon(Icon.add)
        entry.onComposing { [weak self] in self?.hint.isVisible = !$0 && self?.text == "" }
        badges.widget.expandsHorizontally = true
        badges.widget.verticalAlignment = .center
        plainButton.verticalAlignment = .start
        plainButton.setStyleClass("flat")
        plainButton.focusesOnClick = false
        plainButton.tooltip = tr("Take everything that is typed as the title")
        plainButton.toggleHandler = { [weak self] _ in
            self?.showPreview()
            if self?.entry.hasFocus == false { self?.entry.focusAtEnd() }
        }
        entry.changeHandler = { [weak self] _ in self?.showPreview() }
        entry.submitHandler = { [weak self] text in self?.submit(text) }
    }

    var text: String {
        get { entry.text }
        set {
            entry.text = newValue
            showPreview()
        }
    }

    private func submit(_ typed: String) {
        guard !typed.stripped.isEmpty else { return }
        let isPlain: Bool = plainButton.isOn
        // Cleared at once, so that the next task can be typed while a slow disk stores this one.
        text = ""
        submitHandler?(
            isPlain ? QuickAdd(plain: typed) : QuickAdd(typed, today: model.options.today)
        ) {
            [weak self] isStored in
            guard let self, !isStored, !isDestroyed else { return }
            plainButton.isOn = isPlain
            text = text.isEmpty ? typed : typed + " " + text
            entry.focusAtEnd()
        }
    }

    private func showPreview() {
        hint.isVisible = text.isEmpty
        let typed: QuickAdd = QuickAdd(text, today: model.options.today)
        preview.isRevealed = typed.hasMarkers
        guard typed.hasMarkers else {
            plainButton.isOn = false
            return
        }
        if plainButton.isOn {
            return badges.show([Badge(text: tr("Everything is the title"))])
        }
        var found: [Badge] = typed.task.priority == .none ? [] : [.priority(typed.task.priority)]
        found += Badge.schedule(of: typed.task, today: model.options.today)
        if let name = typed.section {
            let known: SectionRecord? = QuickAdd.section(for: name, among: model.tree.sections)
            found.append(.section(known?.name ?? tr("%s (new)", name)))
        }
        badges.show(found + Badge.tags(of: typed.task))
    }
}

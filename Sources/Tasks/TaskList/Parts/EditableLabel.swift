import GtkWidgets

/// A label that can turn into a field. Enter or leaving the field keeps the text; Esc drops it.
final class EditableLabel: Box {
    /// Gets the new text, or nil, and whether a key ended the editing.
    typealias Ending = (_ text: String?, _ byKey: Bool) -> Void

    let label: Label
    private var entry: Entry?
    private var ending: Ending?

    init(_ label: Label = Label()) {
        self.label = label
        super.init(.horizontal, [label])
    }

    func beginEditing(_ text: String, name: String, then ending: @escaping Ending) {
        endEditing()
        let field: Entry = entry ?? makeEntry()
        field.accessibleName = name
        field.text = text
        (label.isVisible, field.isVisible) = (false, true)
        field.focus()
        self.ending = ending
    }

    func endEditing(keeping: Bool = true, byKey: Bool = false) {
        guard let entry, let ending = ending.take() else { return }
        (label.isVisible, entry.isVisible) = (true, false)
        ending(keeping ? entry.text : nil, byKey)
    }

    private func makeEntry() -> Entry {
        let field: Entry = Entry()
        field.expandsHorizontally = true
        field.setStyleClass("in-place")
        field.submitHandler = { [weak self] _ in self?.endEditing(byKey: true) }
        field.onFocusChange { [weak self] hasFocus in if !hasFocus { self?.endEditing() } }
        // On the box, which gets only the keys that the field and its input method have left.
        onKeyPress { [weak self] key in
            if key.name == "Escape" { self?.endEditing(keeping: false, byKey: true) }
            return key.name == "Escape"
        }
        append(field)
        entry = field
        return field
    }
}

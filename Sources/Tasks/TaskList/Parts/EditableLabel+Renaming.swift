import GtkWidgets
import TaskCore

extension EditableLabel {
    /// Edits a name in its place in `list`. If `store` refuses the new one, `retry` gets it back.
    func rename(
        _ text: String, name: String, in list: TaskListView, edits: EditRunner,
        store: @escaping @Sendable (TaskEditor, String) throws -> Void,
        retry: @escaping (String) -> Void
    ) {
        beginEditing(text, name: name) { [weak list, weak edits, label] typed, byKey in
            if byKey { list?.view.focus() }
            guard let typed, !typed.stripped.isEmpty, typed.stripped != label.text else { return }
            // The old name would otherwise flash up until the new one is stored.
            let shown: String = String(typed.stripped.prefix(TaskCell.mostCharacters)).singleLine
            let old: String = exchange(&label.text, with: shown)
            edits?.perform {
                try store($0, typed)
            } then: { stored in
                guard stored == nil else { return }
                if label.text == shown { label.text = old }
                retry(typed)
            }
        }
    }
}

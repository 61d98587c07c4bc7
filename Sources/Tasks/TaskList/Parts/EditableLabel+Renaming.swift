import GtkWidgets
import TaskCore

extension EditableLabel {
    /// Edits a name in its place in `list`. If `store` refuses the new one, `retry` gets it back.
    func rename(
        _ text: String, name: String, in list: TaskListView, editing: Editing,
        store: @escaping @Sendable (TaskEditor, String) throws -> Void,
        retry: @escaping (String) -> Void
    ) {
        beginEditing(text, name: name) { [weak list] typed, byKey in
            if byKey { list?.view.focus() }
            guard let typed, !typed.stripped.isEmpty else { return }
            editing.perform {
                try store($0, typed)
            } then: { stored in
                if stored == nil { MainLoop.idle { retry(typed) } }
            }
        }
    }
}

import GtkWidgets
import Platform
import TaskCore

/// The ways back: undo, redo and the daily backups.
@MainActor
final class HistoryActions {
    private let edits: EditRunner
    private let list: TaskListView
    private let search: Entry

    init(edits: EditRunner, list: TaskListView, search: Entry) {
        self.edits = edits
        self.list = list
        self.search = search
    }

    /// For the keys, which say so when there is nothing to undo. A key that is held must not run on
    /// from a field's own undo into the list's.
    var actions: [Action] {
        undoAndRedo(canUndo: true, canRedo: true).map {
            $0.oncePerPress().when { [weak self] in self?.isMeantForList == true }
        }
    }

    /// For a menu, where what can't be done is greyed out.
    var items: [any MenuItem] {
        undoAndRedo(canUndo: edits.model.tree.undo != nil, canRedo: edits.model.tree.redo != nil)
    }

    var restoreItem: any MenuItem {
        let backups: [Action] = edits.session.knownBackups.map { backup in
            Action(backup.day.fullName) { [weak self] in self?.edits.restore(backup) }
        }
        let title: String = tr("Restore a Backup")
        return backups.isEmpty ? Action(title, isEnabled: false) : Submenu(title, Menu(backups))
    }

    /// False in a bubble, in a name that is being edited, and in a half-typed task or search.
    private var isMeantForList: Bool {
        list.view.focused(Popover.self) == nil && list.view.focused(EditableLabel.self) == nil
            && list.view.focused(QuickAddBar.self)?.draft.isEmpty != false
            && (!search.hasFocus || search.text.isEmpty)
    }

    private func undo() {
        // So that the next redo is the list's too.
        (list.view.focused(Widget.self) as? any TextField)?.forgetUndo()
        edits.revert(.undo)
    }

    private func undoAndRedo(canUndo: Bool, canRedo: Bool) -> [Action] {
        [
            Action(tr("Undo"), shortcuts: ["<Control>z"], isEnabled: canUndo) { [weak self] in
                self?.undo()
            },
            Action(tr("Redo"), shortcuts: ["<Control><Shift>z", "<Control>y"], isEnabled: canRedo) {
                [weak self] in self?.edits.revert(.redo)
            },
        ]
    }
}

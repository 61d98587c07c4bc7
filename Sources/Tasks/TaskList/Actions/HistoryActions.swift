import GtkWidgets
import Platform
import TaskCore
import WindowKit

/// The ways back: undo, redo and the daily backups.
@MainActor
final class HistoryActions {
    private let editing: Editing

    init(editing: Editing, window: AppWindow) {
        self.editing = editing
        window.add(undoAndRedo(canUndo: true, canRedo: true), under: tr("Editing"))
    }

    /// For a menu, where what can't be done is greyed out.
    var items: [any MenuItem] {
        undoAndRedo(
            canUndo: editing.model.tree.undo != nil, canRedo: editing.model.tree.redo != nil)
    }

    var restoreItem: any MenuItem {
        let backups: [Action] = editing.session.backups.all.map { backup in
            Action(backup.day.fullName) { [editing] in editing.restore(backup) }
        }
        let title: String = tr("Restore a Backup")
        return backups.isEmpty ? Action(title, isEnabled: false) : Submenu(title, Menu(backups))
    }

    private func undoAndRedo(canUndo: Bool, canRedo: Bool) -> [Action] {
        [
            Action(tr("Undo"), shortcuts: ["<Control>z"], isEnabled: canUndo) { [editing] in
                editing.revert(.undo)
            },
            Action(tr("Redo"), shortcuts: ["<Control><Shift>z", "<Control>y"], isEnabled: canRedo) {
                [editing] in
                editing.revert(.redo)
            },
        ]
    }
}

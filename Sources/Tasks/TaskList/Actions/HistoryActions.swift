import GtkWidgets
import Platform
import TaskCore

/// The ways back: undo, redo and the daily backups.
@MainActor
final class HistoryActions {
    private let edits: EditRunner

    init(edits: EditRunner) { self.edits = edits }

    /// For the keys, which say so when there is nothing to undo.
    var actions: [Action] { undoAndRedo(canUndo: true, canRedo: true) }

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

    private func undoAndRedo(canUndo: Bool, canRedo: Bool) -> [Action] {
        [
            Action(tr("Undo"), shortcuts: ["<Control>z"], isEnabled: canUndo) { [weak self] in
                self?.edits.revert(.undo)
            },
            Action(tr("Redo"), shortcuts: ["<Control><Shift>z", "<Control>y"], isEnabled: canRedo) {
                [weak self] in self?.edits.revert(.redo)
            },
        ]
    }
}

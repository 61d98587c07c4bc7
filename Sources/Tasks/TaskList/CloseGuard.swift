import GtkWidgets
import Platform
import TaskCore
import WindowKit

/// Stores what is being typed before the window closes, and asks about whatever would be lost.
@MainActor
struct CloseGuard {
    let editing: Editing
    let list: TaskListView
    let page: ListPage
    let details: DetailsHost
    unowned let window: AppWindow

    func storeTyping() {
        list.endEditing()
        details.pane?.storeAllDrafts()
    }

    func ask(_ proceed: @escaping () -> Void) {
        guard let loss: String = findLoss() else { return proceed() }
        // Quit may have come from the other window.
        window.present()
        let dialog: Dialog = Dialog(
            over: window, heading: tr("Close Without Saving?"), message: loss)
        dialog.addButton(tr("Cancel"), role: .cancel)
        dialog.addButton(tr("Discard"), role: .destructive) { MainLoop.idle(proceed) }
        dialog.present()
    }

    private func findLoss() -> String? {
        if let error: any Error = editing.finishAll(after: storeTyping) {
            return tr("Your last change could not be saved. %s", "\(error)")
        }
        let typed: [String] =
            [page.newTask.text, details.pane?.subtask.text ?? ""] + list.footerTexts
        return typed.first { !$0.stripped.isEmpty }.map {
            tr("“%s” has not been added as a task.", $0.stripped.abridged)
        }
    }
}

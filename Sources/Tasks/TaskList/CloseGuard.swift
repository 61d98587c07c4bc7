import GtkWidgets
import Platform
import TaskCore
import WindowKit

/// Stores what is being typed before the window closes, and asks about whatever would be lost.
@MainActor
final class CloseGuard {
    /// One request to close, from when it is made until the edits before it are stored.
    private final class Request {
        var failure: (any Error)?
        var timer: ScheduledWork?
        var notice: Dialog?
    }

    /// How long closing may take before the user is told why.
    private static let patienceMilliseconds: Int = 700

    private let edits: EditRunner
    private let list: TaskListView
    private let page: ListPage
    private let details: DetailsHost
    private unowned let window: AppWindow
    private var request: Request?

    init(
        edits: EditRunner, list: TaskListView, page: ListPage, details: DetailsHost,
        window: AppWindow
    ) {
        self.edits = edits
        self.list = list
        self.page = page
        self.details = details
        self.window = window
    }

    func storeTyping() {
        list.endEditing()
        details.pane?.storeAllDrafts()
    }

    func ask(_ proceed: @escaping () -> Void) {
        guard request == nil else { return }
        let request = Request()
        self.request = request
        edits.failureHandler = { request.failure = request.failure ?? $0 }
        storeTyping()
        request.timer = MainLoop.after(milliseconds: Self.patienceMilliseconds) { [weak self] in
            self?.explainDelay(proceed)
        }
        edits.session.whenIdle { [weak self] in
            guard let self, self.request === request, !window.isDestroyed else { return }
            endRequest()
            askAboutLoss(request.failure, proceed)
        }
    }

    @discardableResult
    private func endRequest() -> Request? {
        edits.failureHandler = nil
        request?.timer.take()?.cancel()
        request?.notice.take()?.destroy()
        return request.take()
    }

    private func explainDelay(_ proceed: @escaping () -> Void) {
        guard !window.isDestroyed else { return }
        let dialog: Dialog = makeQuestion(
            tr("Still Saving…"),
            tr(
                "The disk is slow, or another program is writing to your tasks. The window closes when your last change is saved."
            ))
        dialog.addButton(tr("Keep Open"), role: .cancel) { [weak self] in
            if let failure = self?.endRequest()?.failure { self?.edits.report(failure) }
        }
        dialog.addButton(tr("Discard"), role: .destructive) { [weak self] in
            guard let self else { return }
            endRequest()
            askAboutLoss(nil) { [weak self] in
                MainLoop.idle { self?.closeWithoutSaving(proceed) }
            }
        }
        request?.notice = dialog
        dialog.present()
    }

    private func closeWithoutSaving(_ proceed: () -> Void) {
        edits.session.abandon()
        // The window can store nothing more, so it goes even if the other one refuses a Quit.
        window.destroy()
        proceed()
    }

    private func askAboutLoss(_ failure: (any Error)?, _ proceed: @escaping () -> Void) {
        let typed: [String] =
            [page.newTask.text, details.pane?.subtask.text ?? ""] + list.footerTexts
        let loss: String? =
            failure.map { tr("Your last change could not be saved. %s", "\($0)") }
            ?? typed.first { !$0.stripped.isEmpty }.map {
                tr("“%s” has not been added as a task.", $0.stripped.abridged)
            }
        guard let loss else { return proceed() }
        let dialog: Dialog = makeQuestion(tr("Close Without Saving?"), loss)
        dialog.addButton(tr("Cancel"), role: .cancel)
        dialog.addButton(tr("Discard"), role: .destructive) { MainLoop.idle(proceed) }
        dialog.present()
    }

    private func makeQuestion(_ heading: String, _ message: String) -> Dialog {
        // Quit may have come from the other window.
        window.present()
        return Dialog(over: window, heading: heading, message: message)
    }
}

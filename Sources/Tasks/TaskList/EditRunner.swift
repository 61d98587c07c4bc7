import FoundationEssentials
import GtkWidgets
import Platform
import TaskCore
import WindowKit

/// Carries out the user's edits, and tells them how it went.
@MainActor
final class EditRunner {
    let session: TaskSession
    /// Called before an undo or redo, so that text still being typed is stored first.
    var willRevert: (() -> Void)?
    /// Called after an undo or redo, with tasks that it changed or brought back.
    var didRevert: (([UUID]) -> Void)?
    /// If set, it takes the failures in place of the user.
    var failureHandler: ((any Error) -> Void)?
    /// If set, it takes the links in place of the desktop.
    var linkOpener: ((String) -> Void)?
    private weak var window: AppWindow?
    private var toastOffersUndo: Bool = false

    init(session: TaskSession, window: AppWindow) {
        self.session = session
        self.window = window
    }

    var model: TaskListModel { session.model }

    /// Runs `body` as one undo step. `finish` gets its result once the list shows it, or nil
    /// after a failure has been reported.
    ///
    /// - Parameter announcing: Whether to show a toast with Undo, as for tasks that go out of sight.
    func perform<T: Sendable>(
        announcing: Bool = false, _ body: @escaping @Sendable (TaskEditor) throws -> T,
        then finish: @escaping @MainActor (T?) -> Void = { _ in }
    ) {
        session.edit {
            (try body($0), $0.step)
        } then: { [weak self] result in
            guard let self, window?.isDestroyed == false else { return }
            switch result {
            case .success((let value, let step)):
                if let step, announcing {
                    offerUndo(of: step)
                } else if step != nil, exchange(&toastOffersUndo, with: false) {
                    window?.toast.dismiss()
                }
                finish(value)
            case .failure(let error):
                finish(nil)
                report(error)
            }
        }
    }

    func setDone(_ ids: [UUID], _ isDone: Bool, then finish: @escaping @MainActor () -> Void = {}) {
        let today: Day = model.options.today
        let options: ViewOptions = model.options
        perform(announcing: isDone ? !options.showsDone : options.place == .logbook) { editor in
            if isDone { try editor.complete(ids, today: today) } else { try editor.reopen(ids) }
        } then: { _ in
            finish()
        }
    }

    func revert(_ stack: HistoryStack, only expected: UndoStep? = nil) {
        willRevert?()
        session.useStore {
            (try $0.revert(stack, only: expected), (try? $0.lastWritten(limit: 1000)) ?? [])
        } then: { [weak self] result in
            guard self?.window?.isDestroyed == false else { return }
            switch result {
            case .success((let step?, let written)):
                self?.didRevert?(written)
                self?.say(
                    stack == .undo ? tr("Undone: %s", step.summary) : tr("Redone: %s", step.summary)
                )
            case .success where expected != nil:
                self?.say(tr("There are later edits to undo first."))
            case .success:
                self?.say(
                    stack == .undo
                        ? tr("There is nothing to undo.") : tr("There is nothing to redo."))
            case .failure(let error): self?.report(error)
            }
        }
    }

    func restore(_ backup: Backup) {
        session.useStore { [backups = session.backups] in
            try backups.restore(backup, into: $0)
        } then: { [weak self] result in
            switch result {
            case .success(let step?): self?.offerUndo(of: step)
            case .success(nil): self?.say(tr("That backup holds just what is here now."))
            case .failure(let error): self?.report(error)
            }
        }
    }

    func offerUndo(of step: UndoStep, saying message: String? = nil) {
        toastOffersUndo = true
        window?.toast.show(message ?? step.summary) { [weak self] in self?.revert(.undo, only: step)
        }
    }

    func say(_ message: String) {
        toastOffersUndo = false
        window?.toast.show(message)
    }

    /// A notice whose button does something else than undo.
    func say(_ message: String, button: String, action: @escaping () -> Void) {
        toastOffersUndo = false
        window?.toast.show(message, button: button, action: action)
    }

    func open(link uri: String) {
        if let linkOpener { return linkOpener(uri) }
        guard let window else { return }
        OtherPrograms.open(uri: uri, over: window) {
            say(tr("Can’t open “%s”: %s", uri.abridged, $0))
        }
    }

    /// For an edit that starts from stored text, which one that still waits may be about to change.
    func requireIdle() -> Bool {
        if session.isBusy {
            say(tr("Your last change is still being saved. Try again in a moment."))
        }
        return !session.isBusy
    }

    func sayThatItWasOutOfSight() {
        say(tr("That was out of sight, so nothing has changed. Press the key again to go on."))
    }

    /// A refusal is easily put right, and gets a toast. Trouble with the store must not be missed.
    func report(_ error: any Error) {
        guard window?.isDestroyed == false else { return }
        if let failureHandler {
            failureHandler(error)
        } else if error is TaskError {
            say("\(error)")
        } else {
            window?.showError(tr("The Change Was Not Saved"), error)
        }
    }
}

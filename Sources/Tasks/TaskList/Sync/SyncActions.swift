import GtkWidgets
import Platform
import TaskCore
import TaskSync
import WindowKit

/// The window's part in sync: its state in the sidebar, its menu items and its dialogs. Until there
/// is an account, one menu item is all of it.
@MainActor
final class SyncActions {
    let service: SyncService
    /// Started when the window closes on edits that may not have been sent.
    var lastRoundCommand: [String]?
    private(set) var indicator: SyncIndicator?
    private(set) var overview: SyncDialog?
    private(set) var signIn: SignInDialog?
    private let edits: EditRunner
    private let panel: SidebarPanel
    private weak var window: AppWindow?
    /// What the user has been told of already.
    private var told = SyncStatus()

    init(edits: EditRunner, window: AppWindow, panel: SidebarPanel) {
        (self.edits, self.window, self.panel) = (edits, window, panel)
        service = SyncService(store: edits.session.sharedStore)
        service.changeHandler = { [weak self] in self?.refresh() }
        edits.session.onWrite = { [weak service] in service?.look() }
    }

    private var accounts: [Account] { service.status.accounts }

    var syncNowAction: Action {
        Action(tr("Sync Now"), shortcuts: ["F5"]) { [weak service] in service?.syncNow() }
            .when { [weak self] in self?.accounts.isEmpty == false }
    }

    var menuItems: [any MenuItem] {
        guard accounts.isEmpty else {
            return [syncNowAction, Action(tr("Accounts…")) { [weak self] in self?.showOverview() }]
        }
        return [
            Action(tr("Add Account…")) { [weak self] in
                if let window = self?.window { self?.signIn(to: nil, over: window) }
            }
        ]
    }

    func menuItems(for list: ListRecord) -> [any MenuItem] {
        guard !accounts.isEmpty else { return [] }
        let choices: [Action] = ([nil] + accounts).map { account in
            Action(
                account?.name ?? tr("This Computer Only"), kind: .choice,
                isOn: account?.id == list.account
            ) {
                [weak self] in self?.move(list, to: account)
            }
        }
        return [Submenu(tr("Keep In"), Menu(choices))]
    }

    /// Returns what to do once the last edit is stored.
    func stop() -> () -> Void {
        let mayWait: Bool = service.status.waiting > 0 || service.isSyncing || edits.session.isBusy
        let command: [String]? = mayWait && !accounts.isEmpty ? lastRoundCommand : nil
        service.stop()
        // If it can't be started, the edits wait for the next window.
        return { if let command { try? OwnProgram.start(command) } }
    }

    func showOverview() {
        guard let window, overview?.dialog.isDestroyed != false else { return }
        overview = SyncDialog(over: window, actions: self)
    }

    func signIn(to account: Account?, over parent: Widget) {
        signIn = SignInDialog(over: parent, account: account, service: service) {
            [weak edits] lists in
            edits?.say(
                lists == 0 ? Syncer.noListsNotice : trn("Found %d list.", "Found %d lists.", lists))
        }
    }

    func askToRemove(_ account: Account, over parent: Widget) {
        let dialog = Dialog(
            over: parent, heading: tr("Remove the Account?"),
            message: tr(
                "The lists of %s stay on this computer and on the server, but no longer sync.",
                account.name))
        dialog.addButton(tr("Cancel"), role: .cancel)
        dialog.addButton(tr("Remove"), role: .destructive) { [weak self] in
            self?.perform { try $0.remove(account) }
        }
        dialog.present()
    }

    func answer(_ question: SyncQuestion, with answer: SyncQuestion.Answer) {
        perform {
            try $0.answer(question, with: answer)
            return nil
        }
    }

    func resolve(_ conflict: Conflict, takingOther: Bool) {
        edits.perform { try conflict.resolve(takingOther: takingOther, with: $0) }
    }

    /// `body` returns what to tell the user.
    private func perform(_ body: @escaping @Sendable (Syncer) throws -> String?) {
        service.perform(body) { [weak edits] result in
            switch result {
            case .success(let message): if let message { edits?.say(message) }
            case .failure(let error): edits?.report(error)
            }
        }
    }

    private func move(_ list: ListRecord, to account: Account?) {
        let move: () -> Void = { [weak edits] in
            edits?.perform(announcing: true) { try $0.lists.setAccount(account?.id, of: list.id) }
        }
        guard let window, let old = accounts.first(where: { $0.id == list.account }),
            old.id != account?.id
        else {
            return move()
        }
        let dialog = Dialog(
            over: window, heading: tr("Move “%s”?", list.name.abridged),
            message: tr(
                "It will be taken off %s, and your other devices will no longer get it there.",
                old.address.authority))
        dialog.addButton(tr("Cancel"), role: .cancel)
        dialog.addButton(tr("Move"), role: .destructive, handler: move)
        dialog.present()
    }

    private func refresh() {
        guard window?.isDestroyed == false else { return }
        let status: SyncStatus = service.status
        if indicator == nil, !accounts.isEmpty { addIndicator() }
        indicator?.button.isVisible = !accounts.isEmpty
        indicator?.show(
            SyncSummary(
                status, progress: service.progress, hasFailed: service.storeFailure != nil,
                today: edits.model.options.today), troubles: status.troubles)
        overview?.refresh()
        guard !service.isSyncing else { return }
        // The sidebar may be hidden. Being offline is no news while it isn't.
        let news: String? = status.news(
            since: exchange(&told, with: status), withFailures: !panel.widget.isOnScreen)
        guard let news, overview?.dialog.isDestroyed != false else { return }
        edits.say(news, button: tr("Review")) { [weak self] in self?.showOverview() }
    }

    private func addIndicator() {
        let new = SyncIndicator()
        new.button.clickHandler = { [weak self] in self?.showOverview() }
        panel.widget.append(new.button)
        panel.widget.move(new.button, to: 1)
        indicator = new
    }
}

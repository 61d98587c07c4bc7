import Database
import FoundationEssentials
import Platform
import TaskCore

extension Syncer {
    /// What to say of an account that works, but has nothing to sync yet.
    package static var noListsNotice: String {
        tr("The server has no task lists. Move a list to the account, or add one to it.")
    }

    /// Checks a login, stores the account, and takes on the server's lists. Their tasks come with
    /// the next sync. An account that is there already gets the new login.
    ///
    /// - Parameter password: For the keyring, if the account has no password command.
    package func add(_ new: Account, password: String?) throws -> (account: Account, lists: Int) {
        var account: Account = new
        let server: CalDAVServer = try connect(to: account, password: password)
        account.home = try server.findHome(from: account.address)
        let lists: [ServerList] = try server.lists(in: account.home)
        let known: [Account] = try store.read { try $0.accounts() }
        let earlier: Account? = known.first { $0.home == account.home && $0.user == account.user }
        account.id = earlier?.id ?? account.id
        account.lastSuccess = earlier?.lastSuccess
        let keyring = Keyring(cancellation: cancellation)
        if account.passwordCommand == nil, let password {
            try keyring.store(password, for: account)
        } else if account.passwordCommand != nil, let earlier, earlier.passwordCommand == nil {
            try? keyring.forget(account.id)
        }
        try locking {
            try withLedger { [account] ledger in
                try ledger.database.save(account)
                try ListIntake(ledger, account: account.id).take(lists, joiningLocalLists: true)
            }
        }
        return (account, lists.count)
    }

    /// Keeps the account's lists as local ones, and leaves the server alone. Returns a sentence
    /// that says so.
    package func remove(_ account: Account) throws -> String {
        try locking {
            try withLedger { ledger in
                try ledger.database.run("DELETE FROM accounts WHERE id = ?", [account.id])
                for link in ledger.links where link.account == account.id {
                    try ledger.detach(link)
                }
                try ledger.tasks.releaseListsOfRemovedAccounts()
            }
        }
        let done: String = tr(
            "Removed the account. Its lists stay on this computer, and on the server.")
        guard account.passwordCommand == nil,
            (try? Keyring(cancellation: cancellation).forget(account.id)) == nil
        else { return done }
        return tr("%s Its password could not be taken out of the keyring.", done)
    }
}

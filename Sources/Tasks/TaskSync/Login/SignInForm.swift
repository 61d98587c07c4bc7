import Platform
import TaskCore

/// What a user has entered to add an account, or to sign in again.
package struct SignInForm: Sendable {
    package var address: String = ""
    package var user: String = ""
    /// The password, or the command that gives it.
    package var secret: String = ""
    package var usesCommand: Bool = false
    /// What the user has agreed to, which holds for one server alone.
    private var consent: (server: String, fingerprint: String?, allowsHTTP: Bool)?

    package init(account: Account? = nil) {
        guard let account else { return }
        address = account.address.description
        user = account.user
        secret = account.passwordCommand ?? ""
        usesCommand = account.passwordCommand != nil
        consent = (account.address.authority, account.fingerprint, account.allowsHTTP)
    }

    package var isComplete: Bool { ![address.stripped, user.stripped, secret].contains("") }

    /// The title of the button with which the user can overrule an error, if they can.
    package static func remedy(for error: any Error) -> String? {
        switch error as? SyncError {
        case .badCertificate?: tr("Trust This Certificate")
        case .plainHTTP?: tr("Connect Without Encryption")
        default: nil
        }
    }

    package mutating func overrule(_ error: any Error) {
        guard let server = (try? Address(typed: address))?.authority else { return }
        switch error as? SyncError {
        case .badCertificate(_, let fingerprint)?:
            consent = (
                server, fingerprint, consent?.server == server && consent?.allowsHTTP == true
            )
        case .plainHTTP?: consent = (server, nil, true)
        default: break
        }
    }

    /// Returns how many lists the server has.
    package func submit(to syncer: Syncer) throws -> Int {
        var account = Account(address: try Address(typed: address), user: user.stripped)
        account.passwordCommand = usesCommand ? secret : nil
        if let consent, consent.server == account.address.authority {
            (account.fingerprint, account.allowsHTTP) = (consent.fingerprint, consent.allowsHTTP)
        }
        return try syncer.add(account, password: usesCommand ? nil : secret).lists
    }
}

import CSecret
import FoundationEssentials
import Platform
import TaskCore

/// The desktop's store of passwords. A locked one asks the user, so each call may wait for long.
struct Keyring {
    let cancellation: Cancellation

    func password(of account: UUID) throws -> String {
        let password: String? = try using { secret, cancellable, error in
            let found = rowan_secret_lookup(secret, account.text, cancellable, error)
            defer { secret.secret_password_free(found) }
            return String(copying: found)
        }
        guard let password else { throw SyncError.noPassword }
        return password
    }

    func store(_ password: String, for account: Account) throws {
        let label: String = tr("Rowan: %s", account.name)
        try using { rowan_secret_store($0, account.id.text, label, password, $1, $2) }
    }

    func forget(_ account: UUID) throws {
        try using { rowan_secret_clear($0, account.text, $1, $2) }
    }

    private func using<T>(
        _ call: (
            SecretFunctions, UnsafeMutablePointer<GCancellable>,
            UnsafeMutablePointer<UnsafeMutablePointer<GError>?>
        ) -> T
    ) throws -> T {
        let secret: SecretFunctions = try Libraries.secret()
        let watchdog = Watchdog(cancellation, limit: PasswordCommand.longestWait)
        defer { withExtendedLifetime(watchdog) {} }
        do {
            return try withGError { call(secret, watchdog.cancellable, $0) }
        } catch {
            try cancellation.check()
            throw SyncError.noKeyring(
                reason: error.description.split(separator: ": ").last?.stripped ?? "")
        }
    }
}

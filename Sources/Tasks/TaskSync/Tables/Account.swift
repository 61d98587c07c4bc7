import Database
import FoundationEssentials
import TaskCore

/// A login at a CalDAV server, without its password.
package struct Account: Identifiable, Equatable, Sendable {
    package var id = UUID()
    /// As the user gave it.
    package var address: Address
    package var user: String
    /// Nil if the password is in the keyring.
    package var passwordCommand: String?
    package var allowsHTTP: Bool = false
    /// The SHA-256 of a certificate that the user trusts, in lower-case hexadecimal.
    package var fingerprint: String?
    /// The folder of its lists.
    var home: Address
    package internal(set) var lastSuccess: Timestamp?
    package internal(set) var lastError: String?

    package init(address: Address, user: String) {
        self.address = address
        self.user = user
        home = address
    }

    package var name: String { user + " · " + address.authority }

    package func requireSafeAddress() throws(SyncError) {
        if address.isExposed, !allowsHTTP { throw .plainHTTP(host: address.authority) }
    }

    /// Reads a fingerprint with or without colons; nil unless it is a SHA-256.
    package static func fingerprint(typed text: String) -> String? {
        let digits: String = text.lowercased().filter { $0 != ":" && !$0.isWhitespace }
        return digits.count == 64 && digits.allSatisfy(\.isHexDigit) ? digits : nil
    }
}

extension Database {
    package func accounts() throws -> [Account] {
        try rows(
            """
            SELECT id, url, user, password_command, allows_http, fingerprint, home, last_success,
                last_error FROM accounts ORDER BY url, user
            """
        ) { row in
            guard let address = Address(row.text(1), relativeTo: nil) else { return nil }
            var account = Account(address: address, user: row.text(2))
            account.id = row.uuid(0)
            account.passwordCommand = row.optionalText(3)
            account.allowsHTTP = row.int(4) != 0
            account.fingerprint = row.optionalText(5)
            account.home = Address(row.text(6), relativeTo: nil) ?? address
            account.lastSuccess = row.optionalInt(7).map(Timestamp.init(milliseconds:))
            account.lastError = row.optionalText(8)
            return account
        }.compactMap { $0 }
    }

    /// The account whose id starts with `prefix`.
    package func account(withPrefix prefix: String) throws -> Account {
        let found: [Account] = try accounts().filter { $0.id.text.hasPrefix(prefix.lowercased()) }
        guard found.count == 1, !prefix.isEmpty else { throw SyncError.unknownAccount(prefix) }
        return found[0]
    }

    func save(_ account: Account) throws {
        try run(
            "REPLACE INTO accounts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                account.id, account.address.description, account.user, account.passwordCommand,
                account.allowsHTTP, account.fingerprint, account.home.description,
                account.lastSuccess, account.lastError,
            ])
    }
}

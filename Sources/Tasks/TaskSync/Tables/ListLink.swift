import Database
import FoundationEssentials
import TaskCore

/// Ties a list to a calendar on a server.
struct ListLink: Equatable, Sendable {
    /// The raw values are stored.
    enum State: String {
        /// The calendar is still to be made.
        case new
        case live
        /// The server no longer has it, and the user is to say what that means.
        case vanished
        /// The list is gone from the account, but its calendar had to stay.
        case left
    }

    /// Nil until it is stored.
    var key: Int?
    var list: UUID
    /// Nil once the account is removed. The link stays, in case it is added again.
    var account: UUID?
    var address: Address
    var state: State
    /// The server's, when all that it had was last taken in.
    var ctag: String?
    /// When it was first listed, or last in full.
    var listed: Timestamp?
    var isReadOnly: Bool = false
    /// What the server had at the last sync, and what the list had.
    var base = ListLook()
    var agreed = ListLook()
    /// Whether it was a restored backup that took the list out of the account.
    var isLostByRestore: Bool = false

    /// Whether `list` is still meant to be there.
    func holds(_ list: ListRecord?) -> Bool {
        account != nil && list?.account == account && list?.trashed == nil
    }
}

extension Database {
    func links() throws -> [ListLink] {
        try rows(
            """
            SELECT key, list, account, address, state, ctag, listed, read_only, base, agreed, restored
            FROM sync_lists ORDER BY key
            """
        ) { row in
            Address(row.text(3), relativeTo: nil).map { address in
                ListLink(
                    key: row.int(0), list: row.uuid(1), account: row.isNull(2) ? nil : row.uuid(2),
                    address: address, state: ListLink.State(rawValue: row.text(4)) ?? .live,
                    ctag: row.optionalText(5),
                    listed: row.optionalInt(6).map(Timestamp.init(milliseconds:)),
                    isReadOnly: row.int(7) != 0, base: ListLook(json: row.text(8)) ?? ListLook(),
                    agreed: ListLook(json: row.text(9)) ?? ListLook(),
                    isLostByRestore: row.int(10) != 0)
            }
        }.compactMap { $0 }
    }

    func save(_ link: ListLink) throws {
        try run(
            "REPLACE INTO sync_lists VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                link.key, link.list, link.account, link.address.description, link.state.rawValue,
                link.ctag, link.listed, link.isReadOnly, link.base.json, link.agreed.json,
                link.isLostByRestore,
            ])
    }
}

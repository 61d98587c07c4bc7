import Database
import FoundationEssentials
import TaskCore

/// What is known of one member of a calendar.
///
/// A task that has moved to another list has an item in each, until the old one is deleted on the
/// server. An item outlives that deletion, so that a task which comes back has all that other
/// programs wrote in it.
struct SyncItem: Equatable, Sendable {
    /// Why it waits for a decision. The raw values are stored.
    enum Hold: String {
        /// The server's listing lacks it. It may yet turn up in another list.
        case missing
        /// So many are missing that the user is asked.
        case vanished
        /// A restored backup lacks its task, or has changed it.
        case restored
        /// Its repeat has arrived completed. A successor may yet arrive too.
        case completed
    }

    /// A write that may or may not have reached the server.
    struct Sending: Codable, Equatable, Sendable {
        let fields: TaskFields
        let text: String
    }

    /// Nil until it is stored.
    var key: Int?
    /// Nil once its calendar is gone.
    var link: Int?
    /// Within the calendar.
    var name: String
    /// Nil for a member that is no task, or has never been read.
    var task: UUID?
    var uid: String
    /// Nil while the server doesn't have it; empty while it has it in a version that is not known.
    var etag: String?
    /// Follows the task's position here.
    var rank: Int?
    /// Whether there is something to send.
    var waits: Bool = false
    var hold: Hold?
    /// The UID of a parent that the task could not be put under yet.
    var awaitedParent: String?
    /// Of a completed occurrence: the task that went on with its series.
    var successor: UUID?
    var error: String?
    var sent: Sending?
    /// The task's fields when they last said what `base` says. The two need not read the same,
    /// since neither the store nor iCalendar can say all that the other can.
    var agreed: TaskFields?
    /// The server's text at the last sync.
    var base: String?

    var mayBeOnServer: Bool { etag != nil || sent != nil }
    var isMissing: Bool { hold == .missing || hold == .vanished }

    /// The same on each device, so that two which add one task write to one place.
    static func name(forUID uid: String) -> String {
        let isPlain: Bool =
            uid.utf8.count <= 100
            && uid.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-") }
        return (isPlain ? uid : UUID(naming: uid).text) + ".ics"
    }

    /// For when the server is known not to have it.
    mutating func markAbsent() { (etag, sent, hold, error) = (nil, nil, nil, nil) }
}

extension Database {
    /// The items that have anything open. An index has this very condition.
    static let isUnsettled: String =
        "(waits OR coalesce(hold, awaited_parent, error, sent) NOT NULL)"

    func items(where condition: String, _ values: [any Bindable] = []) throws -> [SyncItem] {
        try rows("SELECT * FROM sync_items WHERE " + condition, values) { row in
            SyncItem(
                key: row.int(0), link: row.optionalInt(1), name: row.text(2),
                task: row.isNull(3) ? nil : row.uuid(3), uid: row.text(4),
                etag: row.optionalText(5),
                rank: row.optionalInt(6), waits: row.int(7) != 0,
                hold: SyncItem.Hold(rawValue: row.text(8)), awaitedParent: row.optionalText(9),
                successor: row.isNull(10) ? nil : row.uuid(10), error: row.optionalText(11),
                sent: row.optionalText(12).flatMap(SyncItem.Sending.init(json:)),
                agreed: row.optionalText(13).flatMap(TaskFields.init(json:)),
                base: row.optionalText(14))
        }
    }

    /// Looks only through those that have anything open, which is quick.
    func unsettledItems(where condition: String, _ values: [any Bindable] = []) throws -> [SyncItem]
    {
        try items(where: Self.isUnsettled + " AND " + condition, values)
    }

    /// Those that nothing holds back. Any that have failed before come last.
    func waitingItems(in link: ListLink) throws -> [(key: Int, task: UUID)] {
        try rows(
            """
            SELECT key, task FROM sync_items WHERE \(Self.isUnsettled) AND link = ? AND waits
            AND hold IS NULL AND etag IS NOT '' ORDER BY error NOT NULL, key
            """, [link.key]
        ) { ($0.int(0), $0.uuid(1)) }
    }

    func items(of task: UUID) throws -> [SyncItem] {
        try items(where: "task = ? ORDER BY key", [task])
    }

    func item(_ key: Int?) throws -> SyncItem? { try items(where: "key = ?", [key]).first }

    func item(named name: String, in link: ListLink) throws -> SyncItem? {
        try items(where: "link = ? AND name = ?", [link.key, name]).first
    }

    /// It takes the place of any other item of that name in its calendar.
    func save(_ item: SyncItem) throws {
        try run(
            "REPLACE INTO sync_items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                item.key, item.link, item.name, item.task, item.uid, item.etag, item.rank,
                item.waits,
                item.hold?.rawValue, item.awaitedParent, item.successor, item.error,
                item.sent?.json,
                item.agreed?.json, item.base,
            ])
    }

    func delete(_ item: SyncItem) throws {
        try run("DELETE FROM sync_items WHERE key = ?", [item.key])
    }
}

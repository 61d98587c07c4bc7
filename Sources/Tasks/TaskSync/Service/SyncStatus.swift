import Database
import FoundationEssentials
import Platform
import TaskCore

/// Where sync stands, as the store has it. It is the same in every program.
package struct SyncStatus: Equatable, Sendable {
    private static let mostProblems: Int = 20

    package private(set) var accounts: [Account] = []
    /// How many tasks and lists have changes that no server has yet.
    package private(set) var waiting: Int = 0
    package private(set) var questions: [SyncQuestion] = []
    package private(set) var conflicts: [Conflict] = []
    /// Sentences about single tasks and lists that don't sync, while the rest does.
    package private(set) var problems: [String] = []
    /// Changes with each edit, undo and redo of the user's.
    private(set) var lastStep: Int?

    package init() {}

    /// With no account, it costs one query.
    package init(_ database: Database) throws {
        accounts = try database.accounts()
        guard !accounts.isEmpty else { return }
        let directory: Directory = try database.directory
        let links: [ListLink] = try database.links().filter { $0.account != nil }
        waiting =
            try Survey.waitingTasks(in: database) + Self.waitingLists(in: directory, links: links)
        lastStep = try database.integer("SELECT max(step) FROM steps")
        questions = try database.questions()
        conflicts = try database.conflicts()
        problems = try links.flatMap { try Self.problems(of: $0, in: database) }
        if problems.count > Self.mostProblems {
            let more: Int = problems.count - Self.mostProblems
            problems =
                problems.prefix(Self.mostProblems) + [trn("And %d more.", "And %d more.", more)]
        }
    }

    /// That of the account which has waited longest; nil while one has had none.
    package var lastSuccess: Timestamp? {
        accounts.map(\.lastSuccess).min { $0?.milliseconds ?? 0 < $1?.milliseconds ?? 0 } ?? nil
    }

    /// All that keeps something from syncing, in sentences.
    package var troubles: [String] {
        accounts.compactMap { account in account.lastError.map { account.name + ": " + $0 } }
            + problems + questions.map(\.description)
    }

    /// The gravest thing that `earlier` didn't have.
    ///
    /// - Parameter withFailures: Whether the failure of a whole account counts.
    package func news(since earlier: SyncStatus, withFailures: Bool) -> String? {
        let failure: String? = accounts.first { account in
            account.lastError != nil
                && !earlier.accounts.contains { $0.id == account.id && $0.lastError != nil }
        }?.lastError
        return questions.first { !earlier.questions.contains($0) }?.description
            ?? conflicts.first { new in !earlier.conflicts.contains { $0.key == new.key } }?
            .description
            ?? problems.first { !earlier.problems.contains($0) } ?? (withFailures ? failure : nil)
    }

    package func differsInMoreThanWaiting(from other: SyncStatus) -> Bool {
        (accounts, questions, conflicts, problems) != (
            other.accounts, other.questions, other.conflicts, other.problems
        )
    }

    private static func waitingLists(in directory: Directory, links: [ListLink]) -> Int {
        let changed: Int = directory.lists.count { list in
            let link: ListLink? = links.first { $0.list == list.id && $0.holds(list) }
            return list.account != nil
                && (link?.state == .new
                    || link.map { ListLook(of: list, in: directory).changes(from: $0.agreed) }?
                        .isEmpty != true)
        }
        return changed + links.count { $0.state == .live && !$0.holds(directory.list($0.list)) }
    }

    private static func problems(of link: ListLink, in database: Database) throws -> [String] {
        let list: String = link.agreed.name?.abridged ?? ""
        let unsettled: String = "FROM sync_items WHERE \(Database.isUnsettled) AND link = ?"
        var found: [String] = try database.rows(
            "SELECT (SELECT title FROM tasks WHERE id = task), name, error, etag = '' \(unsettled) AND error NOT NULL",
            [link.key]
        ) { row in
            let name: String = (row.optionalText(0) ?? row.text(1)).abridged
            return row.int(3) != 0
                ? tr("“%s” in “%s” can’t be read from the server. %s", name, list, row.text(2))
                : tr("“%s” in “%s” was not sent. %s", name, list, row.text(2))
        }
        if link.isReadOnly,
            let count = try database.integer("SELECT count(*) \(unsettled) AND waits", [link.key]),
            count > 0
        {
            found.append(
                trn(
                    "%d edit stays on this computer, because “%s” is read-only on the server.",
                    "%d edits stay on this computer, because “%s” is read-only on the server.",
                    count, list))
        }
        return found
    }
}

import FoundationEssentials
import Platform
import TaskCore

/// One round with one server: take in what it has, and then send what waits. A write that someone
/// else has overtaken starts that over.
final class AccountRound {
    private static let mostPasses: Int = 4

    private let syncer: Syncer
    private let server: CalDAVServer
    private var account: Account
    private let failures = Failures()
    private let puller: Puller
    private let pusher: Pusher

    init(_ account: Account, server: CalDAVServer, syncer: Syncer) {
        (self.account, self.server, self.syncer) = (account, server, syncer)
        puller = Puller(account: account.id, server: server, syncer: syncer, failures: failures)
        pusher = Pusher(server: server, syncer: syncer, puller: puller)
    }

    var received: Int { puller.received }
    var sent: Int { pusher.sent }

    func run(answering answer: SyncQuestion.Answer?) throws {
        var overtaken: Set<Int?> = []
        for pass in 1...Self.mostPasses {
            let lists: [ServerList] = try findLists()
            try reopenLeftCalendars(among: lists)
            try puller.pull(lists, listingAnyway: overtaken)
            if let answer, try answerQuestions(answer) {
                try puller.pull(try findLists(), listingAnyway: [])
            }
            try makeNewLists()
            overtaken = []
            // Writes come first, so that a task which moves is never in neither list.
            for deletions in [false, true] {
                try forEachLink(in: .live) { link in
                    let isDone: Bool = try pusher.push(
                        to: link, deletions: deletions, isLastTry: pass > 1)
                    if !isDone { overtaken.insert(link.key) }
                }
            }
            if overtaken.isEmpty { break }
        }
        try forEachLink(in: .live, sendChangesOfList)
        try forEachLink(in: .live) { link in
            if overtaken.contains(link.key) { throw SyncError.refused(status: 412, reason: nil) }
        }
        try failures.throwFirst()
    }

    private func findLists() throws -> [ServerList] {
        do {
            return try server.lists(in: account.home)
        } catch SyncError.refused(404, _) {
            account.home = try server.findHome(from: account.address)
            try syncer.withLedger { [account] in try $0.database.save(account) }
            return try server.lists(in: account.home)
        }
    }

    /// A calendar that stayed for its events becomes a list again when it gets a task.
    private func reopenLeftCalendars(among lists: [ServerList]) throws {
        try forEachLink(in: .left) { link in
            guard let found = lists.first(where: { $0.address == link.address }), !link.isReadOnly,
                found.ctag == nil || found.ctag != link.ctag
            else { return }
            guard try server.hasTasks(in: link.address) else {
                return try update(link) { $0.ctag = found.ctag }
            }
            try syncer.withLedger { try $0.remove(link) }
        }
    }

    /// Returns whether there were any.
    private func answerQuestions(_ answer: SyncQuestion.Answer) throws -> Bool {
        try syncer.withLedger { [id = account.id] ledger in
            let questions: [SyncQuestion] = try ledger.database.questions().filter {
                $0.account == id
            }
            for question in questions { try question.answer(answer, in: ledger) }
            return !questions.isEmpty
        }
    }

    /// Passes over the lists that have failed in this round.
    private func forEachLink(in state: ListLink.State, _ body: (ListLink) throws -> Void) throws {
        for link in try syncer.store.read({ try $0.links() })
        where link.account == account.id && link.state == state && !failures.has(link) {
            try failures.catching(for: link) { try body(link) }
        }
    }

    private func makeNewLists() throws {
        try forEachLink(in: .new) { link in
            guard let look = try look(of: link) else {
                return try syncer.withLedger { try $0.remove(link) }
            }
            do {
                try server.makeList(at: link.address, look: look)
            } catch SyncError.refused(let status, _) where [403, 405, 409].contains(status) {
                // The server may keep the address of a deleted list.
                let address: Address = account.home.member(UUID().text).asFolder
                try update(link) { $0.address = address }
                try server.makeList(at: address, look: look)
            }
            let made = ListLook(name: look.name, colour: look.colour)
            try update(link) { ($0.state, $0.ctag, $0.base, $0.agreed) = (.live, nil, made, made) }
        }
    }

    private func sendChangesOfList(_ link: ListLink) throws {
        guard let look = try look(of: link) else { return try leave(link) }
        let changes: ListLook = look.changes(from: link.agreed)
        guard !changes.isEmpty else { return }
        let kept: ListLook =
            link.isReadOnly ? ListLook() : try server.change(changes, at: link.address)
        try update(link) { ($0.base, $0.agreed) = ($0.base.updated(with: kept), look) }
    }

    /// Takes a list off the server once its tasks are. One that holds events too stays there.
    private func leave(_ link: ListLink) throws {
        let isEmptied: Bool = try syncer.store.read {
            try $0.integer(
                "SELECT count(task) FROM sync_items WHERE link = ? AND etag NOT NULL", [link.key])
                == 0
        }
        guard !link.isLostByRestore, isEmptied || link.isReadOnly else { return }
        if try !link.isReadOnly && server.deleteListIfEmpty(at: link.address) {
            return try syncer.withLedger { try $0.remove(link) }
        }
        // A task that has come in meanwhile is taken in by the next round.
        guard try link.isReadOnly || puller.hasNothingNew(in: link) else { return }
        try syncer.withLedger { try $0.markAllAbsent(in: link) }
        try update(link) { $0.state = .left }
    }

    /// Nil if the list is no longer in the account.
    private func look(of link: ListLink) throws -> ListLook? {
        try syncer.store.read { database in
            let directory: Directory = try database.directory
            return directory.list(link.list).flatMap {
                link.holds($0) ? ListLook(of: $0, in: directory) : nil
            }
        }
    }

    private func update(_ link: ListLink, _ change: @Sendable (inout ListLink) -> Void) throws {
        try syncer.withLedger { try $0.update(link, change) }
    }
}

import Database
import FoundationEssentials
import TaskCore

/// Takes in what has changed on a server.
///
/// It asks for all ETags of each list whose ctag has moved. Sync tokens would spare that listing,
/// but servers answer a stale one with "no changes", or cut their answer short without saying so.
final class Puller {
    /// A list that has to be listed.
    private struct DueList {
        let link: ListLink
        let ctag: String?
        /// Whether neither its ctag nor a quick listing will do.
        let isDistrusted: Bool
    }

    private static let batchSize: Int = 100
    /// A list is listed in full this often, even if its ctag stands still.
    private static let longestTrust: Int = 86_400_000

    /// How many members it has fetched.
    private(set) var received: Int = 0
    private let account: UUID
    private let server: CalDAVServer
    private let syncer: Syncer
    private let failures: Failures

    init(account: UUID, server: CalDAVServer, syncer: Syncer, failures: Failures) {
        (self.account, self.server, self.syncer, self.failures) = (
            account, server, syncer, failures
        )
    }

    /// - Parameter listingAnyway: The keys of links whose ctag is not to be trusted.
    func pull(_ lists: [ServerList], listingAnyway: Set<Int?>) throws {
        let changed: [DueList] = try syncer.withLedger { [account] ledger in
            try ListIntake(ledger, account: account).take(lists)
            let live: [ListLink] = ledger.links.filter {
                $0.account == account && $0.state == .live
            }
            return try live.map { link in
                DueList(
                    link: link, ctag: lists.first { $0.address == link.address }?.ctag,
                    isDistrusted: listingAnyway.contains(link.key) || Self.isOverdue(link))
            }.filter { try Self.needsListing($0, ledger) }
        }
        // What is new comes last of all, since it may have been moved from another list.
        var wanted: [Int?: ListingNews] = [:]
        for due in changed {
            try failures.catching(for: due.link) {
                let listing: [String: String] = try listing(of: due)
                wanted[due.link.key] = try syncer.withLedger {
                    try $0.compare(listing, with: due.link)
                }
            }
        }
        let total: Int = received + wanted.values.reduce(0) { $0 + $1.count }
        for part in [\ListingNews.changed, \.new] {
            for link in changed.map(\.link) {
                try fetch(wanted[link.key]?[keyPath: part] ?? [], from: link) { count in
                    received += count
                    syncer.progress(SyncProgress(phase: .receiving, done: received, total: total))
                }
            }
        }
        let complete: [DueList] = changed.filter { !failures.has($0.link) }
        try syncer.withLedger { [account] ledger in
            for due in complete { try Self.finish(due, ledger) }
            for list in lists { try ListIntake(ledger, account: account).takeSections(of: list) }
        }
    }

    /// Each batch is stored as it comes, so a sync that is cut off goes on from there.
    func fetch(_ names: [String], from link: ListLink, progress: (Int) -> Void = { _ in }) throws {
        for start in stride(from: 0, to: names.count, by: Self.batchSize) {
            let batch = [String](names[start...].prefix(Self.batchSize))
            try take(server.download(batch, from: link.address), in: link)
            progress(batch.count)
        }
    }

    func hasNothingNew(in link: ListLink) throws -> Bool {
        let listing: [String: String] = try server.listing(of: link.address)
        return try syncer.withLedger { try $0.compare(listing, with: link) }.count == 0
    }

    /// A task that the store refuses is set aside, and the others are taken without it.
    private func take(_ downloads: [Download], in link: ListLink) throws {
        do {
            try syncer.withLedger { ledger in
                let intake = TaskIntake(ledger, link: link)
                try downloads.forEach(intake.take)
                try intake.finish()
            }
        } catch let error as TaskError {
            guard downloads.count == 1 else {
                for download in downloads { try take([download], in: link) }
                return
            }
            guard case .task = downloads[0].content else { throw error }
            try take(
                [
                    Download(
                        name: downloads[0].name, etag: "", content: .unreadable(reason: "\(error)"))
                ], in: link)
        }
    }

    /// Only the full listing may say that a task is gone.
    private func listing(of due: DueList) throws -> [String: String] {
        guard !due.isDistrusted, let quick = try server.quickListing(of: due.link.address) else {
            return try server.listing(of: due.link.address)
        }
        let known: [String] = try syncer.store.read { database in
            try database.rows(
                "SELECT name FROM sync_items WHERE link = ? AND etag NOT NULL", [due.link.key]
            ) { $0.text(0) }
        }
        return known.allSatisfy { quick[$0] != nil }
            ? quick : try server.listing(of: due.link.address)
    }

    private static func isOverdue(_ link: ListLink) -> Bool {
        guard let listed = link.listed else { return false }
        return !(0..<longestTrust).contains(Timestamp.now.milliseconds - listed.milliseconds)
    }

    private static func needsListing(_ due: DueList, _ ledger: Ledger) throws -> Bool {
        let isInDoubt: String =
            "link = ? AND (sent NOT NULL OR etag = '' OR hold IN ('missing', 'completed'))"
        return try due.isDistrusted || due.ctag == nil || due.ctag != due.link.ctag
            || !ledger.database.unsettledItems(where: isInDoubt + " LIMIT 1", [due.link.key])
                .isEmpty
    }

    private static func finish(_ due: DueList, _ ledger: Ledger) throws {
        try Disappearances(ledger, link: due.link).settle()
        try Placer(ledger, link: due.link).finish(isLast: true)
        try ledger.continueCompletedRepeats(in: due.link)
        try ledger.update(due.link) { stored in
            stored.ctag = due.ctag
            if due.isDistrusted || stored.listed == nil { stored.listed = .now }
        }
    }
}

import Database
import FoundationEssentials
import Platform
import TaskCore

/// How far a long part of a sync has got.
package struct SyncProgress: Equatable, Sendable {
    package enum Phase: Sendable { case receiving, sending }

    package let phase: Phase
    package let done: Int
    package let total: Int
}

/// What a round has done. What is left to do is in `SyncStatus`.
package struct SyncReport: Sendable {
    package var received: Int = 0
    package var sent: Int = 0
    /// The accounts that failed, each with the first of its reasons.
    package var failures: [(account: Account, error: any Error)] = []
}

/// Syncs a store's accounts. Each call waits for the network, and only one runs at a time among all
/// programs. No transaction is open during a request, so it may be killed at any point.
package struct Syncer: Sendable {
    package let store: SharedStore
    package let cancellation: Cancellation
    package var progress: @Sendable (SyncProgress) -> Void = { _ in }
    var limits = HTTPClient.Limits()

    package init(store: SharedStore, cancellation: Cancellation = Cancellation()) {
        self.store = store
        self.cancellation = cancellation
    }

    /// One full round. It throws only if it is cancelled, or the store can't be used.
    ///
    /// - Parameters:
    ///   - answer: For every question that is open, or comes up.
    ///   - skipped: The ids of accounts to leave out.
    @discardableResult
    package func sync(
        answering answer: SyncQuestion.Answer? = nil, skipping skipped: Set<UUID> = []
    ) throws -> SyncReport {
        var report = SyncReport()
        guard try !store.read({ try $0.accounts() }).isEmpty else { return report }
        try locking {
            var accounts: [Account] = try store.withLedger { try $0.database.accounts() }
            accounts.removeAll { skipped.contains($0.id) }
            // A task that moves between accounts leaves the first only once the second has it.
            for _ in 0..<min(accounts.count, 2) {
                for account in accounts { try sync(account, answering: answer, into: &report) }
                let failed = Set(report.failures.map(\.account.id))
                accounts = try store.withLedger { [accounts] ledger in
                    try accounts.filter {
                        try !failed.contains($0.id) && ledger.hasDeletionsWaiting(for: $0.id)
                    }
                }
            }
        }
        return report
    }

    /// The next round acts on it.
    package func answer(_ question: SyncQuestion, with answer: SyncQuestion.Answer) throws {
        try locking { try store.withLedger { try question.answer(answer, in: $0) } }
    }

    func locking<T>(_ body: () throws -> T) throws -> T {
        let lock = try SyncLock(ofStoreAt: store.path, cancellation: cancellation)
        return try withExtendedLifetime(lock, body)
    }

    /// As `SharedStore.withLedger`, unless the work has been cancelled.
    @discardableResult
    func withLedger<T: Sendable>(_ body: @Sendable (Ledger) throws -> T) throws -> T {
        try cancellation.check()
        return try store.withLedger(body)
    }

    /// - Parameter password: Nil to get the account's own.
    func connect(to account: Account, password: String? = nil) throws -> CalDAVServer {
        try account.requireSafeAddress()
        let secret: String =
            try account.passwordCommand.map {
                try PasswordCommand(line: $0).run(cancellation: cancellation)
            }
            ?? password ?? Keyring(cancellation: cancellation).password(of: account.id)
        let login = Login(
            site: account.address, user: account.user, password: secret,
            fingerprint: account.fingerprint)
        return CalDAVServer(try HTTPClient(login, cancellation: cancellation, limits: limits))
    }

    private func sync(
        _ account: Account, answering answer: SyncQuestion.Answer?, into report: inout SyncReport
    ) throws {
        var failure: (any Error)?
        do {
            let round = AccountRound(account, server: try connect(to: account), syncer: self)
            defer {
                (report.received, report.sent) = (
                    report.received + round.received, report.sent + round.sent
                )
            }
            try round.run(answering: answer)
        } catch let error where !(error is CancellationError || error is StoreError) {
            failure = error
            report.failures.append((account, error))
        }
        try withLedger { [reason = failure.map { "\($0)" }] ledger in
            try ledger.noteOutcome(of: account.id, failure: reason)
        }
    }
}

extension Ledger {
    fileprivate func hasDeletionsWaiting(for account: UUID) throws -> Bool {
        try links.contains {
            try $0.account == account && !Outbox(self, link: $0).waiting(deletions: true).isEmpty
        }
    }

    fileprivate func noteOutcome(of account: UUID, failure: String?) throws {
        try database.run(
            "UPDATE accounts SET last_error = ?1, last_success = iif(?1 IS NULL, ?2, last_success) WHERE id = ?3",
            [failure, Timestamp.now, account])
    }
}

import Platform
import TaskCore

/// Sends what waits for a server.
final class Pusher {
    private static let batchSize: Int = 25
    /// After so many new failures of its own in a row, it is the server and not the task.
    private static let mostFailuresInRow: Int = 5

    private(set) var sent: Int = 0
    private let server: CalDAVServer
    private let syncer: Syncer
    private let puller: Puller
    /// The keys of the items that the server has refused in this round.
    private var refused: Set<Int> = []
    private var failuresInRow: Int = 0

    init(server: CalDAVServer, syncer: Syncer, puller: Puller) {
        (self.server, self.syncer, self.puller) = (server, syncer, puller)
    }

    /// False if something has to be sent again, once the list has been pulled.
    func push(to link: ListLink, deletions: Bool, isLastTry: Bool) throws -> Bool {
        guard !link.isReadOnly, !link.isLostByRestore else { return true }
        let keys: [Int] = try syncer.withLedger {
            try Outbox($0, link: link).waiting(deletions: deletions)
        }
        .filter { !refused.contains($0) }
        var isDone: Bool = true
        for start in stride(from: 0, to: keys.count, by: Self.batchSize) {
            let batch = [Int](keys[start...].prefix(Self.batchSize))
            let uploads: [Upload] = try syncer.withLedger {
                try Outbox($0, link: link).prepare(batch, deletions: deletions)
            }
            var outcomes: [(upload: Upload, outcome: WriteOutcome)] = []
            let result = Result {
                for upload in uploads {
                    outcomes.append((upload, try send(upload, to: link)))
                    syncer.progress(
                        SyncProgress(
                            phase: .sending, done: start + outcomes.count, total: keys.count))
                    try requireHealth(after: outcomes[outcomes.count - 1])
                }
            }
            try syncer.withLedger { [outcomes] in
                try Outbox($0, link: link).record(outcomes, isLastTry: isLastTry)
            }
            try result.get()

            var written: [String] = []
            for (upload, outcome) in outcomes {
                switch outcome {
                case .done: if !deletions { written.append(upload.name) }
                case .stale, .uidTaken: isDone = false
                case .refused: refused.insert(upload.key)
                }
            }
            // Most servers rewrite what they are given, and their text is the next merge's base.
            try puller.fetch(written, from: link)
        }
        return isDone
    }

    private func send(_ upload: Upload, to link: ListLink) throws -> WriteOutcome {
        let address: Address = link.address.member(upload.name)
        let outcome: WriteOutcome =
            if let text = upload.text {
                try server.put(text, at: address, replacing: upload.etag)
            } else {
                try server.delete(address, etag: upload.etag ?? "")
            }
        if case .done = outcome { sent += 1 }
        return outcome
    }

    private func requireHealth(after last: (upload: Upload, outcome: WriteOutcome)) throws {
        guard case .refused(let error) = last.outcome, case .refused(500..., _) = error else {
            failuresInRow = 0
            return
        }
        if !last.upload.hasFailedBefore { failuresInRow += 1 }
        if failuresInRow >= Self.mostFailuresInRow { throw error }
    }
}

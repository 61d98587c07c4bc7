import Platform

/// A session's side of the store, on a thread that may wait for the disk and for other writers.
actor StoreWorker: QueueActor {
    /// What the main thread must hear of.
    enum Report: Sendable {
        case whole(TaskTree)
        case changes(StoreChanges)
        case unavailable(any Error)
        case backupFailed(any Error)
    }

    /// Past this many changes, a new tree is built here rather than the old one mended there.
    private static let mostChangesToApply: Int = 5000

    nonisolated let executor = QueueExecutor(label: "dev.rowan.tasks")
    private let path: String
    private var store: TaskStore?
    /// Once set, the store is left alone until it is replaced, or until `close()`.
    private var failure: (any Error)?
    private var hasReportedFailure: Bool = false
    private var identity: UInt?
    private var isVerified: Bool = false
    private var revision: Int = 0
    private var backupTried: Day?

    init(path: String) { self.path = path }

    /// Runs `body` on a store known to be sound.
    func use<T>(_ body: (TaskStore) throws -> T) throws -> T {
        try watchingForDamage {
            let store: TaskStore = try opened()
            if !isVerified { try store.verify() }
            isVerified = true
            return try body(store)
        }
    }

    /// Whatever has happened to the store since the last call.
    func catchUp() -> Report? {
        do {
            return try watchingForDamage {
                let store: TaskStore = try opened()
                let known: Int = revision
                let changes: StoreChanges = try store.changes(since: known)
                guard changes.revision != known else { return nil }
                let isFew: Bool =
                    changes.written.count + changes.deleted.count <= StoreWorker.mostChangesToApply
                if known > 0 && isFew && changes.revision > known {
                    revision = changes.revision
                    return .changes(changes)
                }
                let tree: TaskTree = TaskTree(known == 0 ? changes : try store.changes(since: 0))
                revision = tree.revision
                return .whole(tree)
            }
        } catch {
            failure = error
            defer { hasReportedFailure = true }
            return hasReportedFailure ? nil : .unavailable(error)
        }
    }

    /// Checks the store once it is open, and makes the day's backup.
    func maintain() -> Report? {
        guard failure == nil, backupTried != .today else { return nil }
        do {
            try use { try Backups(ofStoreAt: path).makeIfDue(of: $0) }
            if revision > 1 { backupTried = .today }
            return nil
        } catch {
            backupTried = .today
            return failure == nil ? .backupFailed(error) : nil
        }
    }

    /// Lets go of the file, so that the next use opens it afresh.
    func close() {
        store = nil
        failure = nil
        hasReportedFailure = false
        isVerified = false
        revision = 0
    }

    private func opened() throws -> TaskStore {
        // Writes to a file that has lost its name would be lost, and a restore may have mended it.
        if Files.identity(of: path) != identity { close() }
        if let failure { throw failure }
        defer { identity = store?.identity ?? Files.identity(of: path) }
        let open: TaskStore = try store ?? TaskStore(path: path, verifying: false)
        store = open
        return open
    }

    private func watchingForDamage<T>(_ body: () throws -> T) throws -> T {
        do {
            return try body()
        } catch StoreError.damaged(path) {
            store?.database.setCheckpointsOnClose(false)
            store = nil
            failure = StoreError.damaged(path: path)
            throw StoreError.damaged(path: path)
        }
    }
}

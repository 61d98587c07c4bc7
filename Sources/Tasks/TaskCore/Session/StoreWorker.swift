import Database
import Platform

/// A session's side of the store, on a thread that may wait for the disk and for other writers.
actor StoreWorker: QueueActor {
    /// What the main thread must hear of.
    enum Report: Sendable {
        case whole(TaskTree)
        case changes(StoreChanges)
        case unavailable(any Error)
        /// A sentence for the user about something that stops no work.
        case notice(String)
    }

    /// Past this many changes, a new tree is built here rather than the old one mended there.
    private static let mostChangesToApply: Int = 5000

    nonisolated let executor = QueueExecutor(label: "dev.rowan.tasks")
    nonisolated let path: String
    private var store: TaskStore?
    /// Once set, the store is left alone until its file changes, or until `close()`.
    private var failure: (error: any Error, file: FileVersion?)?
    private var hasReportedFailure: Bool = false
    /// What the main thread has heard of.
    private var reported: (epoch: StoreChanges.Epoch, revision: Int)?
    private var revisionTidied: Int?
    private var backupTried: Day?
    private var reportedStrayLog: String?

    init(path: String) { self.path = path }

    /// Runs `body` on a store known to be sound.
    func use<T>(_ body: (TaskStore) throws -> T) throws -> T {
        try withStore { store in
            try store.verifyIfNeeded()
            store.outdateEarlierCopies()
            return try body(store)
        }
    }

    /// Runs `body` on the store as it is at one moment, without checking it first.
    func read<T>(_ body: (Database) throws -> T) throws -> T {
        try withStore { store in
            try store.using { connection in
                try connection.database.snapshot { try body(connection.database) }
            }
        }
    }

    /// Enough of a large store to show `place`, sooner than all of it; else as `catchUp()`.
    func readFirst(for place: Place) -> Report? {
        guard let first = try? withStore({ try $0.changes(since: 0, for: place) }) else {
            return catchUp()
        }
        if first.isWhole { reported = (first.epoch, first.revision) }
        return .whole(TaskTree(first))
    }

    /// Whatever has happened to the store since the last call.
    func catchUp() -> Report? {
        let file: FileVersion? = FileVersion(of: path)
        do {
            return try withStore(news)
        } catch {
            failure = failure ?? (error, file)
            defer { hasReportedFailure = true }
            return hasReportedFailure ? nil : .unavailable(error)
        }
    }

    /// Checks the store once it is open, shrinks it, and makes the day's backup.
    func maintain() -> Report? {
        guard failure == nil else { return nil }
        if let notice = store?.strayLogNotice, exchange(&reportedStrayLog, with: notice) != notice {
            return .notice(notice)
        }
        let isBackupDue: Bool = backupTried != .today
        // Once for each revision, as even a try that fails wakes the watcher.
        let isTidyingDue: Bool = revisionTidied != reported?.revision
        revisionTidied = reported?.revision
        do {
            try withStore { try $0.verifyIfNeeded() }
            if isTidyingDue || isBackupDue { try use { $0.clearOldTrash() } }
            if isTidyingDue { try use { $0.shrinkIfDue() } }
            if isBackupDue, try withStore({ try Backups(ofStoreAt: path).makeIfDue(of: $0) }) {
                backupTried = .today
            }
            return nil
        } catch {
            backupTried = .today
            if failure != nil { return catchUp() }
            return isBackupDue ? .notice(Backups.failureNotice(error)) : nil
        }
    }

    /// Lets go of the file, so that the next use opens it afresh.
    func close() {
        store = nil
        failure = nil
        hasReportedFailure = false
        reported = nil
    }

    private func news(in store: TaskStore) throws -> Report? {
        if let reported {
            let changes: StoreChanges = try store.changes(since: reported.revision)
            let count: Int = changes.written.count + changes.deleted.count
            if changes.epoch == reported.epoch {
                if changes.revision == reported.revision { return nil }
                if changes.revision > reported.revision && count <= Self.mostChangesToApply {
                    self.reported = (changes.epoch, changes.revision)
                    return .changes(changes)
                }
            }
        }
        let all: StoreChanges = try store.changes(since: 0)
        reported = (all.epoch, all.revision)
        return .whole(TaskTree(all))
    }

    private func withStore<T>(_ body: (TaskStore) throws -> T) throws -> T {
        if let failure {
            // A restore may have mended the file, or a copy over it have come to its end.
            guard FileVersion(of: path) != failure.file else { throw failure.error }
            close()
        }
        let file: FileVersion? = FileVersion(of: path)
        do {
            let open: TaskStore = try store ?? TaskStore(path: path, verifying: false)
            store = open
            return try body(open)
        } catch StoreError.damaged(path) {
            store = nil
            failure = (StoreError.damaged(path: path), file)
            throw StoreError.damaged(path: path)
        }
    }
}

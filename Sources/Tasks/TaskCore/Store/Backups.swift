import Database
import FoundationEssentials
import Glibc
import Platform

/// One day's copy of the store.
package struct Backup: Equatable, Sendable {
    package let day: Day
    package let path: String
}

/// The daily copies in the folder `backups` beside a store.
package struct Backups: Sendable {
    private let storePath: String
    private let folder: String

    package init(ofStoreAt path: String) {
        storePath = path
        folder = Files.folder(of: path) + "/backups"
    }

    package static func failureNotice(_ error: any Error) -> String {
        tr("Today’s backup could not be made. %s", "\(error)")
    }

    /// By date, newest first.
    package var all: [Backup] {
        let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        return names.sorted(by: >).compactMap { name in
            let found: Backup? = Day(iso: name.dropFirst(6).dropLast(3)).map(backup(of:))
            return found?.path == folder + "/" + name ? found : nil
        }
    }

    /// The sound backup with the latest state of the user's tasks. Reads whole files.
    package var newestGood: Backup? { newestGood(today: .today) }

    func newestGood(today: Day) -> Backup? {
        BackupRanking(all, today: today).bestFirst.first { (try? open($0)) != nil }
    }

    /// Makes today's backup unless there is one or the store has no tasks, and drops the oldest.
    /// Returns whether there is one now.
    ///
    /// - Parameter isJustVerified: Whether the store was opened and verified for the work just
    ///   done. It is then verified again only if something else has written it since.
    @discardableResult
    package func makeIfDue(of store: TaskStore, today: Day = .today, isJustVerified: Bool = false)
        throws -> Bool
    {
        let target: Backup = backup(of: today)
        if Files.exists(target.path) { return true }
        guard try store.hasTasks else { return false }
        try Files.locking(folder) {
            guard !Files.exists(target.path) else { return }
            // A damaged copy must not push out a good one.
            try isJustVerified ? store.verifyIfNeeded() : store.verify()
            try StoreError.explaining(target.path) { try copy(store.database, to: target.path) }
            for old in BackupRanking(all, today: today).surplus(after: target) { unlink(old.path) }
        }
        return true
    }

    /// Keeps a store as it is before its format changes. No daily backup pushes this one out.
    func keep(_ database: Database, ofVersion version: Int) throws {
        // By revision, so that upgrading a restored backup spares the copy of the store itself.
        let target: String = folder + "/version-\(version)-revision-\(try database.revision).db"
        try Files.locking(folder) { try copy(database, to: target) }
    }

    /// Makes a sound store hold what `backup` holds, as one step that can be undone.
    /// Returns that step; nil if nothing differed.
    @discardableResult
    package func restore(_ backup: Backup, into store: TaskStore) throws -> UndoStep? {
        let source: Database = try StoreError.explaining(backup.path) {
            try Migration(open(backup), at: backup.path).upToDateCopy()
        }
        return try store.edit { editor in
            editor.summarize(tr("Restored the backup of %s", backup.day.description))
            try editor.replaceAll(with: source)
            try editor.sync.holdDeletionsOfRestore()
            return editor.step
        }
    }

    /// Gives a damaged store another name, which it returns, and puts `backup` or an empty store
    /// in its place.
    @discardableResult
    package func replaceDamagedStore(with backup: Backup?) throws -> String {
        let kept: String = storePath + ".damaged-\(Timestamp.now.milliseconds)"
        let fresh: String = storePath + ".restored"
        try Files.locking(Files.folder(of: storePath)) {
            if let backup {
                try StoreError.explaining(backup.path) { try copy(try open(backup), to: fresh) }
            }
            for suffix in ["-wal", "-shm", "-journal", ""]
            where Files.exists(storePath + suffix) {
                try Files.move(storePath + suffix, to: kept + suffix)
            }
            if backup != nil { try Files.move(fresh, to: storePath) }
        }
        return kept
    }

    private func backup(of day: Day) -> Backup {
        Backup(day: day, path: folder + "/tasks-\(day).db")
    }

    private func open(_ backup: Backup) throws -> Database {
        let database: Database = try Database(path: backup.path, access: .fileAlone)
        guard try Schema.version(of: database, at: backup.path) > 0 else {
            throw StoreError.damaged(path: backup.path)
        }
        try database.verify(at: backup.path)
        return database
    }

    /// Writes one self-contained file, whole or not at all.
    private func copy(_ source: Database, to path: String) throws {
        let partial: String = Files.folder(of: path) + "/.partial.db"
        func clear() {
            for suffix in ["", "-journal", "-wal", "-shm"] { unlink(partial + suffix) }
        }
        clear()
        defer { clear() }
        try Files.createPrivate(partial)
        do {
            let copy: Database = try Database(path: partial, access: .readWrite)
            try source.backUp(to: copy)
            // Only after a read does the connection notice that it has copied WAL mode too.
            try copy.execute("SELECT * FROM store; PRAGMA journal_mode = DELETE")
        }
        try Files.move(partial, to: path)
    }
}

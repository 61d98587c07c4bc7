import Database
import Glibc
import Platform

/// One opening of a store's file.
///
/// SQLite trusts its cache and its log, so it doesn't notice a file that is overwritten under it.
/// This class does, and then writes nothing more.
final class StoreConnection {
    /// The size at which SQLite itself would make a checkpoint.
    private static let mostLoggedPages: Int = 1000

    let database: Database
    let log: StoreLog
    let usesLog: Bool
    /// Where a log that belonged to another file has been put.
    let strayLog: String?
    private(set) var isVerified: Bool = false
    private let path: String
    private let logInode: UInt?
    private var fileStamp: FileVersion?
    /// The log after this connection's last commit, and SQLite's count of the others' commits.
    private var lastCommit: (log: FileVersion?, dataVersion: Int?)?

    /// Call it with the folder locked.
    init(path: String, fileSystem: FileSystem?) throws {
        self.path = path
        let log = StoreLog(ofStoreAt: path)
        self.log = log
        strayLog = try log.setAsideIfStray()
        let isNew: Bool = try Files.createPrivate(path)
        // SQLite would delete the log of a file that has been emptied.
        if FileVersion(of: path)?.size == 0 && !log.isEmpty { throw StoreError.damaged(path: path) }
        Files.unlockSideFiles(of: log.storePath)
        usesLog = (fileSystem ?? FileSystem(holding: path)).isSafeForLog
        if !usesLog { try Self.stopUsing(log, ofStoreAt: path) }
        database = try Self.open(path, isNew: isNew, usesLog: usesLog)
        fileStamp = FileVersion(of: path)
        logInode = log.stamp?.inode
    }

    deinit {
        let isMovedAway: Bool = FileVersion(of: path)?.inode != fileStamp?.inode
        guard isVerified, isFileUntouched || isMovedAway else { return }
        if !isMovedAway && log.stamp?.inode == logInode {
            database.setCheckpointsOnClose((try? isLogDisturbed) == false)
        } else {
            // Of a file and a log that have been parted, only this connection still has both.
            try? database.execute("PRAGMA wal_checkpoint")
        }
    }

    var isFileUntouched: Bool { FileVersion(of: path) == fileStamp }

    /// False once anything else has written the file, if only another Rowan's checkpoint.
    var isCurrent: Bool { isFileUntouched && log.stamp?.inode == logInode }

    /// Whether the log has been written other than by a commit, or by one still under way.
    var isLogDisturbed: Bool {
        get throws {
            guard let lastCommit, try dataVersion == lastCommit.dataVersion else { return false }
            return log.stamp != lastCommit.log
        }
    }

    func verify() throws {
        isVerified = false
        // The check must read the disk, not the cache.
        try database.execute("PRAGMA shrink_memory")
        try database.verify(at: path)
        isVerified = true
    }

    /// Keeps closing from writing to the file.
    func distrust() { isVerified = false }

    /// Call it after each commit. False if something else has written the file meanwhile.
    func noteCommit() -> Bool {
        guard usesLog else {
            fileStamp = FileVersion(of: path)
            return true
        }
        guard isCurrent else { return false }
        if database.loggedPages >= Self.mostLoggedPages { checkpoint() }
        lastCommit = (log.stamp, try? dataVersion)
        return true
    }

    /// Copies the log into the file, as far as others allow. If it fails, the log keeps the edits.
    func checkpoint(emptyingLog: Bool = false) {
        guard isVerified, isCurrent else { return }
        let mode: String = emptyingLog ? "TRUNCATE" : "PASSIVE"
        try? database.withoutWaiting { try database.execute("PRAGMA wal_checkpoint(\(mode))") }
        fileStamp = FileVersion(of: path)
        lastCommit?.log = log.stamp
    }

    private var dataVersion: Int? { get throws { try database.integer("PRAGMA data_version") } }

    private static func open(_ path: String, isNew: Bool, usesLog: Bool) throws -> Database {
        // A writer waits its turn, even behind the import of a million tasks.
        let database = try Database(path: path, access: .readWrite, busySeconds: 600)
        // Until the file is known to be sound, even closing it must not write to it.
        database.setCheckpointsOnClose(false)
        database.checkpointByHand()
        let version: Int = try Schema.version(of: database, at: path)
        // An empty file beside backups once held tasks.
        if version == 0 && !isNew && !Backups(ofStoreAt: path).all.isEmpty {
            throw StoreError.damaged(path: path)
        }
        try Schema.requireTables(in: database, at: path)
        // A store that was copied here may have come with looser permissions.
        for suffix in ["", "-wal", "-shm"] { Files.makePrivate(path + suffix) }
        // Without a log, a commit is the deletion of the journal, which only EXTRA waits for.
        try database.execute("PRAGMA synchronous = \(usesLog ? "FULL" : "EXTRA")")
        if version < Schema.migrations.count { try Migration(database, at: path).runAfterBackup() }
        if usesLog {
            try database.execute("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 8388608")
            // The log is made by the first read.
            _ = try database.revision
        }
        return database
    }

    /// Moves a store's log into its file, with no use of shared memory, and ends WAL mode.
    private static func stopUsing(_ log: StoreLog, ofStoreAt path: String) throws {
        let database = try Database(path: path, access: .readWrite)
        guard StorePages.usesLog(database) == true else { return }
        try database.useAlone()
        try database.verify(at: path)
        try database.execute("PRAGMA journal_mode = DELETE")
        unlink(log.storePath + "-shm")
    }
}

extension Database {
    func verify(at path: String) throws {
        guard try rows("PRAGMA quick_check(1)", [], { $0.text(0) }) == ["ok"] else {
            throw StoreError.damaged(path: path)
        }
        try Schema.requireTables(in: self, at: path)
    }
}

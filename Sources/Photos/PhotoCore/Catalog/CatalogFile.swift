import Database
import Glibc
import PhotoMedia
import Platform

/// Keeps a connection to the catalog, whatever happens to its file. One that is deleted is written
/// again, one that can't be written goes on in memory, and a damaged one is started afresh.
final class CatalogFile {
    /// Whether the content was lost. Nothing can be used until `startAfresh`.
    private(set) var isLost: Bool = false
    private let folder: String
    private let path: String
    private var database: Database?
    /// The file that is open; nil in memory.
    private var opened: FileStatus?
    private var isInMemory: Bool = false
    private var wasDamaged: Bool = false
    /// New items are numbered above this, so that no id ever stands for a second picture.
    private var usedIDs: Int = 0

    /// Nothing is opened until it is used.
    init(folder: String) {
        self.folder = folder
        path = folder + "/" + CatalogSchema.fileName
    }

    /// Nil if the content was lost. `body` may run twice.
    @discardableResult
    func read<Value>(_ body: (Database) throws -> Value) -> Value? {
        guard !isLost else { return nil }
        do {
            return try body(try database ?? open())
        } catch {
            return recover(from: error) ? read(body) : nil
        }
    }

    /// Like `read`, as one transaction.
    @discardableResult
    func write<Value>(_ body: (Database) throws -> Value) -> Value? {
        read { _ in try followFile() }
        return read { database in try database.transaction { try body(database) } }
    }

    func startAfresh(after highestID: Int) {
        usedIDs = max(usedIDs, highestID)
        isLost = false
    }

    /// Says whether the content is still there.
    private func recover(from error: any Error) -> Bool {
        let old: Database? = database.take()
        let isDamage: Bool = (error as? DatabaseError)?.isAboutContent ?? true
        if isDamage, !isInMemory, !wasDamaged {
            if isStillThere { removeFiles(at: path) }
            wasDamaged = true
        } else {
            let canCopy: Bool = !isDamage && !isInMemory
            isInMemory = true
            if canCopy, (try? old?.backUp(to: open())) != nil { return true }
            database = nil
        }
        isLost = true
        return false
    }

    private var isStillThere: Bool {
        opened.map { BytePath(path).status()?.isSameFile(as: $0) == true } ?? true
    }

    /// A file that another process has put in this one's place has other ids, and is left to it.
    private func followFile() throws {
        guard let old: Database = database, !isStillThere else { return }
        isInMemory = access(path, F_OK) == 0
        if !isInMemory { removeFiles(at: path) }
        do {
            try old.backUp(to: open())
        } catch {
            (database, isInMemory) = (old, false)
            throw error
        }
    }

    private func removeFiles(at path: String) {
        for suffix in ["-wal", "-shm", ""] { unlink(path + suffix) }
    }

    private func open() throws -> Database {
        opened = nil
        if !isInMemory { try? Folders.create(folder) }
        let new = try Database(path: isInMemory ? ":memory:" : path, busySeconds: 2)
        if try new.integer("PRAGMA user_version") == 0 {
            for name in CatalogSchema.formerFileNames { removeFiles(at: folder + "/" + name) }
            // An empty catalog is not worth a wait for the disk.
            try new.execute("PRAGMA synchronous = OFF")
            if FileSystem(holding: folder).isSafeForLog {
                try new.execute("PRAGMA journal_mode = WAL")
            }
            try new.transaction {
                try new.execute(CatalogSchema.tables)
                try new.run("REPLACE INTO items (id) SELECT ?1 WHERE ?1 > 0", [usedIDs])
                try new.run("DELETE FROM items WHERE id = ?", [usedIDs])
            }
        } else if usedIDs > 0 {
            try new.run("UPDATE sqlite_sequence SET seq = max(seq, ?)", [usedIDs])
        }
        try new.execute("PRAGMA synchronous = NORMAL")
        if !isInMemory { opened = BytePath(path).status() }
        database = new
        return new
    }
}

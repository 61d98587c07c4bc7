import Database

/// The stored format, which docs/storage.md describes.
enum Schema {
    /// "Rown", which tells a task store from any other SQLite file.
    static let applicationID: Int = 0x526F_776E

    /// The revision of a store that has never been edited.
    static let firstRevision: Int = 1

    /// Script n takes a store from version n to n + 1. A released script never changes.
    static let migrations: [String] = [
        """
        PRAGMA application_id = \(applicationID);
        CREATE TABLE store (revision INTEGER NOT NULL);
        INSERT INTO store VALUES (1);
        CREATE TABLE sections (
            key INTEGER PRIMARY KEY, id BLOB NOT NULL UNIQUE, revision INTEGER NOT NULL,
            deleted INTEGER NOT NULL, modified INTEGER NOT NULL, created INTEGER,
            position INTEGER, name TEXT);
        INSERT INTO sections VALUES (1, x'00000000000040008000000000000000', 1, 0, 0, 0, 0, 'Inbox');
        CREATE TABLE tasks (
            key INTEGER PRIMARY KEY, id BLOB NOT NULL UNIQUE, revision INTEGER NOT NULL,
            deleted INTEGER NOT NULL, modified INTEGER NOT NULL, created INTEGER,
            position INTEGER, section BLOB, parent BLOB, completed INTEGER, priority INTEGER,
            due TEXT, repeat TEXT, anchor TEXT, title TEXT, tags TEXT, notes TEXT);
        CREATE INDEX tasks_by_place ON tasks (section, parent, position);
        CREATE INDEX tasks_by_revision ON tasks (revision);
        CREATE TABLE steps (
            step INTEGER PRIMARY KEY, stack TEXT NOT NULL, summary TEXT NOT NULL);
        CREATE TABLE sections_history (
            step INTEGER NOT NULL, key INTEGER NOT NULL,
            deleted INTEGER NOT NULL, modified INTEGER NOT NULL, created INTEGER,
            position INTEGER, name TEXT,
            PRIMARY KEY (step, key)) WITHOUT ROWID;
        CREATE TABLE tasks_history (
            step INTEGER NOT NULL, key INTEGER NOT NULL,
            deleted INTEGER NOT NULL, modified INTEGER NOT NULL, created INTEGER,
            position INTEGER, section BLOB, parent BLOB, completed INTEGER, priority INTEGER,
            due TEXT, repeat TEXT, anchor TEXT, title TEXT, tags TEXT, notes TEXT,
            PRIMARY KEY (step, key)) WITHOUT ROWID;
        """
    ]

    private static let tables: Set<String> = [
        "store", "sections", "tasks", "steps", "sections_history", "tasks_history",
    ]

    /// The format version of a store; 0 for an empty file. Throws for any other file.
    static func version(of database: Database, at path: String) throws -> Int {
        let version: Int = try database.integer("PRAGMA user_version") ?? 0
        if version > migrations.count { throw StoreError.newerVersion(path: path) }
        let isOurs: Bool =
            version > 0
            ? try database.integer("PRAGMA application_id") == applicationID
            : try database.integer("SELECT count(*) FROM sqlite_schema") == 0
        guard isOurs, version >= 0 else { throw StoreError.damaged(path: path) }
        return version
    }

    /// Throws unless a store of the present version has all its tables and its revision.
    /// SQLite's own check passes a file that has lost them.
    static func requireTables(in database: Database, at path: String) throws {
        guard try version(of: database, at: path) == migrations.count else { return }
        let names: [String] = try database.rows("SELECT name FROM sqlite_schema") { $0.text(0) }
        guard tables.isSubset(of: names), try database.revision > 0 else {
            throw StoreError.damaged(path: path)
        }
    }

    /// Brings an older store up to date, wholly or not at all.
    static func migrate(_ database: Database, at path: String) throws {
        try database.transaction {
            for script in migrations[try version(of: database, at: path)...] {
                try database.execute(script)
            }
            try database.execute("PRAGMA user_version = \(migrations.count)")
        }
    }
}

import Database

/// Brings a store of an older format up to date, wholly or not at all.
struct Migration {
    private let database: Database
    private let path: String

    init(_ database: Database, at path: String) {
        self.database = database
        self.path = path
    }

    /// Changes the file itself, once a copy of it is among the backups.
    func runAfterBackup() throws {
        var isDone: Bool = false
        while !isDone {
            let version: Int = try Schema.version(of: database, at: path)
            guard version > 0 else { return try database.transaction(runScripts) }
            try database.verify(at: path)
            let revision: Int = try database.revision
            if revision > Schema.firstRevision {
                try Backups(ofStoreAt: path).keep(database, ofVersion: version)
            }
            // SQLite makes no copy inside a write, so an older Rowan may have got in between.
            try database.transaction {
                isDone = try database.revision == revision
                if isDone { try runScripts() }
            }
        }
    }

    /// Leaves the file alone, and gives a copy in memory.
    func upToDateCopy() throws -> Database {
        let copy = try Database(path: ":memory:")
        try database.backUp(to: copy)
        try copy.transaction(Migration(copy, at: path).runScripts)
        return copy
    }

    private func runScripts() throws {
        let version: Int = try Schema.version(of: database, at: path)
        for script in Schema.migrations[version...] { try database.execute(script) }
        if version == 1 { try addStandardRules() }
        try database.execute("PRAGMA user_version = \(Schema.migrations.count)")
    }

    /// Version 1 has repeats in words only.
    private func addStandardRules() throws {
        for table in ["tasks", "tasks_history"] {
            let match: String = table == "tasks" ? "key = ?2 AND 0 = ?3" : "key = ?2 AND step = ?3"
            let step: String = table == "tasks" ? "0" : "step"
            let found: [[any Bindable]] = try database.rows(
                "SELECT repeat, anchor, key, \(step) FROM \(table) WHERE repeat NOT NULL"
            ) { row in
                var rule = RepeatRule(stored: row.text(0))
                rule?.anchor = Day(iso: row.text(1))
                return [rule?.storedRRULE, row.int(2), row.int(3)]
            }
            for values in found {
                try database.run("UPDATE \(table) SET rrule = ?1 WHERE " + match, values)
            }
        }
    }
}

import Database

/// Work that no edit depends on. It never waits for another writer, and what fails, as on a full
/// disk, leaves the store as it was and is tried again another time.
extension TaskStore {
    private static let fewestPagesWorthFreeing: Int = 256

    /// Deletes for good what has been in the Trash for too long.
    package func clearOldTrash(now: Timestamp = .now) {
        let limit = Timestamp(milliseconds: now.milliseconds - Limits.daysInTrash * 86_400_000)
        let query: String = ["tasks", "sections", "lists"]
            .map { "SELECT 1 FROM \($0) WHERE trashed < ?1" }.joined(separator: " UNION ALL ")
        guard (try? database.integer(query + " LIMIT 1", [limit])) != nil else { return }
        _ = try? edit(origin: .upkeep) { try $0.emptyTrash(before: limit) }
    }

    /// Gives free space back to the disk, once a quarter of the file is free. Complexity: O(n)
    /// then, and otherwise O(1).
    package func shrinkIfDue() {
        guard (try? isWorthShrinking) == true else { return }
        do {
            try write(waits: false, Self.dropDeletedTasks)
            try using { connection in
                let database: Database = connection.database
                guard connection.isVerified else { return }
                try database.withoutWaiting { try database.execute("VACUUM") }
                if connection.noteCommit() { connection.checkpoint(emptyingLog: true) }
            }
        } catch {
            // What was written of a new copy must not keep a full disk full.
            connection?.checkpoint(emptyingLog: true)
        }
    }

    /// Makes the file differ from every copy made of it before now. A program that stays open
    /// calls this: its edits go to the log, so after a crash nothing else would show that such a
    /// copy had been put in the file's place.
    func outdateEarlierCopies() {
        guard connection?.usesLog == true, connection?.log.isEmpty == true,
            (try? isUnused) == false
        else { return }
        try? write(waits: false) { try $0.run("UPDATE store SET revision = revision + 1") }
        connection?.checkpoint()
    }

    private var isWorthShrinking: Bool {
        get throws {
            let free: Int = try database.integer("PRAGMA freelist_count") ?? 0
            let all: Int = try database.integer("PRAGMA page_count") ?? 0
            return free >= Self.fewestPagesWorthFreeing && free * 4 >= all
        }
    }

    /// Removes the deleted tasks that no undo can bring back. The first row stays, by which
    /// backups know their store, and the last, so that no key is used twice. So does one that a
    /// server has yet to hear of.
    private static func dropDeletedTasks(in database: Database) throws {
        // Making the index anew changes `schema_version`, which tells readers to start over.
        try database.execute(
            """
            DROP INDEX tasks_by_revision;
            DELETE FROM tasks WHERE deleted AND key NOT IN (SELECT key FROM tasks_history)
                AND key > (SELECT min(key) FROM tasks) AND key < (SELECT max(key) FROM tasks)
                AND id NOT IN (SELECT task FROM sync_items WHERE task NOT NULL AND etag NOT NULL);
            DELETE FROM sync_items WHERE etag IS NULL AND task NOT IN (SELECT id FROM tasks);
            DELETE FROM sync_conflicts WHERE task NOT IN (SELECT id FROM tasks);
            CREATE INDEX tasks_by_revision ON tasks (revision);
            """)
    }
}

import Database

extension Catalog {
    /// Has the files read again whose decoder was missing, if it no longer is. One file is tried for
    /// each obstacle, so this costs nothing where all is installed, and little where it still isn't.
    func forgetLiftedObstacles() {
        let latest: String = "SELECT max(id) FROM items WHERE obstacle NOT NULL GROUP BY obstacle"
        let samples: [(id: Int, obstacle: String)]? = file.read { database in
            try database.rows("SELECT id, obstacle FROM items WHERE id IN (\(latest))") {
                ($0.int(0), $0.text(1))
            }
        }
        for (id, obstacle) in samples ?? [] {
            let jobs: [DateJob] = records(of: [id]).compactMap { record in
                record.folder.map { DateJob(record, in: $0) }
            }
            guard DateJob.readBriefly(jobs).first?.metadata?.obstacle != obstacle else { continue }
            file.write { database in
                try database.run(
                    """
                    DELETE FROM listings WHERE folder IN
                        (SELECT folder FROM files WHERE item IN (SELECT id FROM items WHERE obstacle = ?))
                    """, [obstacle])
                try database.run(
                    "UPDATE items SET read = 0, obstacle = NULL WHERE obstacle = ?", [obstacle])
            }
        }
    }
}

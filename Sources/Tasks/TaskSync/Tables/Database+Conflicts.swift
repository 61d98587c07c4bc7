import Database
import FoundationEssentials
import TaskCore

extension Database {
    /// Those of tasks outside the Trash.
    package func conflicts() throws -> [Conflict] {
        try rows(
            """
            SELECT task, title, field, other, sync_conflicts.key FROM sync_conflicts CROSS JOIN tasks ON id = task
            WHERE NOT deleted AND trashed IS NULL ORDER BY sync_conflicts.key
            """
        ) { row in
            guard let field = TaskField(rawValue: row.text(2)),
                let other = TaskFields(json: row.text(3)),
                let own: TaskRecord = try task(row.uuid(0))
            else { return nil }
            let list: [String] = try rows("SELECT name FROM lists WHERE id = ?", [other.place.list])
            { $0.text(0) }
            let within: String? =
                try parent(in: other.place)?.title ?? other.place.section
            return Conflict(
                key: row.int(4), task: row.uuid(0), title: row.text(1), field: field, other: other,
                otherPath: (list + [within ?? ""]).filter { !$0.isEmpty },
                own: TaskFields(own, place: TaskFields.Place(), rank: nil),
                ownPath: field == .place ? try path(to: own) : [])
        }.compactMap { $0 }
    }

    private func path(to task: TaskRecord) throws -> [String] {
        let path: [String] = try directory.path(to: task.section)
        guard let parent: TaskRecord = try task.parent.flatMap(self.task) else { return path }
        return path.prefix(1) + [parent.title]
    }

    func noteConflict(in field: TaskField, of task: UUID, other: TaskFields) throws {
        try run(
            "INSERT INTO sync_conflicts VALUES (NULL, ?, ?, ?)", [task, field.rawValue, other.json])
    }

    func parent(in place: TaskFields.Place) throws -> (id: UUID, title: String)? {
        try rows(
            """
            SELECT id, title FROM sync_items JOIN tasks ON id = task
            WHERE sync_items.uid = ? AND NOT deleted AND trashed IS NULL
            """, [place.parent]
        ) { ($0.uuid(0), $0.text(1)) }.first
    }
}

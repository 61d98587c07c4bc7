/// The statements that carry a write into the history of one table.
///
/// The write has remembered its rows as a step does, so `old` is a row before it, `new` the row
/// now, and `past` the row in any step. Each field that the write changed gets its new value in
/// `past`. Undo then puts back only what its own step changed, and what has not changed since.
/// Both statements take the write's revision. Complexity: one pass over the history each.
struct Rebase: Sendable {
    /// Keeps undo and redo from deleting a row that the write has edited.
    let keepRows: String
    let carryFields: String

    init(table: String, columns: [String], together: [[String]]) {
        func hasChanged(_ field: [String]) -> String {
            // Of a row that the write made, every field is the write's, the empty ones too.
            "(old.deleted" + field.map { " OR old.\($0) IS NOT new.\($0)" }.joined() + ")"
        }
        func condition(for column: String) -> String {
            let own: String = hasChanged(together.first { $0.contains(column) } ?? [column])
            guard column == "position", let place = together.first(where: { $0.contains("parent") })
            else { return own }
            // A position means something only among the same siblings.
            let isSamePlace: String = place.map { "past.\($0) IS new.\($0)" }
                .joined(separator: " AND ")
            return "(\(hasChanged(place)) OR \(own) AND \(isSamePlace))"
        }
        let history: String = table + "_history"
        let written: String =
            "\(history) AS old JOIN \(table) AS new USING (key) WHERE old.step = ?1 AND NOT new.deleted"
        let edits: [String] = columns.filter { $0 != "position" && $0 != "modified" }
        keepRows = """
            DELETE FROM \(history) WHERE deleted AND step != ?1
                AND key IN (SELECT key FROM \(written) AND \(hasChanged(edits)))
            """
        let values: [String] = columns.map { "iif(\(condition(for: $0)), new.\($0), past.\($0))" }
        // As a join, SQLite would go through the whole history once for each row written.
        carryFields = """
            UPDATE \(history) AS past SET (\(columns.joined(separator: ", ")))
                = (SELECT \(values.joined(separator: ", ")) FROM \(written) AND old.key = past.key)
            WHERE step != ?1 AND NOT deleted AND key IN (SELECT key FROM \(written))
            """
    }
}

import Database
import FoundationEssentials

/// Writes the rows of one step, each time saving for undo what was there before.
final class StepWriter {
    let database: Database
    let step: Int
    let now: Timestamp = .now
    private(set) var hasWritten: Bool = false
    private(set) var summary: String?

    init(_ database: Database) throws {
        self.database = database
        step = try database.revision + 1
    }

    /// Says what the step does. The first call counts.
    func summarize(_ text: String) { summary = summary ?? text }

    func write<Record: Stored>(_ record: Record) throws {
        let table: Table = Record.table
        if let key = try remember(record.id, in: table) {
            try database.run(table.update, record.values + [step, key])
        } else {
            try database.run(table.insert, record.values + [step, record.id])
            try database.run(
                table.rememberAbsence, [step, database.lastInsertedRow, now])
        }
    }

    func delete<Record: Stored>(_ record: Record) throws {
        guard let key = try remember(record.id, in: Record.table) else { return }
        try database.run(Record.table.delete, [now, step, key])
    }

    /// Returns the row's key; nil if the id is new.
    private func remember(_ id: UUID, in table: Table) throws -> Int? {
        hasWritten = true
        guard let key = try database.integer(table.findKey, [id]) else { return nil }
        try database.run(table.remember, [step, key])
        return key
    }
}

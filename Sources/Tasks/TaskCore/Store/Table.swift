import Database
import FoundationEssentials

/// A record that has a table, and a history table with the same columns.
protocol Stored: Identifiable<UUID> {
    static var table: Table { get }
    /// Reads the columns of `Table.select`.
    init(_ row: Row)
    /// Adds a value for each of the table's columns from `modified` on.
    func bind(to parameters: inout Parameters)
}

/// The statements for one kind of record.
///
/// A deleted row stays, with only its id and time, so that readers learn of it.
struct Table: Sendable {
    /// All of them, each after those whose rows it refers to.
    static let all: [Table] = [
        ListRecord.table, SectionRecord.table, TaskRecord.table, SavedSearch.table,
    ]

    let name: String
    /// Gives `key`, `id`, `deleted` and the record's columns; add a WHERE clause.
    let select: String
    let findKey: String
    let insert: String
    let update: String
    let delete: String
    /// For the rows after a key.
    let rememberAbsence: String
    let remember: String
    let rememberForReversal: String
    let revert: String
    let rebase: Rebase

    /// - Parameter together: Columns that make up one field between them.
    init<Column: TableColumn>(_ name: String, columns _: Column.Type, together: [[Column]] = []) {
        let columns: [String] = Column.allCases.map(\.sqlName).filter {
            !["key", "id", "deleted"].contains($0)
        }
        let list: String = (["deleted"] + columns).joined(separator: ", ")
        let marks: String = "0" + String(repeating: ", ?", count: columns.count)
        let blanks: String = "1, ?" + String(repeating: ", NULL", count: columns.count - 1)
        let past: String = (["deleted"] + columns).map { "past." + $0 }.joined(separator: ", ")
        let history: String = name + "_history"
        let copy: String =
            "INSERT OR IGNORE INTO \(history) (step, key, \(list)) SELECT ?, key, \(list) FROM \(name)"
        self.name = name
        select = "SELECT key, id, \(list) FROM \(name)"
        findKey = "SELECT key FROM \(name) WHERE id = ?"
        insert = Self.insertion(into: name, columns: columns, rows: 1)
        update = "UPDATE \(name) SET (\(list), revision) = (\(marks), ?) WHERE key = ?"
        delete = "UPDATE \(name) SET (\(list), revision) = (\(blanks), ?) WHERE key = ?"
        rememberAbsence = """
            INSERT OR FAIL INTO \(history) (step, key, deleted, modified)
            SELECT ?, key, 1, ? FROM \(name) WHERE key > ?
            """
        remember = copy + " WHERE key = ?"
        rememberForReversal = copy + " WHERE key IN (SELECT key FROM \(history) WHERE step = ?)"
        revert = """
            UPDATE \(name) SET (\(list), revision) = (\(past), ?) FROM \(history) AS past
            WHERE past.step = ? AND past.key = \(name).key
            """
        rebase = Rebase(table: name, columns: columns, together: together.map { $0.map(\.sqlName) })
    }

    /// Takes for each row the values of `columns`, and then its revision and its id.
    static func insertion(into name: String, columns: [String], rows: Int) -> String {
        let row: String = "(0" + String(repeating: ", ?", count: columns.count + 2) + ")"
        // OR FAIL spares SQLite a journal for the statement: a failure ends the whole transaction.
        return """
            INSERT OR FAIL INTO \(name) (deleted, \(columns.joined(separator: ", ")), revision, id)
            VALUES \(repeatElement(row, count: rows).joined(separator: ", "))
            """
    }
}

extension Database {
    /// The records that are not deleted and meet `condition`, which may end in ORDER BY.
    func records<Record: Stored>(where condition: String = "1", _ values: [any Bindable] = [])
        throws -> [Record]
    {
        try rows(Record.table.select + " WHERE NOT deleted AND " + condition, values, Record.init)
    }

    func record<Record: Stored>(_ id: UUID) throws -> Record? {
        let found: [Record] = try records(where: "id = ?", [id])
        return found.first
    }

    /// Counts the transactions that have changed the store.
    package var revision: Int {
        get throws { try integer("SELECT revision FROM store") ?? 0 }
    }
}

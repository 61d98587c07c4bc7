import CSQLite

/// Owns one compiled statement.
final class Statement {
    private let handle: OpaquePointer

    init(_ sql: String, connection: OpaquePointer) throws {
        var compiled: OpaquePointer?
        guard sqlite3_prepare_v2(connection, sql, -1, &compiled, nil) == SQLITE_OK else {
            throw DatabaseError(connection: connection)
        }
        guard let compiled else { preconditionFailure("The SQL holds no statement: \(sql)") }
        handle = compiled
    }

    deinit { sqlite3_finalize(handle) }

    func run(_ values: [any Bindable], _ body: (Row) throws -> Void) throws {
        precondition(
            values.count == sqlite3_bind_parameter_count(handle),
            "Give one value for each parameter of: \(String(cString: sqlite3_sql(handle)))")
        defer { sqlite3_reset(handle) }
        for (index, value) in values.enumerated() {
            let code: Int32 = value.bind(to: Parameter(statement: handle, index: Int32(index + 1)))
            guard code == SQLITE_OK else { throw DatabaseError(code: code) }
        }
        while true {
            switch sqlite3_step(handle) {
            case SQLITE_ROW: try body(Row(statement: handle))
            case SQLITE_DONE: return
            default: throw DatabaseError(connection: sqlite3_db_handle(handle))
            }
        }
    }
}

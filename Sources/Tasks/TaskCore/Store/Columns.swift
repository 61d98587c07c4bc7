import Database
import FoundationEssentials

/// The columns of a table, numbered from 0. They start with `key`, `id`, `deleted` and `modified`.
///
/// Being a coding key gives each case its name as text, which is the column's name.
protocol TableColumn: RawRepresentable<Int>, CaseIterable, CodingKey {}

/// Reads a row by the names of its columns.
struct Columns<Column: TableColumn> {
    let row: Row

    func has(_ column: Column) -> Bool { !row.isNull(Int32(column.rawValue)) }
    func int(_ column: Column) -> Int { row.int(Int32(column.rawValue)) }
    func text(_ column: Column) -> String { row.text(Int32(column.rawValue)) }
    func bytes(_ column: Column) -> UnsafeRawBufferPointer { row.buffer(Int32(column.rawValue)) }
    func uuid(_ column: Column) -> UUID { row.uuid(Int32(column.rawValue)) }
    func time(_ column: Column) -> Timestamp { Timestamp(milliseconds: int(column)) }
}

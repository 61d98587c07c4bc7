import Database
import FoundationEssentials

/// The columns of a table, numbered from 0. They start with `key`, `id`, `deleted` and `modified`.
///
/// Being a coding key gives each case its name as text.
protocol TableColumn: RawRepresentable<Int>, CaseIterable, CodingKey {}

extension TableColumn {
    /// The case `dueTime` is the column `due_time`.
    var sqlName: String {
        stringValue.map { $0.isUppercase ? "_" + $0.lowercased() : "\($0)" }.joined()
    }
}

/// Reads a row by the names of its columns.
struct Columns<Column: TableColumn> {
    let row: Row

    func has(_ column: Column) -> Bool { !row.isNull(Int32(column.rawValue)) }
    func int(_ column: Column) -> Int { row.int(Int32(column.rawValue)) }
    func text(_ column: Column) -> String { row.text(Int32(column.rawValue)) }
    func bytes(_ column: Column) -> UnsafeRawBufferPointer { row.buffer(Int32(column.rawValue)) }
    func uuid(_ column: Column) -> UUID { row.uuid(Int32(column.rawValue)) }
    func time(_ column: Column) -> Timestamp { Timestamp(milliseconds: int(column)) }
    func day(_ column: Column) -> Day? { Day(isoBytes: bytes(column)) }
    func optionalTime(_ column: Column) -> Timestamp? { has(column) ? time(column) : nil }
    func optionalText(_ column: Column) -> String? { has(column) ? text(column) : nil }

    func lines(_ column: Column) -> [String] {
        let all: UnsafeRawBufferPointer = bytes(column)
        let lineEnd = UInt8(ascii: "\n")
        guard all.isEmpty || all.contains(lineEnd) else {
            return [String(decoding: all, as: UTF8.self)]
        }
        return all.split(separator: lineEnd).map { String(decoding: $0, as: UTF8.self) }
    }
}

extension UUID: Bindable {
    package func bind(to parameter: Parameter) -> Int32 {
        withUnsafeBytes(of: uuid) { $0.bind(to: parameter) }
    }
}

extension Timestamp: Bindable {
    package func bind(to parameter: Parameter) -> Int32 { milliseconds.bind(to: parameter) }
}

extension Parameters {
    mutating func add(_ time: Timestamp?) { add(time?.milliseconds) }

    mutating func add(_ day: Day?) { add(day?.description) }

    mutating func add(_ id: UUID?) {
        guard let id else { return addNulls(1) }
        withUnsafeBytes(of: id.uuid) { add(bytes: $0) }
    }

    mutating func add(lines: [String]) {
        add(lines.count > 1 ? lines.joined(separator: "\n") : lines.first)
    }
}

extension Row {
    package func uuid(_ column: Int32) -> UUID {
        let bytes: UnsafeRawBufferPointer = buffer(column)
        guard bytes.count == 16 else { return SectionRecord.inboxID }
        return UUID(uuid: bytes.loadUnaligned(as: uuid_t.self))
    }
}

import Database
import FoundationEssentials

/// A list, section or saved search: something that the user names and puts in order.
protocol Ordered: Stored {
    var position: Int { get set }
    var modified: Timestamp { get set }
}

extension ListRecord: Ordered {}
extension SectionRecord: Ordered {}
extension SavedSearch: Ordered {}

extension StepWriter {
    /// Writes a record that the user has changed.
    func save(_ record: some Ordered) throws {
        var changed = record
        changed.modified = now
        try write(changed)
    }

    /// The position after all that the table has.
    func nextPosition(in table: Table) throws -> Int {
        (try database.integer("SELECT max(position) FROM \(table.name)") ?? 0) + 1
    }

    /// Puts records in this order, in the positions that they now have between them.
    func arrange(_ records: [some Ordered]) throws {
        var last: Int = .min
        for (var record, free) in zip(records, records.map(\.position).sorted()) {
            // Undo can leave two records with one position.
            last = max(free, last + 1)
            guard record.position != last else { continue }
            record.position = last
            try save(record)
        }
    }

    /// Moves one of `records`, which are in order, before another, or else to the end.
    func move<Record: Ordered>(_ moved: Record, before next: UUID?, among records: [Record]) throws
    {
        let index: Int? = records.filter { $0.id != moved.id }.firstIndex { $0.id == next }
        try move(moved, to: index ?? .max, among: records)
    }

    /// Moves one of `records`, which are in order, so that it has `index` others before it.
    func move<Record: Ordered>(_ moved: Record, to index: Int, among records: [Record]) throws {
        var order: [Record] = records.filter { $0.id != moved.id }
        order.insert(moved, at: max(0, min(index, order.count)))
        try arrange(order)
    }
}

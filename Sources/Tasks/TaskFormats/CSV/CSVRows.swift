import TaskCore

struct CSVRow {
    let line: Int
    var cells: [String] = []

    /// A quote opened a cell and nothing closed it, so it was read as an ordinary character.
    var hasUnclosedQuote: Bool = false

    var isBlank: Bool { cells.allSatisfy(\.isEmpty) }

    subscript(column: Int?) -> String {
        guard let column, column < cells.count else { return "" }
        return cells[column]
    }
}

/// The rows of separated text. Cells are trimmed; quoted ones may hold separators and line breaks.
struct CSVRows: Sequence, IteratorProtocol {
    /// No spreadsheet is wider, and a row of millions of cells would cost far more than its bytes.
    private static let widestRow: Int = 16_384
    let separator: UInt8
    private let bytes: [UInt8]
    private(set) var offset: Int = 0
    private var line: Int = 1

    init(_ text: SourceText, separator: UInt8) {
        bytes = text.bytes
        self.separator = separator
    }

    func mayExceed(rows: Int) -> Bool { bytes.count { $0 == .newline } > rows }

    mutating func next() -> CSVRow? {
        guard offset < bytes.count else { return nil }
        var row: CSVRow = CSVRow(line: line)
        repeat {
            offset = skippingPadding(from: offset)
            let isQuoted: Bool = offset < bytes.count && bytes[offset] == .quote
            if isQuoted, let cell = quotedCell() {
                row.cells.append(cell)
            } else {
                let start: Int = offset
                let isLast: Bool = row.cells.count >= Self.widestRow
                while !endsCell(offset) || (isLast && offset < bytes.count && !endsRow(offset)) {
                    offset += 1
                }
                let cell: ArraySlice<UInt8> = bytes[start..<offset]
                if isQuoted, !cell.dropFirst().contains(.quote) { row.hasUnclosedQuote = true }
                row.cells.append(cell.isEmpty ? "" : String(fileBytes: cell).stripped)
            }
            offset += 1
        } while !endsRow(offset - 1)
        line += 1
        return row
    }

    /// Nil, with nothing consumed, unless the closing quote ends a cell: that keeps a stray quote
    /// from swallowing the rows below it.
    private mutating func quotedCell() -> String? {
        var cell: [UInt8] = []
        var index: Int = offset + 1
        while index < bytes.count {
            if bytes[index] == .quote {
                index += 1
                if index == bytes.count || bytes[index] != .quote {
                    let end: Int = skippingPadding(from: index)
                    guard endsCell(end) else { return nil }
                    offset = end
                    line += cell.count { $0 == .newline }
                    return String(fileBytes: cell[...]).stripped
                }
            }
            cell.append(bytes[index])
            index += 1
        }
        return nil
    }

    private func skippingPadding(from start: Int) -> Int {
        var index: Int = start
        while !endsCell(index), bytes[index].isBlank { index += 1 }
        return index
    }

    private func endsRow(_ index: Int) -> Bool { index >= bytes.count || bytes[index] == .newline }

    private func endsCell(_ index: Int) -> Bool { endsRow(index) || bytes[index] == separator }
}

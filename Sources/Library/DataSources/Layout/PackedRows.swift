/// Rows worked out from the size of every item: a flow, or justified rows.
/// It keeps 8 bytes for an item and 24 for a row, and each question costs O(log n).
struct PackedRows: SectionGeometry {
    private struct Row {
        let firstItem: Int
        let start: Int
        let extent: Int
    }

    let frame: SectionFrame
    let packing: Packing
    let sizes: [ItemSize]
    private var rows: [Row] = []

    /// - Complexity: O(n).
    init(_ sizes: [ItemSize], packing: Packing, in frame: SectionFrame) {
        self.frame = frame
        self.packing = packing
        self.sizes = sizes
        var (item, start): (Int, Int) = (0, 0)
        while item < sizes.count {
            let (count, extent): (Int, Int) = packing.nextRow(of: sizes[item...], in: frame)
            rows.append(Row(firstItem: item, start: start, extent: extent))
            item += count
            start += extent + frame.spacing
        }
    }

    var holdsTiles: Bool { true }
    var isSideBySide: Bool { true }
    var isMeasured: Bool { false }

    /// Whether the sizes that were asked for still hold. Shapes do at any width.
    func keepsSizes(as other: Packing, in new: SectionFrame) -> Bool {
        new.offeredWidth == frame.offeredWidth || (packing != .flow && other != .flow)
    }

    func rowCount(for count: Int) -> Int { rows.count }

    func row(of item: Int) -> Int { rows.prefixLength { $0.firstItem <= item } - 1 }

    func items(inRow row: Int, of count: Int) -> Range<Int> {
        rows[row].firstItem..<(rows.element(at: row + 1)?.firstItem ?? sizes.count)
    }

    func row(at offset: Int, estimate: Int) -> Int { rows.prefixLength { $0.start <= offset } - 1 }

    func offsets(ofRow row: Int, estimate: Int) -> Range<Int> {
        rows[row].start..<rows[row].start + rows[row].extent
    }

    func spans(in line: Line) -> [Span] {
        packing.spans(
            of: sizes[line.items], in: line, frame: frame,
            isLast: line.items.upperBound == sizes.count)
    }
}

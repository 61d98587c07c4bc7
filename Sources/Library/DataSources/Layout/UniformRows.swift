/// Rows that all hold the same number of equally broad items: a list, a grid or columns.
/// It keeps nothing for an item or a row, so sections with one layout share it.
struct UniformRows: SectionGeometry {
    let frame: SectionFrame
    let holdsTiles: Bool
    let columns: Int
    private let itemBreadth: Int
    /// Nil if each row is measured.
    private let extent: Int?

    static func list(rowExtent: Int?, in frame: SectionFrame) -> UniformRows {
        UniformRows(
            frame: frame, holdsTiles: false, columns: 1, itemBreadth: frame.breadth,
            extent: rowExtent.map { max(1, $0) })
    }

    /// The tile's `height` is along the scrolling.
    static func grid(of tile: CellSize, in frame: SectionFrame) -> UniformRows {
        let breadth: Int = tile.width.clamped(1, frame.breadth)
        return UniformRows(
            frame: frame, holdsTiles: true,
            columns: (frame.breadth + frame.gap) / (breadth + frame.gap), itemBreadth: breadth,
            extent: max(1, tile.height))
    }

    static func columns(_ count: Int, in frame: SectionFrame) -> UniformRows {
        // Each needs a pixel.
        let count: Int = count.clamped(1, frame.breadth)
        return UniformRows(
            frame: frame, holdsTiles: true, columns: count,
            itemBreadth: max(1, (frame.breadth + frame.gap) / count - frame.gap), extent: nil)
    }

    var isSideBySide: Bool { columns > 1 }
    var isMeasured: Bool { extent == nil }

    func rowCount(for count: Int) -> Int { (count + columns - 1) / columns }

    func row(of item: Int) -> Int { item / columns }

    func items(inRow row: Int, of count: Int) -> Range<Int> {
        row * columns..<min((row + 1) * columns, count)
    }

    func row(at offset: Int, estimate: Int) -> Int {
        offset / ((extent ?? estimate) + frame.spacing)
    }

    func offsets(ofRow row: Int, estimate: Int) -> Range<Int> {
        let extent: Int = extent ?? estimate
        let start: Int = row * (extent + frame.spacing)
        return start..<start + extent
    }

    /// Each item stands in the middle of an equal share of the line.
    func spans(in line: Line) -> [Span] {
        let step: Int = itemBreadth + frame.gap
        let spare: Int = frame.breadth + frame.gap - columns * step
        return (0..<line.items.count).map { column in
            Span(
                start: line.start, extent: line.extent,
                side: frame.side + column * step + spare * (2 * column + 1) / (2 * columns),
                breadth: itemBreadth)
        }
    }
}

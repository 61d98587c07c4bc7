/// A layout worked out for one breadth: how a section's items share a line.
struct LineMetrics: Equatable {
    let isGrid: Bool
    let columns: Int
    /// Nil if each line is measured.
    let extent: Int?
    let spacing: Int
    let insets: Insets
    private let first: Int
    private let free: Int
    private let gap: Int
    let itemBreadth: Int

    init(_ layout: CollectionLayout, content: Insets, viewport: Viewport) {
        insets = viewport.turned(layout.insets)
        spacing = max(0, layout.lineSpacing)
        gap = max(0, layout.itemSpacing)
        first = content.leading + insets.leading
        free = max(1, viewport.breadth - content.horizontal - insets.horizontal)
        switch layout.kind {
        case .list(let rowExtent):
            (isGrid, columns, itemBreadth) = (false, 1, free)
            extent = rowExtent.map { max(1, $0) }
        case .grid(let size):
            let tile: CellSize = viewport.turned(size)
            isGrid = true
            itemBreadth = tile.width.clamped(1, free)
            columns = (free + gap) / (itemBreadth + gap)
            extent = max(1, tile.height)
        }
    }

    /// Where a column's cells begin. Each stands in the middle of an equal share of the line.
    func side(ofColumn column: Int) -> Int {
        let spare: Int = free + gap - columns * (itemBreadth + gap)
        return first + column * (itemBreadth + gap) + spare * (2 * column + 1) / (2 * columns)
    }

    /// The columns whose cells reach into `sides`.
    func columns(touching sides: ClosedRange<Int>) -> Range<Int> {
        let low: Int = (0..<columns).count { side(ofColumn: $0) + itemBreadth <= sides.lowerBound }
        return low..<max(low, (0..<columns).count { side(ofColumn: $0) <= sides.upperBound })
    }
}

/// How the items of one section share lines. Its rows are counted from the section's first, and
/// its offsets from where that begins.
///
/// `count` is the section's number of items, and `estimate` stands for the extent of a row that
/// is measured when it is shown.
protocol SectionGeometry {
    var frame: SectionFrame { get }
    /// Whether the items are tiles, and not the rows of a list.
    var holdsTiles: Bool { get }
    /// Whether a row has room for several items.
    var isSideBySide: Bool { get }
    /// Whether a row's extent is known only once its cells are.
    var isMeasured: Bool { get }

    func rowCount(for count: Int) -> Int
    func row(of item: Int) -> Int
    func items(inRow row: Int, of count: Int) -> Range<Int>
    /// The last row that begins at or before `offset`; it may lie past the section's end.
    func row(at offset: Int, estimate: Int) -> Int
    /// From where a row begins to where it ends.
    func offsets(ofRow row: Int, estimate: Int) -> Range<Int>
    /// Where each item of a line lies.
    func spans(in line: Line) -> [Span]
    func span(of item: Int, in line: Line) -> Span
}

extension SectionGeometry {
    func span(of item: Int, in line: Line) -> Span { spans(in: line)[item - line.items.lowerBound] }
}

/// The room that a section's items have in a viewport, and the space between them.
struct SectionFrame: Equatable {
    let insets: Insets
    /// Between two rows.
    let spacing: Int
    /// Between two items of a row.
    let gap: Int
    /// The side at which rows begin.
    let side: Int
    let breadth: Int
    /// The width that a cell is told of when it is asked for its size.
    let offeredWidth: Int
    let isVertical: Bool

    init(_ layout: CollectionLayout, content: Insets, viewport: Viewport) {
        insets = viewport.turned(layout.insets)
        spacing = max(0, layout.lineSpacing)
        gap = max(0, layout.itemSpacing)
        side = content.leading + insets.leading
        breadth = max(1, viewport.breadth - content.horizontal - insets.horizontal)
        isVertical = viewport.isVertical
        offeredWidth = isVertical ? breadth : viewport.width
    }
}

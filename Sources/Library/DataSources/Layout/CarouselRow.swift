/// One row that holds all of a section's items, and slides across the view. The items of its line
/// are only those in view, so nothing costs more for a longer one.
struct CarouselRow: SectionGeometry {
    let frame: SectionFrame
    let count: Int
    private let viewBreadth: Int
    private let itemBreadth: Int
    private let extent: Int
    /// How far it has slid from its start.
    private(set) var shift: Int = 0

    /// The tile's `height` is along the view's scrolling.
    init(of tile: CellSize, count: Int, in frame: SectionFrame, viewBreadth: Int) {
        self.frame = frame
        self.count = count
        self.viewBreadth = viewBreadth
        itemBreadth = tile.width.clamped(1, Int(Int32.max))
        extent = tile.height.clamped(1, Int(Int32.max))
    }

    var holdsTiles: Bool { true }
    var isSideBySide: Bool { true }
    var isMeasured: Bool { false }
    var maxShift: Int { max(0, count * step - frame.gap - frame.breadth) }
    /// As many whole items as fit, so that one that was cut off comes first.
    var page: Int { max(1, (frame.breadth + frame.gap) / step) * step }

    private var step: Int { itemBreadth + frame.gap }

    /// The items in view, and always one unless there are none.
    var visibleItems: Range<Int> {
        guard count > 0 else { return 0..<0 }
        let edge: Int = shift - frame.side
        let first: Int = ((edge + frame.gap) / step).clamped(0, count - 1)
        return first..<((edge + viewBreadth + step - 1) / step).clamped(first + 1, count)
    }

    /// The screenful after those in view.
    var upcomingItems: Range<Int> {
        let visible: Range<Int> = visibleItems
        return visible.upperBound..<min(count, visible.upperBound + visible.count)
    }

    mutating func slide(to target: Int) { shift = target.clamped(0, maxShift) }

    /// How far from where rows begin an item lies.
    func distance(of item: Int) -> Int { item * step - shift }

    mutating func put(_ item: Int, atDistance distance: Int) { slide(to: item * step - distance) }

    mutating func reveal(_ item: Int, at alignment: ScrollPosition) {
        let room: Int = frame.breadth - itemBreadth
        let target: Int =
            switch alignment {
            case .start: 0
            case .center: room / 2
            case .end: room
            case .nearest: distance(of: item).clamped(0, room)
            }
        put(item, atDistance: viewBreadth > 0 ? target : 0)
    }

    func rowCount(for count: Int) -> Int { min(1, count) }

    func row(of item: Int) -> Int { 0 }

    func items(inRow row: Int, of count: Int) -> Range<Int> { visibleItems }

    func row(at offset: Int, estimate: Int) -> Int { 0 }

    func offsets(ofRow row: Int, estimate: Int) -> Range<Int> { 0..<extent }

    func spans(in line: Line) -> [Span] { line.items.map { span(of: $0, in: line) } }

    func span(of item: Int, in line: Line) -> Span {
        Span(
            start: line.start, extent: line.extent, side: frame.side + distance(of: item),
            breadth: itemBreadth)
    }
}

/// Answers questions about the pointer's gesture, as it was at one moment.
@MainActor
struct PointerStatus {
    /// How near to an edge a drag starts to scroll, in pixels.
    private static let edge: Int = 40

    private let gesture: Gesture
    private let scroll: ScrollState
    private let source: DataSource?

    init(gesture: Gesture, scroll: ScrollState, source: DataSource?) {
        self.gesture = gesture
        self.scroll = scroll
        self.source = source
    }

    var pressed: CellAddress? { gesture.pressed }
    var hasRubberBand: Bool { gesture.band != nil }
    var draggedItems: [IndexPath] { gesture.dragged.map(\.indexPath) }
    var draggedSection: Int? { gesture.draggedSection }
    /// Where a drag is over the view.
    var dragPoint: Point? { gesture.dragOver?.point }

    /// How many pixels a drag or a rubber band reaches into the zone at either end of the view:
    /// negative at the start, 0 in the middle, and nil if neither is under way.
    var edgeDepth: Int? {
        guard let point: Point = dragPoint ?? gesture.band?.corner else { return nil }
        return Self.depth(
            of: scroll.viewport.span(point, offset: 0).start, in: scroll.viewport.extent)
    }

    /// The same for the ends of the carousel that a drag is over.
    var sideDepth: Int? {
        dragPoint.map {
            Self.depth(of: scroll.viewport.span($0, offset: 0).side, in: scroll.viewport.breadth)
        }
    }

    /// Nil if no drag is over the view, or the program refuses it there.
    var landing: (target: DropTarget, rule: DropRule)? {
        guard let drag: DragOver = gesture.dragOver else { return nil }
        return DropFinder(at: drag.point, in: scroll, source: source, dragged: gesture.dragged)
            .choose(by: drag.rules)
    }

    var shownSlideButtons: [SlideButton] {
        guard let point: Point = gesture.hover, !hasRubberBand else { return [] }
        return SlideButton.all(near: point, in: scroll)
    }

    func slideButton(at point: Point) -> SlideButton? {
        shownSlideButtons.first { $0.frame.contains(point) }
    }

    /// The section, if it is a carousel.
    func carousel(at point: Point) -> Int? { scroll.carousel(at: point)?.line.section }

    func isOverGrid(_ point: Point) -> Bool {
        let offset: Int = scroll.viewport.span(point, offset: scroll.offset).start
        guard let line: Line = scroll.geometry.line(at: offset) else { return false }
        return scroll.geometry.holdsTiles(in: line.section)
    }

    private static func depth(of place: Int, in length: Int) -> Int {
        let edge: Int = min(Self.edge, length / 4)
        return place - place.clamped(edge, length - edge)
    }
}

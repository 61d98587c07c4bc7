/// Answers questions about the pointer's gesture, as it was at one moment.
struct PointerStatus {
    /// How near to an edge a drag starts to scroll, in pixels.
    private static let edge: Int = 40

    private let gesture: Gesture
    private let scroll: ScrollState

    init(gesture: Gesture, scroll: ScrollState) {
        self.gesture = gesture
        self.scroll = scroll
    }

    var pressed: CellAddress? { gesture.pressed }
    var hasRubberBand: Bool { gesture.band != nil }
    var draggedItems: [IndexPath] { gesture.dragged.map(\.indexPath) }
    var draggedSection: Int? { gesture.draggedSection }

    /// How many pixels a drag or a rubber band reaches into the zone at either end of the view:
    /// negative at the start, 0 in the middle, and nil if neither is under way.
    var edgeDepth: Int? {
        guard let point: Point = gesture.dropPoint ?? gesture.band?.corner else { return nil }
        let viewport: Viewport = scroll.viewport
        let along: Int = viewport.span(point, offset: 0).start
        let edge: Int = min(Self.edge, viewport.extent / 4)
        return along - along.clamped(edge, viewport.extent - edge)
    }

    func isOverGrid(_ point: Point) -> Bool {
        let offset: Int = scroll.viewport.span(point, offset: scroll.offset).start
        guard let line: Line = scroll.geometry.line(at: offset) else { return false }
        return scroll.geometry.holdsTiles(in: line.section)
    }

    /// Nil if nothing is dragged, or the program refuses it there.
    func dropTarget(at point: Point) -> DropTarget? {
        if draggedSection != nil { return DropTarget(forSectionAt: point, in: scroll) }
        guard !gesture.dragged.isEmpty, let target = DropTarget(forItemsAt: point, in: scroll),
            gesture.dropRule?(draggedItems, target.position.indexPath) == true
        else { return nil }
        return target
    }
}

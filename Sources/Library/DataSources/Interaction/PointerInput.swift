/// What the pointer does to a view: clicks, the rubber band, and dragging.
@MainActor
package final class PointerInput {
    /// Takes dragged items and the index path that they go before.
    package var moveItems: (([IndexPath], IndexPath) -> Void)?
    package var canMoveItems: (([IndexPath], IndexPath) -> Bool)?
    /// Takes a dragged section and the number that it goes before.
    package var moveSection: ((Int, Int) -> Void)?
    /// Whether items can be dragged to other programs.
    package var exportsItems: Bool = false

    /// How near to an edge a drag starts to scroll, in pixels.
    private static let edge: Int = 40

    private unowned let engine: CollectionEngine
    private var press: (point: Point, keys: SelectionKeys, isClick: Bool)?

    package init(engine: CollectionEngine) { self.engine = engine }

    package var pressPoint: Point? { press?.point }
    package var draggedItems: [IndexPath] { engine.gesture.dragged.map(\.indexPath) }
    package var pressedSlot: Slot? { engine.gesture.pressed.flatMap(engine.slot) }

    /// Nil when the pointer has left.
    package func hover(at point: Point?) {
        let old: Place? = engine.gesture.hover.flatMap(engine.place)
        engine.gesture.hover = point
        if point.flatMap(engine.place) != old { engine.run(engine.present) }
    }

    package func press(at point: Point, keys: SelectionKeys = []) {
        press = (point, keys, keys.isEmpty)
        let place: Place? = engine.place(at: point)
        engine.gesture.pressed = place
        if let position: Position = place?.position {
            // A plain press keeps a selection that it is part of, since a drag may follow.
            if keys.isEmpty { return engine.includeInSelection(position) }
            let number: Int = engine.outline.number(of: position)
            engine.edit { $0.choose(number, keys: keys) }
        } else if place == nil, keys.isEmpty, engine.selectionMode == .multiple {
            engine.edit { $0.set(RangeSet()) }
        }
    }

    /// The press was the second of a double click, which must not activate again.
    package func ignoreClick() { press?.isClick = false }

    /// The pointer moved with the button down, far enough to be no click.
    ///
    /// - Returns: Whether a drag of items or of a section begins.
    @discardableResult
    package func drag(to point: Point) -> Bool {
        guard let start: (point: Point, keys: SelectionKeys, isClick: Bool) = press else {
            return false
        }
        if engine.gesture.band == nil {
            if beginDrag() { return true }
            guard allowsRubberBand(at: start.point) else { return false }
            engine.gesture.band = Gesture.RubberBand(
                origin: engine.scroll.viewport.span(start.point, offset: engine.scroll.travel),
                corner: point, base: start.keys.isEmpty ? RangeSet() : engine.selection.numbers)
            press?.isClick = false
        }
        engine.gesture.band?.corner = point
        engine.run(engine.extendRubberBand)
        return false
    }

    package var hasRubberBand: Bool { engine.gesture.band != nil }

    package func release(at point: Point) {
        let pressed: Place? = engine.gesture.pressed
        guard press?.isClick == true, let position: Position = pressed?.position,
            engine.place(at: point) == pressed
        else { return cancel() }
        let number: Int = engine.outline.number(of: position)
        engine.edit { $0.choose(number, keys: []) }
        // The selection's handler may have moved or removed the item.
        let clicked: Position? = engine.gesture.pressed?.position
        cancel()
        if let clicked { engine.source?.didSelectItem(at: clicked.indexPath) }
    }

    /// Ends any gesture with no further effect.
    package func cancel() {
        press = nil
        engine.gesture = Gesture(hover: engine.gesture.hover)
        engine.run(engine.present)
    }

    /// A secondary click: brings the item at `point` into the selection, and returns it.
    package func prepareContextMenu(at point: Point) -> IndexPath? {
        guard let position: Position = engine.place(at: point)?.position else { return nil }
        engine.includeInSelection(position)
        return engine.cursor
    }

    /// A drag is over `point`, or over something else if nil. Says whether it could drop there.
    @discardableResult
    package func dragOver(_ point: Point?) -> Bool {
        engine.gesture.dropPoint = point
        engine.run(engine.present)
        return point.flatMap(engine.dropTarget) != nil
    }

    @discardableResult
    package func drop(at point: Point) -> Bool {
        let target: DropTarget? = engine.dropTarget(at: point)
        let (items, section): ([IndexPath], Int?) = (draggedItems, engine.gesture.draggedSection)
        cancel()
        guard let target else { return false }
        if let section {
            moveSection?(section, target.position.section)
        } else {
            moveItems?(items, target.position.indexPath)
        }
        return true
    }

    /// Scrolls by what `seconds` are worth, if a drag or a rubber band is near an edge.
    ///
    /// - Returns: Whether one is under way.
    @discardableResult
    package func scrollAtEdge(seconds: Double) -> Bool {
        guard let point: Point = engine.gesture.dropPoint ?? engine.gesture.band?.corner else {
            return false
        }
        let viewport: Viewport = engine.scroll.viewport
        let along: Int = viewport.span(point, offset: 0).start
        let edge: Int = min(Self.edge, viewport.extent / 4)
        let depth: Int = along - along.clamped(edge, viewport.extent - edge)
        let step: Double = Double(depth.clamped(-200, 200)) * 25 * seconds
        engine.scroll(toOffset: engine.offset + Int(step.rounded(.awayFromZero)))
        return true
    }

    private func beginDrag() -> Bool {
        switch engine.gesture.pressed {
        case .item(let position) where moveItems != nil || exportsItems:
            let isSelected: Bool = engine.selection.numbers.contains(
                engine.outline.number(of: position))
            engine.gesture.dragged = isSelected ? engine.selectedPositions : [position]
            engine.gesture.acceptsDrop = moveItems == nil ? nil : canMoveItems ?? { _, _ in true }
        case .header(let section) where moveSection != nil:
            engine.gesture.draggedSection = section
        default:
            return false
        }
        press = nil
        engine.gesture.hover = nil
        return true
    }

    private func allowsRubberBand(at point: Point) -> Bool {
        let scroll: ScrollState = engine.scroll
        guard engine.selectionMode == .multiple,
            let line: Line = scroll.geometry.line(
                at: scroll.viewport.span(point, offset: scroll.offset).start)
        else { return false }
        return scroll.geometry.metrics(in: line.section).isGrid
    }
}

/// What the pointer does to a view: clicks, the rubber band, and dragging.
@MainActor
package final class PointerInput {
    /// The button while it is down, until a drag begins.
    private struct Press {
        let point: Point
        let keys: SelectionKeys
        var isClick: Bool
    }

    /// Takes dragged items and the index path that they go before.
    package var moveItems: (([IndexPath], IndexPath) -> Void)?
    package var canMoveItems: (([IndexPath], IndexPath) -> Bool)?
    /// Takes a dragged section and the number that it goes before.
    package var moveSection: ((Int, Int) -> Void)?
    /// Whether items can be dragged to other programs.
    package var exportsItems: Bool = false

    private unowned let engine: CollectionEngine
    private var press: Press?

    package init(engine: CollectionEngine) { self.engine = engine }

    package var pressPoint: Point? { press?.point }
    package var pressedSlot: Slot? { status.pressed.flatMap(engine.slot) }
    package var draggedItems: [IndexPath] { status.draggedItems }
    package var hasRubberBand: Bool { status.hasRubberBand }

    private var status: PointerStatus { engine.pointerStatus }

    /// Nil when the pointer has left.
    package func hover(at point: Point?) { engine.changeGesture(.hover(point)) }

    package func press(at point: Point, keys: SelectionKeys = []) {
        press = Press(point: point, keys: keys, isClick: keys.isEmpty)
        let address: CellAddress? = engine.address(at: point)
        engine.changeGesture(.press(address))
        if let item: IndexPath = address?.position?.indexPath {
            // A plain press keeps a selection that it is part of, since a drag may follow.
            engine.changeSelection(keys.isEmpty ? .include(item) : .choose(item, keys))
        } else if address == nil, keys.isEmpty, engine.selectionMode == .multiple {
            engine.changeSelection(.select([]))
        }
    }

    /// The press was the second of a double click, which must not activate again.
    package func ignoreClick() { press?.isClick = false }

    /// The pointer moved with the button down, far enough to be no click.
    ///
    /// - Returns: Whether a drag of items or of a section begins.
    @discardableResult
    package func drag(to point: Point) -> Bool {
        guard let start: Press = press else { return false }
        if !hasRubberBand {
            if beginDrag() { return true }
            guard engine.selectionMode == .multiple, status.isOverGrid(start.point) else {
                return false
            }
            press?.isClick = false
        }
        engine.changeGesture(
            .stretchRubberBand(from: start.point, to: point, isAdding: !start.keys.isEmpty))
        return false
    }

    package func release(at point: Point) {
        let pressed: CellAddress? = status.pressed
        guard press?.isClick == true, let position: Position = pressed?.position,
            engine.address(at: point) == pressed
        else { return cancel() }
        engine.changeSelection(.choose(position.indexPath, []))
        // The selection's handler may have moved or removed the item.
        let clicked: Position? = status.pressed?.position
        cancel()
        if let clicked { engine.source?.didSelectItem(at: clicked.indexPath) }
    }

    /// Ends any gesture with no further effect.
    package func cancel() {
        press = nil
        engine.changeGesture(.end)
    }

    /// A secondary click: brings the item at `point` into the selection, and returns it.
    package func prepareContextMenu(at point: Point) -> IndexPath? {
        guard let position: Position = engine.address(at: point)?.position else { return nil }
        engine.changeSelection(.include(position.indexPath))
        return engine.cursor
    }

    /// A drag is over `point`, or over something else if nil. Says whether it could drop there.
    @discardableResult
    package func dragOver(_ point: Point?) -> Bool {
        engine.changeGesture(.dragOver(point))
        return point.flatMap(status.dropTarget) != nil
    }

    @discardableResult
    package func drop(at point: Point) -> Bool {
        let drag: PointerStatus = status
        let target: DropTarget? = drag.dropTarget(at: point)
        cancel()
        guard let target else { return false }
        if let section: Int = drag.draggedSection {
            moveSection?(section, target.position.section)
        } else {
            moveItems?(drag.draggedItems, target.position.indexPath)
        }
        return true
    }

    /// Scrolls by what `seconds` are worth, if a drag or a rubber band is near an edge.
    ///
    /// - Returns: Whether one is under way.
    @discardableResult
    package func scrollAtEdge(seconds: Double) -> Bool {
        guard let depth: Int = status.edgeDepth else { return false }
        let step: Double = Double(depth.clamped(-200, 200)) * 25 * seconds
        engine.scroll(toOffset: engine.offset + Int(step.rounded(.awayFromZero)))
        return true
    }

    private func beginDrag() -> Bool {
        let command: GestureCommand
        switch status.pressed {
        case .item(let position) where moveItems != nil:
            command = .dragItem(position, canMoveItems ?? { _, _ in true })
        case .item(let position) where exportsItems:
            command = .dragItem(position, nil)
        case .header(let section) where moveSection != nil:
            command = .dragSection(section)
        default:
            return false
        }
        press = nil
        engine.changeGesture(command)
        return true
    }
}

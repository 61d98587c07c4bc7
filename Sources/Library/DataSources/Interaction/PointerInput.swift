/// What the pointer does to a view: clicks, the rubber band, and dragging.
@MainActor
package final class PointerInput {
    /// The button while it is down, until a drag begins.
    private struct Press {
        let point: Point
        let keys: SelectionKeys
        var isClick: Bool
    }

    /// How long a carousel's arrow still takes clicks after the last, though it has gone.
    private static let arrowMilliseconds: Int = 1000

    package let drags: DragInput

    private unowned let engine: CollectionEngine
    private var press: Press?
    /// Set if the last press was on a carousel's arrow.
    private var pressedArrow: (frame: Rect, time: Int)?

    package init(engine: CollectionEngine) {
        self.engine = engine
        drags = DragInput(engine: engine)
    }

    package var pressPoint: Point? { press?.point }
    package var pressedSlot: Slot? { status.pressed.flatMap(engine.slot) }
    package var hasRubberBand: Bool { status.hasRubberBand }

    private var status: PointerStatus { engine.pointerStatus }

    /// Nil when the pointer has left.
    package func hover(at point: Point?) { engine.changeGesture(.hover(point)) }

    /// `time` is in milliseconds.
    package func press(at point: Point, keys: SelectionKeys = [], time: Int = 0) {
        if pressArrow(at: point, time: time) { return }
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

    /// The item that the second press of a double click is on; nil if a control or an arrow took it.
    package func doubleClickedItem(at point: Point) -> IndexPath? {
        press != nil ? engine.address(at: point)?.position?.indexPath : nil
    }

    /// Slides the carousel at `point` towards its end, and says whether there is one.
    @discardableResult
    package func slide(at point: Point, by pixels: Int) -> Bool {
        guard let section: Int = status.carousel(at: point) else { return false }
        engine.slide(section, by: pixels)
        return true
    }

    /// The pointer moved with the button down, far enough to be no click.
    ///
    /// - Returns: Whether a drag of items or of a section begins.
    @discardableResult
    package func drag(to point: Point) -> Bool {
        guard let start: Press = press else { return false }
        if !hasRubberBand {
            if drags.begin(from: status.pressed) {
                press = nil
                return true
            }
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
        drags.end()
        engine.changeGesture(.end)
    }

    /// A secondary click: brings the item at `point` into the selection, and returns it.
    package func prepareContextMenu(at point: Point) -> IndexPath? {
        guard let position: Position = engine.address(at: point)?.position else { return nil }
        engine.changeSelection(.include(position.indexPath))
        return engine.cursor
    }

    /// Scrolls by what `seconds` are worth, if a drag or a rubber band is near an edge, and opens
    /// a row that a drag rests on.
    ///
    /// - Returns: Whether one is under way.
    @discardableResult
    package func tick(seconds: Double) -> Bool {
        guard let depth: Int = status.edgeDepth else { return false }
        func step(_ depth: Int) -> Int {
            Int((Double(depth.clamped(-200, 200)) * 25 * seconds).rounded(.awayFromZero))
        }
        engine.scroll(toOffset: engine.offset + step(depth))
        if let point: Point = status.dragPoint, let side: Int = status.sideDepth {
            slide(at: point, by: step(side))
        }
        drags.rest(seconds: seconds)
        return true
    }

    /// A hand that goes on clicking at the end must not choose what the arrow lay over.
    private func pressArrow(at point: Point, time: Int) -> Bool {
        if let button: SlideButton = status.slideButton(at: point) {
            engine.slide(button.section, by: button.step)
            pressedArrow = (button.frame, time)
        } else if let last = pressedArrow, last.frame.contains(point),
            (0..<Self.arrowMilliseconds).contains(time - last.time)
        {
            pressedArrow?.time = time
        } else {
            pressedArrow = nil
        }
        return pressedArrow != nil
    }
}

/// Turns the engine's state into cells with frames, animates them, and hands them to the surface.
@MainActor
final class Presenter {
    /// The cells in view, in order.
    private(set) var shown: [Slot] = []

    private let binder = CellBinder()
    private var transition = Transition()

    init(surface: any CollectionSurface) { binder.surface = surface }

    var source: DataSource? {
        get { binder.source }
        set { binder.source = newValue }
    }

    var firstShownItem: Position? { shown.lazy.compactMap { $0.address?.position }.first }
    var shownRange: ClosedRange<IndexPath>? {
        // In the middle of an update the cells may be out of order.
        let items: [Position] = shown.compactMap { $0.address?.position }
        guard let first: Position = items.min(), let last: Position = items.max() else {
            return nil
        }
        return first.indexPath...last.indexPath
    }
    var boundAddresses: [CellAddress] { Array(binder.bound.keys) }

    func slot(at address: CellAddress) -> Slot? { binder.bound[address] }

    func address(at point: Point) -> CellAddress? {
        shown.first { $0.frame?.contains(point) == true }?.address
    }

    // MARK: Cells

    /// Frees the cells that will leave, so that the lines that enter can have them.
    func prepareToScroll(to scroll: ScrollState) {
        finishAnimation()
        guard !scroll.viewport.isEmpty else { return }
        var pass = LayoutPass(binder: binder, scroll: scroll)
        pass.recycleLeavers()
    }

    /// Gives each line in view its cells. Returns `scroll` with what was measured on the way.
    func layOut(_ scroll: ScrollState, keepingAnchor: Bool) -> ScrollState {
        shown = []
        guard !scroll.viewport.isEmpty else { return scroll }
        var pass = LayoutPass(binder: binder, scroll: scroll)
        shown = pass.run()
        pass.scroll.settle(keepingAnchor: keepingAnchor)
        return pass.scroll
    }

    /// Returns the cells whose item left.
    func relocateCells(by remap: Remap) -> [Slot] { binder.relocate(by: remap) }

    func recycle(_ slots: [Slot]) { slots.forEach(binder.recycle) }

    func recycleHiddenCells() { recycle(unbindHiddenCells()) }

    func discardCells() {
        finishAnimation()
        binder.discardAll()
    }

    /// Shows the cells where they are, with the selection and the gesture's markers.
    func present(scroll: ScrollState, selection: Selection, gesture: Gesture) {
        let numbering: ItemNumbering = scroll.geometry.numbering
        let hovered: CellAddress? = gesture.hover.flatMap(address)
        for slot in binder.bound.values {
            let position: Position? = slot.address?.position
            slot.number = position.map(numbering.number) ?? 0
            slot.isOdd = slot.address?.isOdd == true
            slot.isSelected = position != nil && selection.numbers.contains(slot.number)
            slot.isSelectable = !selection.barred.contains(slot.number)
            slot.isCursor = position != nil && selection.cursor == slot.number
            slot.isHovered = slot.address == hovered
        }
        let held: [Slot] = binder.bound.values.filter { $0.frame == nil }
        let pointer = PointerStatus(gesture: gesture, scroll: scroll, source: source)
        let drop: DropTarget? = pointer.landing?.target
        binder.surface?.show(
            DisplayList(
                entries: (shown + held + transition.ghosts).map(transition.entry),
                viewport: scroll.viewport, offset: scroll.offset,
                contentExtent: scroll.geometry.extent, itemCount: numbering.itemCount,
                isEmpty: scroll.geometry.lineCount == 0, isAnimating: isAnimating,
                rubberBand: gesture.band?.rect(in: scroll),
                dropMarker: drop?.marker, dropOutline: drop?.outline,
                slideButtons: pointer.shownSlideButtons))
    }

    private func unbindHiddenCells() -> [Slot] {
        binder.unbindAll(but: Set(shown.compactMap(\.address)))
    }

    // MARK: Animation

    var isAnimating: Bool { transition.isRunning }
    var animationProgress: Double { transition.progress }
    /// How the cells in view look at this moment.
    var shownEntries: [DisplayList.Entry] { shown.map(transition.entry) }

    /// False when no item stays in view, as nothing would be seen to move.
    var canAnimate: Bool {
        binder.surface?.allowsAnimation == true && binder.bound.keys.contains { $0.position != nil }
    }

    /// Slides the cells from how they looked `before`. The `orphans` and hidden cells fade out.
    func startAnimation(from before: [DisplayList.Entry], orphans: [Slot]) {
        let leavers: [Slot] = orphans + unbindHiddenCells()
        recycle(transition.start(from: before, shown: shown, leavers: leavers))
    }

    func advanceAnimation(to progress: Double) {
        transition.progress = progress
        if progress >= 1 { finishAnimation() }
    }

    func finishAnimation() { transition.finish(binder: binder) }
}

/// Decides what a view shows. It alone holds the scroll state, the selection and the gesture.
///
/// Others ask its queries and give it commands. Every command goes through `run`, so one from
/// inside a `configure` waits its turn, and handlers fire only when the engine is at rest.
@MainActor
package final class CollectionEngine: DataSourceOwner {
    package var selectionHandler: ((SelectedRanges) -> Void)?
    /// Called after every command, for whoever watches the scroll status.
    package var restHandler: (() -> Void)?
    /// Called in an update that moves or removes the cursor's item or a selected one.
    package var displacementHandler: (() -> Void)?
    package var animatesUpdates: Bool = true
    package let prefetcher = Prefetcher()
    package private(set) var layout: CollectionLayout

    private var scroll = ScrollState()
    private var selection = Selection()
    private var gesture = Gesture()
    private var reportedSelection: Int = 0
    private let presenter: Presenter
    private let queue = WorkQueue()

    package init(layout: CollectionLayout, surface: any CollectionSurface) {
        self.layout = layout
        presenter = Presenter(surface: surface)
        rebuild()
    }

    // MARK: Queries

    package var source: DataSource? { presenter.source }
    /// The cells in view, in order.
    package var shown: [Slot] { presenter.shown }
    package var offset: Int { scroll.offset }
    /// The item that holds the scroll position, or the first in view.
    package var anchor: ScrollAnchor? { scroll.itemAnchor(fallback: presenter.firstShownItem) }
    /// How far the running animation is; 0 when a new one has started.
    package var animationProgress: Double { presenter.animationProgress }
    package var selectionMode: SelectionMode { selection.mode }
    package var selectedRanges: SelectedRanges {
        SelectedRanges(numbers: selection.numbers, numbering: numbering)
    }
    package var selectedIndexPaths: [IndexPath] { Array(selectedRanges) }
    package var upcomingIndexPaths: [IndexPath] { prefetcher.ahead(in: scroll).map(\.indexPath) }
    package var layoutStatus: LayoutStatus { LayoutStatus(scroll: scroll) }
    package var scrollStatus: ScrollStatus {
        ScrollStatus(
            offset: scroll.offset, maxOffset: scroll.maxOffset, visibleRange: presenter.shownRange)
    }
    package var cursor: IndexPath? { selection.cursor.map { numbering.position(of: $0).indexPath } }

    package func slot(at address: CellAddress) -> Slot? { presenter.slot(at: address) }

    /// What is drawn at `point`.
    package func address(at point: Point) -> CellAddress? { presenter.address(at: point) }

    /// Where keys would take the cursor from here.
    var navigation: Navigation {
        Navigation(scroll: scroll, cursor: selection.cursor, keptSide: selection.side)
    }
    /// What the pointer is doing, and what it could do from here.
    var pointerStatus: PointerStatus {
        PointerStatus(gesture: gesture, scroll: scroll, source: source)
    }

    // MARK: Commands about the content

    package func setSource(_ new: DataSource?) {
        run { [self] in
            guard new !== source else { return }
            presenter.discardCells()
            if source?.owner === self { source?.owner = nil }
            presenter.source = new
            new?.move(to: self)
            new?.reportIfClosed()
            selection.clear()
            gesture = Gesture()
            prefetcher.reset()
            scroll.anchor = .start
            scroll.geometry = Geometry()
            rebuild()
            refresh()
        }
    }

    package func submit(_ update: Update, from sender: DataSource) {
        run(replaces: update.replaces) { [self] in
            let change: ContentChange = update.perform(trackedPositions)
            if sender === source { show(change) }
        }
    }

    package var isInView: Bool { true }

    package func letGo(of part: DataSource) { if part === source { setSource(nil) } }

    package func selectedItems(of part: DataSource) -> [IndexPath] { selectedIndexPaths }

    package func select(_ items: [IndexPath], of part: DataSource) {
        changeSelection(.select(items))
    }

    /// Lets go of the content, the cells and every closure.
    package func close() {
        (selectionHandler, restHandler) = (nil, nil)
        prefetcher.start = nil
        prefetcher.cancel = nil
        queue.removeAll()
        let closed: DataSource? = source
        setSource(nil)
        run { closed?.releaseClosures() }
    }

    // MARK: Commands about the view

    package func setLayout(_ layout: CollectionLayout) {
        guard layout != self.layout else { return }
        self.layout = layout
        run { [self] in
            presenter.finishAnimation()
            rebuild()
            refresh()
        }
    }

    /// Takes the view's size, and measures the cells again in case their content grew.
    package func resize(width: Int, height: Int, isRightToLeft: Bool = false) {
        run { [self] in
            let old: Viewport = scroll.viewport
            scroll.viewport = Viewport(
                width: width, height: height, isRightToLeft: isRightToLeft, axis: old.axis)
            if scroll.viewport != old { presenter.finishAnimation() }
            if scroll.viewport.breadth != old.breadth || width != old.width { rebuild() }
            refresh()
        }
    }

    /// Shows the moment `progress`, from 0 to 1, of the running animation.
    package func animate(to progress: Double) {
        run { [self] in
            guard presenter.isAnimating else { return }
            presenter.advanceAnimation(to: progress)
            present()
        }
    }

    package func scroll(toOffset target: Int) {
        run { [self] in
            guard target.clamped(0, scroll.maxOffset) != scroll.offset else { return }
            scroll.scroll(to: target)
            refreshAfterScrolling(keepingAnchor: false)
            selectWithinRubberBand()
        }
    }

    package func scroll(to address: CellAddress, at alignment: ScrollPosition) {
        run { [self] in
            if scroll.geometry.contains(address) { reveal(address, at: alignment) }
        }
    }

    /// Slides a carousel towards its end.
    func slide(_ section: Int, by pixels: Int) {
        run { [self] in
            guard pixels != 0, let old: Int = scroll.geometry.carousels[section]?.shift else {
                return
            }
            scroll.geometry.carousels[section]?.slide(to: old + pixels)
            refreshAfterScrolling(keepingAnchor: true)
        }
    }

    /// Nil goes to the start.
    package func setAnchor(_ anchor: ScrollAnchor?) {
        run { [self] in
            if let anchor, !numbering.contains(Position(anchor.indexPath)) { return }
            scroll.anchor = anchor.map(ScrollState.Anchor.init) ?? .start
            refreshAfterScrolling(keepingAnchor: true)
        }
    }

    // MARK: Commands about the selection and the pointer

    package func changeSelection(_ command: SelectionCommand) {
        run { [self] in
            selection.perform(command, numbering: numbering)
            present()
        }
    }

    /// Moves the cursor, selects as `keys` say, and brings it into view.
    func moveCursor(_ move: CursorMove, keys: SelectionKeys) {
        run { [self] in
            guard let landing: Navigation.Landing = navigation.landing(after: move) else { return }
            selection.moveCursor(to: landing, keys: keys)
            let address = CellAddress.item(numbering.position(of: landing.number))
            if let anchor: ScrollState.Anchor = landing.anchor {
                scroll.anchor = anchor
                scroll.slide(to: address, at: .nearest)
                refreshAfterScrolling(keepingAnchor: true)
                // Home and End show the content's very edge, as long as the item is in view too.
                if anchor.address == nil, slot(at: address)?.frame != nil { return }
            }
            reveal(address, at: .nearest)
        }
    }

    /// Expands or collapses a tree's row, or moves the cursor from it to a child or to its parent.
    package func perform(_ command: TreeCommand, at position: Position) {
        guard let target: Position = source?.perform(command, at: position) else { return }
        moveCursor(.toNumber(numbering.number(of: target)), keys: [])
    }

    func changeGesture(_ command: GestureCommand) {
        run { [self] in
            let wasHovered: CellAddress? = gesture.hover.flatMap(address)
            let buttons: [SlideButton] = pointerStatus.shownSlideButtons
            gesture.perform(command, scroll: scroll, selection: selection)
            switch command {
            case .hover(let point):
                if point.flatMap(address) != wasHovered
                    || pointerStatus.shownSlideButtons != buttons
                {
                    present()
                }
            case .stretchRubberBand: selectWithinRubberBand()
            case .dragOver, .end: present()
            case .press, .dragItem, .dragSection: break
            }
        }
    }

    // MARK: The steps of a command

    private var numbering: ItemNumbering { scroll.geometry.numbering }

    private func run(replaces: ObjectIdentifier? = nil, _ work: @escaping () -> Void) {
        guard queue.run(replaces: replaces, work) else { return }
        if reportedSelection != selection.revision {
            reportedSelection = selection.revision
            selectionHandler?(selectedRanges)
        }
        prefetcher.update(scroll, first: presenter.firstShownItem)
        restHandler?()
    }

    private func present() {
        presenter.present(scroll: scroll, selection: selection, gesture: gesture)
    }

    private func refresh(keepingAnchor: Bool = true) {
        scroll = presenter.layOut(scroll, keepingAnchor: keepingAnchor)
        presenter.recycleHiddenCells()
        present()
    }

    private func refreshAfterScrolling(keepingAnchor: Bool) {
        presenter.prepareToScroll(to: scroll)
        refresh(keepingAnchor: keepingAnchor)
    }

    private func reveal(_ address: CellAddress, at alignment: ScrollPosition) {
        let old: ScrollState.Anchor = scroll.anchor
        scroll.scroll(to: address, at: alignment)
        if scroll.slide(to: address, at: alignment) || scroll.anchor != old {
            refreshAfterScrolling(keepingAnchor: true)
        } else {
            present()
        }
    }

    private func selectWithinRubberBand() {
        guard let band: RubberBand = gesture.band else { return }
        selection.set(band.numbers(in: scroll))
        present()
    }

    private func rebuild() {
        scroll.viewport.axis = layout.axis
        scroll.hasStickyHeaders = layout.stickyHeaders
        let old: ItemNumbering = numbering
        let change: ContentChange = .updating([], reach: .shape)
        scroll.geometry = rebuiltGeometry(after: change)
        selection.forgetSide()
        // A provider that changed without saying so must not leave positions out of range.
        let remap = Remap(change: change, old: old, new: scroll.geometry)
        presenter.recycle(relocateAll(by: remap))
        scroll.mendAnchor()
    }

    private func rebuiltGeometry(after change: ContentChange) -> Geometry {
        scroll.geometry.rebuilt(
            for: source, after: change, layout: layout, viewport: scroll.viewport)
    }

    private func show(_ change: ContentChange) {
        let before: [DisplayList.Entry] = presenter.shownEntries
        presenter.finishAnimation()
        let new: Geometry =
            scroll.geometry.outlasts(change) ? scroll.geometry : rebuiltGeometry(after: change)
        let remap = Remap(change: change, old: numbering, new: new)
        scroll.anchor = AnchorSearch(scroll: scroll, remap: remap).newAnchor()
        scroll.geometry = new
        let orphans: [Slot] = relocateAll(by: remap)
        guard animatesUpdates, presenter.canAnimate else {
            presenter.recycle(orphans)
            return refresh()
        }
        scroll = presenter.layOut(scroll, keepingAnchor: true)
        presenter.startAnimation(from: before, orphans: orphans)
        present()
    }

    /// Moves all that refers to items on to the new content. Returns the cells whose item left.
    private func relocateAll(by remap: Remap) -> [Slot] {
        let old: Selection = selection
        selection.relocate(by: remap)
        selection.bar(source?.unselectableItems ?? [], numbering: numbering)
        if let displacementHandler, old.isDisplaced(by: remap) { displacementHandler() }
        gesture.relocate(by: remap)
        prefetcher.relocate(by: remap)
        return presenter.relocateCells(by: remap)
    }

    /// The items that an update must be able to find again.
    private func trackedPositions() -> [Position] {
        let marks: [Int] = [selection.cursor, selection.pivot].compactMap { $0 }
        let addresses: [CellAddress?] = presenter.boundAddresses + [scroll.anchor.address]
        return selection.positions(in: numbering) + marks.map(numbering.position)
            + addresses.compactMap { $0?.position } + gesture.dragged
            + scroll.geometry.carousels.anchors
    }
}

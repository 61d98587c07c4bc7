/// Decides what a view shows: it joins the content, the scroll state, the cells and the selection.
///
/// Every change goes through ``run(_:)``, so a call from inside a `configure` waits its turn, and
/// handlers fire only when the engine is at rest.
@MainActor
package final class CollectionEngine: DataSourceOwner {
    package var selectionHandler: (([IndexPath]) -> Void)?
    /// Called in an update that moves or removes the cursor's item or a selected one.
    package var displacementHandler: (() -> Void)?
    package var animatesUpdates: Bool = true
    package let prefetcher: Prefetcher = Prefetcher()
    package private(set) var layout: CollectionLayout
    /// The cells in view, in order.
    package private(set) var shown: [Slot] = []

    var scroll: ScrollState = ScrollState()
    var selection: Selection = Selection()
    var gesture: Gesture = Gesture()
    private let binder: CellBinder = CellBinder()
    private let queue: WorkQueue = WorkQueue()
    private var transition: Transition = Transition()
    private var reportedSelection: Int = 0

    package init(layout: CollectionLayout, surface: any CollectionSurface) {
        self.layout = layout
        binder.surface = surface
        rebuild()
    }

    package var source: DataSource? { binder.source }
    var outline: Outline { scroll.geometry.outline }

    package func slot(at place: Place) -> Slot? { binder.bound[place] }

    package func setSource(_ source: DataSource?) {
        run { [self] in
            guard source !== binder.source else { return }
            precondition(source?.owner == nil, "A data source can be shown in one place only.")
            transition.finish(binder: binder)
            binder.discardAll()
            binder.source?.owner = nil
            binder.source = source
            source?.owner = self
            source?.reportIfClosed()
            selection.clear()
            gesture = Gesture()
            prefetcher.reset()
            scroll.anchor = .start
            scroll.geometry = Geometry()
            rebuild()
            refresh()
        }
    }

    /// Lets go of the content, the cells and every closure.
    package func close() {
        selectionHandler = nil
        (prefetcher.start, prefetcher.cancel) = (nil, nil)
        queue.removeAll()
        let closed: DataSource? = source
        setSource(nil)
        run { closed?.releaseClosures() }
    }

    package func setLayout(_ layout: CollectionLayout) {
        guard layout != self.layout else { return }
        self.layout = layout
        run { [self] in
            transition.finish(binder: binder)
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
            if scroll.viewport != old { transition.finish(binder: binder) }
            if scroll.viewport.breadth != old.breadth || width != old.width { rebuild() }
            refresh()
        }
    }

    /// Shows the moment `progress`, from 0 to 1, of the running animation.
    package func animate(to progress: Double) {
        run { [self] in
            guard transition.isRunning else { return }
            transition.progress = progress
            if progress >= 1 { transition.finish(binder: binder) }
            present()
        }
    }

    /// How far the running animation is; 0 when a new one has started.
    package var animationProgress: Double { transition.progress }

    package func submit(_ update: Update, from source: DataSource) {
        run(replaces: update.replaces) { [self] in
            let change: ContentChange = update.perform(trackedPositions)
            if source === binder.source { follow(change) }
        }
    }

    func run(replaces: ObjectIdentifier? = nil, _ work: @escaping () -> Void) {
        guard queue.run(replaces: replaces, work) else { return }
        if reportedSelection != selection.revision {
            reportedSelection = selection.revision
            selectionHandler?(selectedIndexPaths)
        }
        prefetcher.update(scroll)
    }

    /// Shows the result of changing the anchor.
    func refreshAfterScrolling(keepingAnchor: Bool) {
        transition.finish(binder: binder)
        if !scroll.viewport.isEmpty {
            var pass: LayoutPass = LayoutPass(binder: binder, scroll: scroll)
            pass.recycleLeavers()
        }
        refresh(keepingAnchor: keepingAnchor)
    }

    /// Shows the cells where they are, with the present selection and markers.
    func present() {
        let hovered: Place? = gesture.hover.flatMap(place(at:))
        for slot in binder.bound.values {
            let position: Position? = slot.place?.position
            slot.number = position.map(outline.number) ?? 0
            slot.isSelected = position != nil && selection.numbers.contains(slot.number)
            slot.isCursor = position != nil && selection.cursor == slot.number
            slot.isHovered = slot.place == hovered
        }
        let held: [Slot] = binder.bound.values.filter { $0.frame == nil }
        binder.surface?.show(
            Scene(
                entries: (shown + held + transition.ghosts).map(transition.entry),
                viewport: scroll.viewport, offset: scroll.offset,
                contentExtent: scroll.geometry.extent, itemCount: outline.itemCount,
                isEmpty: scroll.geometry.lineCount == 0, isAnimating: transition.isRunning,
                rubberBand: gesture.band?.rect(in: scroll),
                dropMarker: gesture.dropPoint.flatMap(dropTarget(at:))?.marker))
    }

    private func rebuild() {
        scroll.viewport.axis = layout.axis
        scroll.hasStickyHeaders = layout.stickyHeaders
        let old: Geometry = scroll.geometry
        scroll.geometry = old.rebuilt(for: source, layout: layout, viewport: scroll.viewport)
        // A provider that changed without saying so must not leave positions out of range.
        let remap: Remap = Remap(
            change: .updating([], reach: .shape), old: old.outline, new: scroll.geometry)
        carry(remap).forEach(binder.recycle)
        if let place: Place = scroll.anchor.place, !scroll.geometry.contains(place) {
            scroll.anchor = .start
        }
        // A line that shrank must not take the anchor out of view.
        if case .place(let place, let distance) = scroll.anchor, distance < 0,
            case let line = scroll.geometry.line(of: place), !scroll.geometry.needsMeasuring(line)
        {
            scroll.anchor = .place(place, distance: max(distance, 1 - line.extent))
        }
    }

    private func refresh(keepingAnchor: Bool = true) {
        layOut(keepingAnchor: keepingAnchor).forEach(binder.recycle)
        present()
    }

    /// Returns the cells that are no longer in view.
    private func layOut(keepingAnchor: Bool) -> [Slot] {
        shown = []
        if !scroll.viewport.isEmpty {
            var pass: LayoutPass = LayoutPass(binder: binder, scroll: scroll)
            shown = pass.run()
            scroll = pass.scroll
            scroll.settle(keepingAnchor: keepingAnchor)
        }
        return binder.unbindAll(but: Set(shown.compactMap(\.place)))
    }

    /// Moves all that refers to items on to the new content, and returns the cells left over.
    private func carry(_ remap: Remap) -> [Slot] {
        let old: Selection = selection
        selection.follow(remap)
        if let displacementHandler, old.isDisplaced(by: remap) { displacementHandler() }
        gesture.follow(remap)
        prefetcher.follow(remap)
        return binder.follow(remap.change, into: remap.new)
    }

    private func follow(_ change: ContentChange) {
        let before: [Scene.Entry] = shown.map(transition.entry)
        transition.finish(binder: binder)
        let new: Geometry =
            change.reach == .items
            ? scroll.geometry
            : scroll.geometry.rebuilt(for: source, layout: layout, viewport: scroll.viewport)
        let remap: Remap = Remap(change: change, old: outline, new: new)
        scroll.anchor = remap.anchor(after: scroll)
        scroll.geometry = new
        var leavers: [Slot] = carry(remap)
        let isAnimated: Bool =
            animatesUpdates && binder.surface?.allowsAnimation == true
            && binder.bound.keys.contains { $0.position != nil }
        if !isAnimated {
            leavers.forEach(binder.recycle)
            return refresh()
        }
        leavers += layOut(keepingAnchor: true)
        transition.start(from: before, shown: shown, leavers: leavers).forEach(binder.recycle)
        present()
    }

    private func trackedPositions() -> [Position] {
        let numbers: [Int] =
            Array(selection.numbers.ranges.joined())
            + [selection.cursor, selection.pivot].compactMap { $0 }
        let places: [Place] = Array(binder.bound.keys) + [scroll.anchor.place].compactMap { $0 }
        return numbers.map(outline.position) + places.compactMap(\.position) + gesture.dragged
    }
}

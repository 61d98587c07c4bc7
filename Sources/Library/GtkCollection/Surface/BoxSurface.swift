import CGtk
import CGtkCollection

/// Shows the engine's display lists with GTK.
@MainActor
final class BoxSurface: CollectionSurface {
    private static let animationSeconds: Double = 0.18

    let canvas: Widget
    var reuseHandler: ((CollectionViewCell) -> Void)?
    var marksOddAndEven: Bool = true { didSet { layOut() } }
    var placeholder: Widget? {
        didSet {
            guard placeholder !== oldValue, isRunning else { return }
            oldValue?.removeFromParent()
            if let placeholder { gtk_container_add(canvas.cast(), placeholder.pointer) }
            layOut()
        }
    }

    private weak var engine: CollectionEngine?
    private let boxes: SectionBoxes
    private let scrollbars: Scrollbars
    private let markers: Markers
    private let ticker: Ticker = Ticker()
    private var isRunning: Bool = false
    private var animationTime: Double = 0

    init(scrolled: UnsafeMutablePointer<GtkWidget>) {
        DefaultStyle.install()
        canvas = Widget(wrapping: rowan_canvas_new())
        gtk_container_add(scrolled.cast(), canvas.pointer)
        boxes = SectionBoxes(canvas: canvas)
        scrollbars = Scrollbars(scrolled: scrolled)
        markers = Markers(canvas: canvas)
    }

    func start(engine: CollectionEngine, view: Widget) {
        self.engine = engine
        isRunning = true
        scrollbars.onScroll { [weak engine] in engine?.scroll(toOffset: $0) }
        canvas.connect("lay-out") { [weak self] in self?.layOut() }
        // The focus decides whether a cell is kept, or may be configured, and where the ring is.
        let later: () -> Void = { [weak canvas] in
            canvas.map { gtk_widget_queue_allocate($0.pointer) }
        }
        canvas.connectPointer("set-focus-child") { _ in later() }
        canvas.observe("has-focus", later)
        let turned: @convention(c) (gpointer, GtkTextDirection, gpointer) -> Void = {
            Callback<() -> Void>.closure(in: $2)()
        }
        view.connect("direction-changed", trampoline: turned, handler: later)
        FocusOrder.connect(view: view, surface: self, engine: engine)
    }

    func stop() { isRunning = false }

    var allowsAnimation: Bool {
        let settings: Object = Object(taking: g_object_ref(gtk_widget_get_settings(canvas.pointer)))
        return canvas.isOnScreen && settings.flag(of: "gtk-enable-animations")
    }

    var focus: (slot: Slot, isEditing: Bool)? {
        guard isRunning, let focused: UnsafeMutablePointer<GtkWidget> = canvas.focusInside else {
            return nil
        }
        for ancestor in sequence(first: focused, next: { gtk_widget_get_parent($0) }).reversed()
        where gtk_widget_is_ancestor(ancestor, canvas.pointer) != 0 {
            if let slot: Slot = (Widget.wrapper(of: ancestor) as? CellHolder)?.slot {
                return (slot, canvas.isEditingInside)
            }
        }
        return nil
    }

    func canShow(_ type: any ReusableCell.Type) -> Bool { type is CollectionViewCell.Type }

    func adopt(_ slot: Slot) {
        let cell: CollectionViewCell = slot.viewCell
        cell.slot = slot
        cell.holder = CellHolder(slot: slot, content: cell.makeContent())
        cell.holder?.setKeepsPixels(cell.keepsPixels)
        cell.holder?.expander?.button.clickHandler = { [weak engine, weak slot] in
            if let position: Position = slot?.address?.position {
                engine?.perform(.toggle, at: position)
            }
        }
    }

    func measure(_ slot: Slot, breadth: Int, isVertical: Bool) -> Int {
        guard isRunning, let holder: CellHolder = slot.holder else { return 1 }
        boxes.attach(holder, of: slot)
        return holder.extent(breadth: breadth, isVertical: isVertical)
    }

    func willRelease(_ slot: Slot) {
        // A popup would go on to act on the cell's next item. Closing it gives the cell the focus.
        if isRunning, let holder: CellHolder = slot.holder { rowan_close_popups(holder.pointer) }
        if focus?.slot === slot { canvas.focus() }
    }

    func didRecycle(_ slot: Slot) {
        reuseHandler?(slot.viewCell)
        // A screen reader must hear the focus leave, or it would not hear it come back.
        if let holder: CellHolder = slot.holder, holder.isItem, slot.isCursor, !holder.isDestroyed {
            rowan_item_set_state(holder.pointer, gboolean(slot.isSelected), 0)
        }
    }

    func discard(_ slot: Slot) {
        guard let holder: CellHolder = slot.holder else { return }
        boxes.detach(holder)
        holder.destroy()
        slot.viewCell.holder = nil
    }

    func show(_ displayList: DisplayList) {
        guard isRunning else { return }
        let entries: SectionBoxes.Entries = displayList.entries.compactMap {
            entry in
            entry.slot.holder.map { (entry, $0) }
        }
        let hasFocus: Bool = gtk_widget_has_focus(canvas.pointer) != 0
        for (entry, holder) in entries {
            holder.markStripe(marksOddAndEven)
            holder.update(entry, itemCount: displayList.itemCount, viewHasFocus: hasFocus)
        }
        boxes.arrange(entries)
        scrollbars.show(displayList)
        markers.show(displayList)
        if let placeholder {
            if !displayList.isEmpty, placeholder.containsFocus { canvas.focus() }
            placeholder.isVisible = displayList.isEmpty
            placeholder.setFrame(
                Rect(
                    x: 0, y: 0, width: displayList.viewport.width,
                    height: displayList.viewport.height))
        }
        if displayList.isAnimating {
            ticker.start(on: canvas) { [weak self] in self?.animate(by: $0) ?? false }
        }
    }

    private func animate(by seconds: Double) -> Bool {
        guard let engine, engine.animationProgress < 1 else { return false }
        animationTime = engine.animationProgress == 0 ? seconds : animationTime + seconds
        let left: Double = max(0, 1 - animationTime / Self.animationSeconds)
        engine.animate(to: 1 - left * left * left)
        return engine.animationProgress < 1
    }

    private func layOut() {
        // GTK gives a widget one pixel each way until it has a real size.
        let hasSize: Bool = canvas.allocatedWidth > 1 && canvas.allocatedHeight > 1
        guard isRunning, hasSize else { return }
        engine?.resize(
            width: canvas.allocatedWidth, height: canvas.allocatedHeight,
            isRightToLeft: gtk_widget_get_direction(gtk_widget_get_parent(canvas.pointer))
                == GTK_TEXT_DIR_RTL)
    }
}

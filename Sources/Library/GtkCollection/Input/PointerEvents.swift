import CGtk

/// Turns GDK's pointer events into the engine's commands.
@MainActor
final class PointerEvents {
    private typealias Event = UnsafeMutablePointer<GdkEvent>

    let input: PointerInput
    let dragging: DragAndDrop
    var doubleClickHandler: ((IndexPath) -> Void)?
    private let canvas: Widget
    private let engine: CollectionEngine
    private let menu: ContextMenu

    init(canvas: Widget, engine: CollectionEngine, menu: ContextMenu) {
        input = PointerInput(engine: engine)
        dragging = DragAndDrop(canvas: canvas, input: input)
        self.canvas = canvas
        self.engine = engine
        self.menu = menu
        let handlers: [String: (PointerEvents, Event) -> Bool] = [
            "button-press-event": { $0.press($1) }, "button-release-event": { $0.release($1) },
            "motion-notify-event": { $0.move($1) }, "leave-notify-event": { $0.leave($1) },
            "scroll-event": { $0.scroll($1) },
        ]
        for (signal, handler) in handlers {
            canvas.connectEvent(signal) { [weak self] event in
                self.map { handler($0, event.cast()) } ?? false
            }
        }
        canvas.connect("unmap") { [weak self] in self?.input.hover(at: nil) }
    }

    private func press(_ event: Event) -> Bool {
        let button: GdkEventButton = event.pointee.button
        guard let point: Point = point(of: event) else { return false }
        // A text view takes the focus from a press, and still passes it on.
        if canvas.isEditingInside, canvas.focusInside == gtk_get_event_widget(event) { return true }
        guard button.type == GDK_BUTTON_PRESS else {
            input.ignoreClick()
            if button.type == GDK_2BUTTON_PRESS, button.button == GDK_BUTTON_PRIMARY,
                let indexPath: IndexPath = engine.address(at: point)?.position?.indexPath
            {
                doubleClickHandler?(indexPath)
            }
            return false
        }
        if gdk_event_triggers_context_menu(event) != 0 {
            canvas.focus()
            guard menu.handler != nil,
                let indexPath: IndexPath = input.prepareContextMenu(at: point)
            else { return false }
            return menu.show(for: indexPath)
        }
        guard button.button == GDK_BUTTON_PRIMARY else { return false }
        canvas.focus()
        input.press(at: point, keys: SelectionKeys(state: button.state))
        return true
    }

    private func release(_ event: Event) -> Bool {
        guard event.pointee.button.button == GDK_BUTTON_PRIMARY, input.pressPoint != nil,
            let point: Point = point(of: event)
        else { return false }
        input.release(at: point)
        return true
    }

    private func move(_ event: Event) -> Bool {
        guard let point: Point = point(of: event) else { return false }
        guard event.pointee.motion.state & GDK_BUTTON1_MASK.rawValue != 0 else {
            // Another widget took the release, such as a menu that opened meanwhile.
            if input.pressPoint != nil { input.cancel() }
            input.hover(at: point)
            return false
        }
        guard let start: Point = input.pressPoint else { return false }
        let isFar: Bool =
            gtk_drag_check_threshold(
                canvas.pointer, gint(start.x), gint(start.y), gint(point.x), gint(point.y)) != 0
        guard isFar || input.hasRubberBand else { return true }
        if input.drag(to: point) { dragging.begin(from: start, event: event) }
        dragging.watchEdges()
        return true
    }

    private func leave(_ event: Event) -> Bool {
        if event.pointee.crossing.detail != GDK_NOTIFY_INFERIOR { input.hover(at: nil) }
        return false
    }

    /// Most mice have one wheel, so it scrolls a horizontal view too, unless that is inside
    /// something else that scrolls.
    private func scroll(_ event: Event) -> Bool {
        let wheel: GdkEventScroll = event.pointee.scroll
        guard engine.layout.axis == .horizontal, wheel.state & GDK_CONTROL_MASK.rawValue == 0 else {
            return false
        }
        let outside: UnsafeMutablePointer<GtkWidget>? = gtk_widget_get_parent(
            gtk_widget_get_parent(canvas.pointer))
        guard gtk_widget_get_ancestor(outside, gtk_scrolled_window_get_type()) == nil else {
            return false
        }
        let turns: Double =
            switch wheel.direction {
            case GDK_SCROLL_UP: -1
            case GDK_SCROLL_DOWN: 1
            case GDK_SCROLL_SMOOTH where wheel.delta_x == 0: wheel.delta_y
            default: 0
            }
        engine.scroll(toOffset: engine.offset + Int(turns * 80))
        return turns != 0
    }

    /// Nil for an event from outside the canvas, such as from a popover of one of its cells.
    private func point(of event: Event) -> Point? {
        var (x, y): (Double, Double) = (0, 0)
        gdk_event_get_coords(event, &x, &y)
        var window: OpaquePointer? = event.pointee.any.window
        while window != gtk_widget_get_window(canvas.pointer) {
            guard window != nil else { return nil }
            gdk_window_coords_to_parent(window, x, y, &x, &y)
            window = gdk_window_get_effective_parent(window)
        }
        return Point(x: Int(x.rounded(.down)), y: Int(y.rounded(.down)))
    }
}

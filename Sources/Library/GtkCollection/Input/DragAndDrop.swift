import CGtk

/// Runs the engine's drags through GTK's, which also reach other programs.
@MainActor
final class DragAndDrop {
    private typealias Handler = (_ context: OpaquePointer, Point, _ time: guint) -> Bool

    var uris: (([IndexPath]) -> [String])? {
        didSet { input.exportsItems = uris != nil }
    }

    private let canvas: Widget
    private let input: PointerInput
    private let ticker: Ticker = Ticker()

    init(canvas: Widget, input: PointerInput) {
        self.canvas = canvas
        self.input = input
        // With no flags, a drag that is turned down here is offered to the widgets around.
        gtk_drag_dest_set(canvas.pointer, GtkDestDefaults(0), nil, 0, GdkDragAction(0))
        connectOwnDrags("drag-motion") { [unowned self] context, point, time in
            let action: GdkDragAction = gdk_drag_context_get_actions(context)
            gdk_drag_status(context, input.dragOver(point) ? action : GdkDragAction(0), time)
            watchEdges()
            return true
        }
        connectOwnDrags("drag-drop") { context, point, time in
            gtk_drag_finish(context, gboolean(input.drop(at: point)), 0, time)
            return true
        }
        let leave: @convention(c) (gpointer, gpointer, guint, gpointer) -> Void = {
            Callback<() -> Void>.closure(in: $3)()
        }
        let forget: () -> Void = { [weak self] in self?.input.dragOver(nil) }
        canvas.connect("drag-leave", trampoline: leave, handler: forget)
        canvas.connectPointer("drag-end") { [weak self] _ in self?.input.cancel() }
        let get:
            @convention(c) (gpointer, gpointer, OpaquePointer, guint, guint, gpointer) -> Void = {
                Callback<(OpaquePointer) -> Void>.closure(in: $5)($2)
            }
        let provide: (OpaquePointer) -> Void = { [weak self] in self?.provideURIs(to: $0) }
        canvas.connect("drag-data-get", trampoline: get, handler: provide)
    }

    func begin(from start: Point, event: UnsafeMutablePointer<GdkEvent>) {
        let targets: OpaquePointer = gtk_target_list_new(nil, 0)
        defer { gtk_target_list_unref(targets) }
        let isExported: Bool = uris != nil && !input.draggedItems.isEmpty
        if isExported { gtk_target_list_add_uri_targets(targets, 0) }
        gtk_target_list_add(
            targets, gdk_atom_intern("application/x-collection-items", 0),
            GTK_TARGET_SAME_WIDGET.rawValue, 0)
        guard
            let context: OpaquePointer = gtk_drag_begin_with_coordinates(
                canvas.pointer, targets, isExported ? GDK_ACTION_COPY : GDK_ACTION_MOVE,
                GDK_BUTTON_PRIMARY, event, gint(start.x), gint(start.y))
        else { return input.cancel() }
        if let slot: Slot = input.pressedSlot {
            DragIcon.set(on: context, slot: slot, count: input.draggedItems.count, canvas: canvas)
        }
    }

    /// Scrolls while a drag or a rubber band is near an edge.
    func watchEdges() {
        ticker.start(on: canvas) { [weak self] in self?.input.scrollAtEdge(seconds: $0) ?? false }
    }

    private func provideURIs(to selection: OpaquePointer) {
        var list: [UnsafeMutablePointer<CChar>?] =
            (uris?(input.draggedItems) ?? []).map { g_strdup($0) } + [nil]
        gtk_selection_data_set_uris(selection, &list)
        for uri in list { g_free(uri) }
    }

    private func connectOwnDrags(_ signal: String, _ handler: @escaping Handler) {
        let trampoline:
            @convention(c) (gpointer, OpaquePointer, gint, gint, guint, gpointer) -> gboolean = {
                widget, context, x, y, time, data in
                guard gtk_drag_get_source_widget(context) == widget.cast() else { return 0 }
                let point: Point = Point(x: Int(x), y: Int(y))
                return gboolean(Callback<Handler>.closure(in: data)(context, point, time))
            }
        canvas.connect(signal, trampoline: trampoline, handler: handler)
    }
}

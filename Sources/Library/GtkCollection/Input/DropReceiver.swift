import CGtk

/// Turns the GTK drags that come over a view into the engine's.
@MainActor
final class DropReceiver {
    private typealias Handler = (_ context: OpaquePointer, Point, _ time: guint) -> Bool
    private typealias DataHandler = (_ context: OpaquePointer, _ data: OpaquePointer, guint) -> Void

    var fileHandler: ((FileDrop) -> Void)?
    /// Called at each move of a drag that the view takes.
    var didMove: () -> Void = {}

    private let canvas: Widget
    private let drags: DragInput
    private let uriList: GdkAtom = gdk_atom_intern("text/uri-list", 0)
    /// Where files were dropped, while their names are on their way.
    private var filePosition: DropPosition?

    init(canvas: Widget, drags: DragInput) {
        self.canvas = canvas
        self.drags = drags
        // With no flags, a drag that is turned down here is offered to the widgets around.
        gtk_drag_dest_set(canvas.pointer, GtkDestDefaults(0), nil, 0, GdkDragAction(0))
        connect("drag-motion") { [weak self] context, point, time in
            guard let self, let session: DragSession = session(of: context) else { return false }
            let isAccepted: Bool = drags.move(session, to: point)
            gdk_drag_status(
                context, isAccepted ? Self.action(for: session) : GdkDragAction(0), time)
            didMove()
            return true
        }
        connect("drag-drop") { [weak self] in self?.drop($0, at: $1, time: $2) ?? false }
        let leave: @convention(c) (gpointer, gpointer, guint, gpointer) -> Void = {
            Callback<() -> Void>.closure(in: $3)()
        }
        let forget: () -> Void = { [weak self] in self?.drags.leave() }
        canvas.connect("drag-leave", trampoline: leave, handler: forget)
        let received:
            @convention(c) (
                gpointer, OpaquePointer, gint, gint, OpaquePointer, guint, guint, gpointer
            )
                -> Void = { Callback<DataHandler>.closure(in: $7)($1, $4, $6) }
        let take: DataHandler = { [weak self] in self?.receive($1, from: $0, time: $2) }
        canvas.connect("drag-data-received", trampoline: received, handler: take)
    }

    private static func action(for session: DragSession) -> GdkDragAction {
        session.hasFiles ? GDK_ACTION_COPY : GDK_ACTION_MOVE
    }

    /// Nil if the view takes no such drag.
    private func session(of context: OpaquePointer) -> DragSession? {
        let hasFiles: Bool =
            g_list_find(gdk_drag_context_list_targets(context), gpointer(uriList)) != nil
        let session: DragSession? = DragSource.session(of: context) ?? (hasFiles ? .files : nil)
        return session.flatMap { drags.takes($0) ? $0 : nil }
    }

    private func drop(_ context: OpaquePointer, at point: Point, time: guint) -> Bool {
        guard let session: DragSession = session(of: context) else { return false }
        let outcome: DragInput.Outcome = drags.drop(session, at: point)
        if case .awaitsFiles(let position) = outcome {
            filePosition = position
            gtk_drag_get_data(canvas.pointer, context, uriList, time)
        } else {
            gtk_drag_finish(context, gboolean(outcome == .performed), 0, time)
        }
        return true
    }

    private func receive(_ data: OpaquePointer, from context: OpaquePointer, time: guint) {
        guard let position: DropPosition = exchange(&filePosition, with: nil) else { return }
        var uris: [String] = []
        if let list = gtk_selection_data_get_uris(data) {
            uris = (0..<Int(g_strv_length(list))).compactMap { String(copying: list[$0]) }
            g_strfreev(list)
        }
        gtk_drag_finish(context, gboolean(!uris.isEmpty), 0, time)
        if !uris.isEmpty { fileHandler?(FileDrop(uris: uris, position: position)) }
    }

    private func connect(_ signal: String, _ handler: @escaping Handler) {
        let trampoline:
            @convention(c) (gpointer, OpaquePointer, gint, gint, guint, gpointer) -> gboolean = {
                _, context, x, y, time, data in
                let point = Point(x: Int(x), y: Int(y))
                return gboolean(Callback<Handler>.closure(in: data)(context, point, time))
            }
        canvas.connect(signal, trampoline: trampoline, handler: handler)
    }
}

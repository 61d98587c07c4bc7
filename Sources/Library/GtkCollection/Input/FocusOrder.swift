import CGtk

/// The canvas holds the focus for all items, as a tree view does. Tab goes from it through the
/// controls of the cursor's cell and of the headers and footers in view, and then out of the view.
@MainActor
enum FocusOrder {
    private typealias Handler = (GtkDirectionType) -> Bool

    static func connect(view: Widget, surface: BoxSurface, engine: CollectionEngine) {
        view.connect("grab-focus") { [weak view, weak surface] in
            if let view { g_signal_stop_emission_by_name(view.objectPointer, "grab-focus") }
            surface?.canvas.focus()
        }
        let trampoline: @convention(c) (gpointer, GtkDirectionType, gpointer) -> gboolean = {
            gboolean(Callback<Handler>.closure(in: $2)($1))
        }
        let handler: Handler = { [weak surface, weak engine] direction in
            guard let surface, let engine else { return false }
            return move(direction, surface: surface, engine: engine)
        }
        surface.canvas.connect("focus", trampoline: trampoline, handler: handler)
        // Keys go on from the item whose control was last used.
        surface.canvas.connectPointer("set-focus-child") { [weak engine] child in
            guard let engine, let child,
                let box: SectionBox = Widget.wrapper(of: child.cast()) as? SectionBox,
                let row: UnsafeMutablePointer<GtkWidget> = gtk_container_get_focus_child(
                    box.cast()),
                let position: Position = (Widget.wrapper(of: row) as? CellHolder)?.slot?.address?
                    .position
            else { return }
            if engine.cursor != position.indexPath {
                engine.changeSelection(.setCursor(position.indexPath))
            }
        }
    }

    private static func move(
        _ direction: GtkDirectionType, surface: BoxSurface, engine: CollectionEngine
    ) -> Bool {
        let canvas: Widget = surface.canvas
        if let placeholder: Widget = surface.placeholder, placeholder.isVisible {
            if gtk_widget_child_focus(placeholder.pointer, direction) != 0 { return true }
            if placeholder.containsFocus { return false }
        }
        let cursor: Slot? = engine.cursor.flatMap { engine.slot(at: .item(Position($0))) }
        let stops: [Slot] =
            [cursor].compactMap(\.self) + engine.shown.filter { $0.address?.position == nil }
        let focused: Slot? = surface.focus?.slot
        if focused?.holder?.moveFocus(direction) == true { return true }
        let index: Int? = stops.firstIndex { $0 === focused }
        if direction == GTK_DIR_TAB_FORWARD, canvas.containsFocus {
            return stops.dropFirst(index.map { $0 + 1 } ?? 0).contains {
                $0.holder?.moveFocus(direction) == true
            }
        }
        if canvas.hasFocus { return false }
        if direction == GTK_DIR_TAB_BACKWARD,
            stops.prefix(index ?? 0).reversed().contains(where: {
                $0.holder?.moveFocus(direction) == true
            })
        {
            return true
        }
        canvas.focus()
        return true
    }
}

extension Widget {
    /// The descendant that has the window's focus.
    var focusInside: UnsafeMutablePointer<GtkWidget>? {
        guard containsFocus, !hasFocus else { return nil }
        return gtk_window_get_focus(gtk_widget_get_toplevel(pointer).cast())
    }

    /// Whether the focus is in a descendant that takes text.
    var isEditingInside: Bool {
        guard let focused: UnsafeMutablePointer<GtkWidget> = focusInside else { return false }
        return [gtk_editable_get_type(), gtk_text_view_get_type()].contains {
            g_type_check_instance_is_a(focused.cast(), $0) != 0
        }
    }
}

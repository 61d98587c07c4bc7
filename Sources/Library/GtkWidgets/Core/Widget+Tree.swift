import CGtk

extension Widget {
    /// The window that the widget is in.
    package var window: Window? { Widget.wrapper(of: gtk_widget_get_toplevel(pointer)) as? Window }

    /// Whether the focus is on the widget or inside it.
    package var containsFocus: Bool {
        let top: UnsafeMutablePointer<GtkWidget> = gtk_widget_get_toplevel(pointer)
        guard gtk_widget_is_toplevel(top) != 0, let focus = gtk_window_get_focus(top.cast()) else {
            return false
        }
        return focus == pointer || gtk_widget_is_ancestor(focus, pointer) != 0
    }

    /// The nearest widget of a class that has the focus or holds it, in this widget's window.
    package func focused<Kind: Widget>(_ kind: Kind.Type) -> Kind? {
        let top: UnsafeMutablePointer<GtkWidget> = gtk_widget_get_toplevel(pointer)
        guard gtk_widget_is_toplevel(top) != 0, let focus = gtk_window_get_focus(top.cast()) else {
            return nil
        }
        return sequence(first: focus) { gtk_widget_get_parent($0) }.lazy
            .compactMap { Widget.wrapper(of: $0) as? Kind }.first
    }

    package var canFocus: Bool {
        get { gtk_widget_get_can_focus(pointer) != 0 }
        set { gtk_widget_set_can_focus(pointer, gboolean(newValue)) }
    }

    package var focusesOnClick: Bool {
        get { gtk_widget_get_focus_on_click(pointer) != 0 }
        set { gtk_widget_set_focus_on_click(pointer, gboolean(newValue)) }
    }

    /// Names a control that has no label, for the pointer and for screen readers alike.
    package func describe(as name: String) {
        tooltip = name
        accessibleName = name
    }

    /// Has screen readers read the widget out whenever it appears.
    package func markAsNotice() {
        atk_object_set_role(gtk_widget_get_accessible(pointer), ATK_ROLE_NOTIFICATION)
    }

    /// Takes the widget out of its parent, leaving it fit for use elsewhere.
    package func removeFromParent() {
        if let parent = gtk_widget_get_parent(pointer) {
            gtk_container_remove(parent.cast(), pointer)
        }
    }

    /// Destroys the widget and its children, and releases their handlers.
    package func destroy() { if !isDestroyed { gtk_widget_destroy(pointer) } }

    package func onDestroy(_ handler: @escaping () -> Void) { connect("destroy", handler) }
}

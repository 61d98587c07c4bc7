import CGtk

/// Makes a text view look as the theme's entries do.
package final class TextFrame: Widget {
    private static let type: GType = registerSubclass(
        of: gtk_scrolled_window_get_type(), named: "RowanTextFrame"
    ) { type, _ in gtk_widget_class_set_css_name(type?.cast(), "entry") }

    /// - Parameter scrolls: Whether long text scrolls, rather than making the frame higher.
    package init(_ view: TextView, scrolls: Bool) {
        super.init(wrapping: makeWidget(Self.type))
        // A text view asks for the width that it last had, and so could never get narrower.
        gtk_scrolled_window_set_policy(
            cast(), GTK_POLICY_EXTERNAL, scrolls ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER)
        gtk_container_add(cast(), view.pointer)
        setStyleClass("text-frame")
        if !scrolls { stayAtTop() }
        view.observe("has-focus") { [weak self, weak view] in
            guard let self, let view, !isDestroyed else { return }
            if gtk_widget_has_focus(view.pointer) != 0 {
                gtk_widget_set_state_flags(pointer, GTK_STATE_FLAG_FOCUSED, 0)
            } else {
                gtk_widget_unset_state_flags(pointer, GTK_STATE_FLAG_FOCUSED)
            }
        }
    }

    /// The view scrolls to a new line before the frame has grown to hold it.
    private func stayAtTop() {
        let position: UnsafeMutablePointer<GtkAdjustment> = gtk_scrolled_window_get_vadjustment(
            cast())
        Object(taking: g_object_ref(position)).connect("value-changed") {
            gtk_adjustment_set_value(position, 0)
        }
    }
}

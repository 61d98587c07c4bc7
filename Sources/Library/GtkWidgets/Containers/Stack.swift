import CGtk

/// Shows one of its children at a time, and is only as large as that one needs.
package final class Stack: Widget {
    package init(_ children: [Widget]) {
        super.init(wrapping: gtk_stack_new())
        gtk_stack_set_homogeneous(cast(), 0)
        for child in children { gtk_container_add(cast(), child.pointer) }
    }

    /// The child on show. Setting a widget that is not yet a child adds it.
    package var shown: Widget? {
        get { gtk_stack_get_visible_child(cast()).flatMap(Widget.wrapper) }
        set {
            guard let child = newValue?.pointer else { return }
            if gtk_widget_get_parent(child) != pointer { gtk_container_add(cast(), child) }
            gtk_stack_set_visible_child(cast(), child)
        }
    }
}

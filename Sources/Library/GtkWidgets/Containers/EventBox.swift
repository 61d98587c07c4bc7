import CGtk

/// Lets a widget that takes no input of its own, such as a box, report the pointer.
package final class EventBox: Widget {
    package init(_ child: Widget) {
        super.init(wrapping: gtk_event_box_new())
        gtk_event_box_set_visible_window(cast(), 0)
        gtk_container_add(cast(), child.pointer)
    }
}

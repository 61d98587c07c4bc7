import CGtk

/// A widget with others floating above it, each placed by its own alignment.
package final class Overlay: Widget {
    package init(_ base: Widget) {
        super.init(wrapping: gtk_overlay_new())
        gtk_container_add(cast(), base.pointer)
    }

    package func add(_ child: Widget, passesInputThrough: Bool = false) {
        gtk_overlay_add_overlay(cast(), child.pointer)
        gtk_overlay_set_overlay_pass_through(cast(), child.pointer, gboolean(passesInputThrough))
    }
}

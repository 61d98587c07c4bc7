import CGtk

/// Widgets in a row or a column. Those that expand share the spare room.
open class Box: Widget {
    /// The direction in which a box's children follow each other.
    public enum Orientation: Sendable {
        /// In a row, in the direction of text.
        case horizontal
        /// In a column, from the top.
        case vertical

        var value: GtkOrientation {
            self == .horizontal ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL
        }
    }

    /// Makes a box of `children`, `spacing` pixels apart.
    public init(_ orientation: Orientation, spacing: Int = 0, _ children: [Widget] = []) {
        super.init(wrapping: gtk_box_new(orientation.value, gint(spacing)))
        for child in children { append(child) }
    }

    /// Adds a child after the others. The box keeps it alive.
    public func append(_ child: Widget) { gtk_container_add(cast(), child.pointer) }

    /// Takes a child out, leaving it fit for use elsewhere.
    public func remove(_ child: Widget) { gtk_container_remove(cast(), child.pointer) }

    /// Makes a child the one at `index`.
    package func move(_ child: Widget, to index: Int) {
        gtk_box_reorder_child(cast(), child.pointer, gint(index))
    }

    package func removeAll() {
        gtk_container_foreach(
            cast(), { child, box in gtk_container_remove(box?.cast(), child) }, pointer)
    }

    package func setOrientation(_ orientation: Orientation) {
        gtk_orientable_set_orientation(opaque, orientation.value)
    }
}

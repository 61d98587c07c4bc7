import CGtk

/// A GtkLabel that wraps, and is quick to measure while its text fits on one line. GTK's own lays
/// its text out about seven times for each change. It leaves no room for padding or a border.
enum QuickLabel {
    private static let leastWidth: gint = 24

    static let type: GType = registerSubclass(of: gtk_label_get_type(), named: "RowanQuickLabel") {
        type, _ in
        let functions: UnsafeMutablePointer<GtkWidgetClass>? = type?.cast()
        functions?.pointee.get_preferred_width = { QuickLabel.measureWidth($0, $1, $2) }
        functions?.pointee.get_preferred_width_for_height = { widget, _, minimum, natural in
            QuickLabel.measureWidth(widget, minimum, natural)
        }
        functions?.pointee.get_preferred_height = { widget, minimum, natural in
            let height: gint = QuickLabel.sizeOnOneLine(widget).height
            for result in [minimum, natural] { result?.pointee = height }
        }
        functions?.pointee.get_preferred_height_for_width = { widget, width, minimum, natural in
            let line: (width: gint, height: gint) = QuickLabel.sizeOnOneLine(widget)
            guard width >= line.width else {
                inheritedClass(of: widget)?.pointee.get_preferred_height_for_width(
                    widget, width, minimum, natural)
                return
            }
            for result in [minimum, natural] { result?.pointee = line.height }
        }
    }

    private static func measureWidth(
        _ widget: UnsafeMutablePointer<GtkWidget>?, _ minimum: UnsafeMutablePointer<gint>?,
        _ natural: UnsafeMutablePointer<gint>?
    ) {
        let width: gint = sizeOnOneLine(widget).width
        minimum?.pointee = min(width, leastWidth)
        natural?.pointee = width
    }

    private static func sizeOnOneLine(_ widget: UnsafeMutablePointer<GtkWidget>?) -> (
        width: gint, height: gint
    ) {
        var (width, height): (gint, gint) = (0, 0)
        // The label's own layout, which Pango keeps until the text or the width changes.
        let own: OpaquePointer? = gtk_label_get_layout(widget?.cast())
        // Before its first allocation a label is a pixel wide.
        if pango_layout_get_width(own) > leastWidth * PANGO_SCALE,
            pango_layout_get_line_count(own) == 1,
            pango_layout_is_ellipsized(own) == 0
        {
            pango_layout_get_pixel_size(own, &width, &height)
            return (width, height)
        }
        let unbounded: OpaquePointer? = pango_layout_copy(own)
        defer { g_object_unref(gpointer(unbounded)) }
        pango_layout_set_width(unbounded, -1)
        pango_layout_get_pixel_size(unbounded, &width, &height)
        return (width, height)
    }
}

import CGtk

/// The picture under the pointer in a drag: the cell that was taken, and how many go with it.
@MainActor
enum DragIcon {
    private static let widestIcon: Int = 320

    static func set(on context: OpaquePointer, slot: Slot, count: Int, canvas: Widget) {
        guard let holder: CellHolder = slot.holder, let frame: Rect = slot.frame else { return }
        let width: Int = min(frame.width, widestIcon)
        let surface: OpaquePointer = gdk_window_create_similar_surface(
            gtk_widget_get_window(canvas.pointer), CAIRO_CONTENT_COLOR_ALPHA, gint(width),
            gint(frame.height))
        let cairo: OpaquePointer = cairo_create(surface)
        let style: UnsafeMutablePointer<GtkStyleContext> = gtk_widget_get_style_context(
            canvas.pointer)
        gtk_render_background(style, cairo, 0, 0, Double(width), Double(frame.height))
        var allocation: GtkAllocation = GtkAllocation()
        gtk_widget_get_allocation(holder.pointer, &allocation)
        let cut: Int = holder.isRightToLeft ? frame.width - width : 0
        cairo_save(cairo)
        cairo_translate(cairo, Double(-Int(allocation.x) - cut), Double(-allocation.y))
        gtk_container_propagate_draw(
            gtk_widget_get_parent(holder.pointer).cast(), holder.pointer, cairo)
        cairo_restore(cairo)
        if count > 1 { drawBadge("\(count)", right: Double(width), in: cairo, canvas: canvas) }
        cairo_destroy(cairo)
        // Beside the pointer, so that it doesn't hide the drop marker.
        let scale: Double = Double(canvas.scaleFactor)
        cairo_surface_set_device_offset(surface, 12 * scale, 12 * scale)
        gtk_drag_set_icon_surface(context, surface)
        cairo_surface_destroy(surface)
    }

    private static func drawBadge(
        _ text: String, right: Double, in cairo: OpaquePointer, canvas: Widget
    ) {
        let layout: Object = Object(
            taking: UnsafeMutableRawPointer(gtk_widget_create_pango_layout(canvas.pointer, text)))
        var (width, height): (gint, gint) = (0, 0)
        pango_layout_get_pixel_size(layout.opaque, &width, &height)
        let left: Double = right - Double(width) - 16
        cairo_set_source_rgb(cairo, 0.15, 0.15, 0.15)
        cairo_rectangle(cairo, left, 4, Double(width) + 12, Double(height) + 2)
        cairo_fill(cairo)
        cairo_set_source_rgb(cairo, 1, 1, 1)
        cairo_move_to(cairo, left + 6, 5)
        pango_cairo_show_layout(cairo, layout.opaque)
    }
}

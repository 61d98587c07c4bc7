import CGtk

/// A widget that a closure paints with cairo.
package final class DrawingArea: Widget {
    /// Given the `cairo_t` and the widget's size. Call `redraw()` when the picture changes.
    package var drawHandler: ((_ context: OpaquePointer, _ width: Int, _ height: Int) -> Void)?

    /// An area that takes no input is cheaper: it needs no window of its own.
    package init(takesInput: Bool = false) {
        super.init(wrapping: gtk_drawing_area_new())
        gtk_widget_set_has_window(pointer, gboolean(takesInput))
        canFocus = takesInput
        connectEvent("draw") { [weak self] context in
            guard let self else { return false }
            gtk_render_background(
                gtk_widget_get_style_context(pointer), OpaquePointer(context), 0, 0,
                Double(allocatedWidth), Double(allocatedHeight))
            drawHandler?(OpaquePointer(context), allocatedWidth, allocatedHeight)
            return false
        }
    }

    override func didDestroy() { drawHandler = nil }
}

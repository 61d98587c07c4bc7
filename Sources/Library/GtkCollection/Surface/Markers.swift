import CGtk

/// Draws the rubber band and the drop marker over the cells.
@MainActor
final class Markers {
    private let canvas: Widget
    private var rects: [String: Rect] = [:]

    init(canvas: Widget) {
        self.canvas = canvas
        canvas.connectEvent("draw", after: true) { [weak self] in
            self?.draw(OpaquePointer($0))
            return false
        }
    }

    func show(_ displayList: DisplayList) {
        var new: [String: Rect] = [:]
        new["rubberband"] = displayList.rubberBand
        new["drop-marker"] = displayList.dropMarker
        if new != rects { canvas.redraw() }
        rects = new
    }

    private func draw(_ cairo: OpaquePointer) {
        let style: UnsafeMutablePointer<GtkStyleContext> = gtk_widget_get_style_context(
            canvas.pointer)
        for (styleClass, rect) in rects {
            // Cairo's coordinates overflow on a band that began far out of view.
            let (left, top): (Double, Double) = (Double(max(-2, rect.x)), Double(max(-2, rect.y)))
            let width: Double = Double(min(canvas.allocatedWidth + 2, rect.maxX)) - left
            let height: Double = Double(min(canvas.allocatedHeight + 2, rect.maxY)) - top
            gtk_style_context_save(style)
            gtk_style_context_add_class(style, styleClass)
            gtk_render_background(style, cairo, left, top, width, height)
            gtk_render_frame(style, cairo, left, top, width, height)
            gtk_style_context_restore(style)
        }
    }
}

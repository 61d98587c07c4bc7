import CGtk

/// Draws the rubber band, the marks of a drop and the arrows of a carousel over the cells.
@MainActor
final class Markers {
    private let canvas: Widget
    private var rects: [String: Rect] = [:]
    private var slideButtons: [SlideButton] = []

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
        new["drop-outline"] = displayList.dropOutline
        if new != rects || displayList.slideButtons != slideButtons { canvas.redraw() }
        (rects, slideButtons) = (new, displayList.slideButtons)
    }

    private func draw(_ cairo: OpaquePointer) {
        for (styleClass, rect) in rects { draw(rect, as: styleClass, in: cairo) }
        for button in slideButtons {
            draw(button.frame, as: "slide-button", arrow: button.quarterTurns, in: cairo)
        }
    }

    private func draw(
        _ rect: Rect, as styleClass: String, arrow: Int? = nil, in cairo: OpaquePointer
    ) {
        let style: UnsafeMutablePointer<GtkStyleContext> = gtk_widget_get_style_context(
            canvas.pointer)
        // Cairo's coordinates overflow on a band that began far out of view.
        let (left, top): (Double, Double) = (Double(max(-8, rect.x)), Double(max(-8, rect.y)))
        let width: Double = Double(min(canvas.allocatedWidth + 8, rect.maxX)) - left
        let height: Double = Double(min(canvas.allocatedHeight + 8, rect.maxY)) - top
        guard width > 0, height > 0 else { return }
        gtk_style_context_save(style)
        gtk_style_context_add_class(style, styleClass)
        gtk_render_background(style, cairo, left, top, width, height)
        gtk_render_frame(style, cairo, left, top, width, height)
        if let arrow {
            gtk_render_arrow(
                style, cairo, Double(arrow) * .pi / 2, left + width / 4, top + height / 4, width / 2
            )
        }
        gtk_style_context_restore(style)
    }
}

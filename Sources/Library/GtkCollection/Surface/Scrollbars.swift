import CGtk

/// Keeps the scrolled window's adjustments and the engine's offset the same.
@MainActor
final class Scrollbars {
    private let scrolled: UnsafeMutablePointer<GtkScrolledWindow>
    private let horizontal: Object
    private let vertical: Object
    private var isSetting: Bool = false
    private var isVertical: Bool?
    /// A horizontal scrollbar counts from the left, also when the content starts at the right.
    private var isReversed: Bool = false

    init(scrolled: UnsafeMutablePointer<GtkWidget>) {
        self.scrolled = scrolled.cast()
        horizontal = Object(
            taking: g_object_ref(gtk_scrolled_window_get_hadjustment(self.scrolled)))
        vertical = Object(taking: g_object_ref(gtk_scrolled_window_get_vadjustment(self.scrolled)))
    }

    func onScroll(_ handler: @escaping (Int) -> Void) {
        for (adjustment, isUpright) in [(horizontal, false), (vertical, true)] {
            let pointer: UnsafeMutablePointer<GtkAdjustment> = adjustment.cast()
            adjustment.connect("value-changed") { [weak self] in
                guard let self, !isSetting, isUpright == isVertical else { return }
                let last: Double =
                    gtk_adjustment_get_upper(pointer) - gtk_adjustment_get_page_size(pointer)
                let value: Double = gtk_adjustment_get_value(pointer)
                handler(Int((isReversed ? last - value : value).rounded()))
            }
        }
    }

    func show(_ displayList: DisplayList) {
        let viewport: Viewport = displayList.viewport
        isSetting = true
        defer { isSetting = false }
        if isVertical != viewport.isVertical {
            isVertical = viewport.isVertical
            gtk_scrolled_window_set_policy(
                scrolled, viewport.isVertical ? GTK_POLICY_EXTERNAL : GTK_POLICY_AUTOMATIC,
                viewport.isVertical ? GTK_POLICY_AUTOMATIC : GTK_POLICY_EXTERNAL)
            gtk_adjustment_configure(
                (viewport.isVertical ? horizontal : vertical).cast(), 0, 0, 0, 0, 0, 0)
        }
        isReversed = !viewport.isVertical && viewport.isRightToLeft
        let adjustment: UnsafeMutablePointer<GtkAdjustment> =
            (viewport.isVertical ? vertical : horizontal).cast()
        let page: Double = Double(viewport.extent)
        let upper: Double = max(page, Double(displayList.contentExtent))
        var value: Double =
            isReversed ? upper - page - Double(displayList.offset) : Double(displayList.offset)
        // A touchpad scrolls by fractions of a pixel, which must be left to add up.
        let present: Double = gtk_adjustment_get_value(adjustment)
        if abs(value - present) <= 0.5 { value = present }
        if value != present || upper != gtk_adjustment_get_upper(adjustment)
            || page != gtk_adjustment_get_page_size(adjustment)
        {
            gtk_adjustment_configure(adjustment, value, 0, upper, page / 10, page * 0.9, page)
        }
    }
}

import CGtk

/// Scrolls its child from side to side, and gives it all of its height.
package final class SidewaysScroller: Widget {
    private static let edgeWidth: Int = 56
    private var following: ScheduledWork?

    package init(_ child: Widget) {
        super.init(wrapping: gtk_scrolled_window_new(nil, nil))
        gtk_scrolled_window_set_policy(cast(), GTK_POLICY_AUTOMATIC, GTK_POLICY_NEVER)
        // It is the only sign of what lies to the side.
        gtk_scrolled_window_set_overlay_scrolling(cast(), 0)
        gtk_container_add(cast(), child.pointer)
    }

    /// The child's pixels that are in view, counted from its left.
    package var visibleRange: Range<Int> {
        let left = Int(gtk_adjustment_get_value(adjustment))
        return left..<left + Int(gtk_adjustment_get_page_size(adjustment))
    }

    package func scroll(to left: Int) { gtk_adjustment_set_value(adjustment, Double(left)) }

    /// Scrolls as little as will show these pixels of the child.
    package func reveal(_ range: Range<Int>) {
        gtk_adjustment_clamp_page(adjustment, Double(range.lowerBound), Double(range.upperBound))
    }

    /// Reports each change of `visibleRange`.
    package func onMove(_ handler: @escaping () -> Void) {
        let watched = Object(taking: g_object_ref(adjustment))
        for signal in ["value-changed", "changed"] { watched.connect(signal, handler) }
    }

    /// Scrolls whenever the pointer is near a side, until its button is let go.
    package func followDrag() {
        guard following?.isPending != true else { return }
        following = MainLoop.every(milliseconds: 16) { [weak self] in
            self?.stepTowardsPointer() == true
        }
    }

    /// False once the drag is over.
    private func stepTowardsPointer() -> Bool {
        guard !isDestroyed, let surface = gtk_widget_get_window(pointer),
            let seat = gdk_display_get_default_seat(gtk_widget_get_display(pointer))
        else { return false }
        var (x, y): (gint, gint) = (0, 0)
        let before: Range<Int> = visibleRange
        var state = GdkModifierType(0)
        gdk_window_get_device_position(surface, gdk_seat_get_pointer(seat), &x, &y, &state)
        if gtk_widget_get_has_window(pointer) == 0 {
            var area = GtkAllocation()
            gtk_widget_get_allocation(pointer, &area)
            (x, y) = (x - area.x, y - area.y)
        }
        if (0..<allocatedWidth).contains(Int(x)) && (0..<allocatedHeight).contains(Int(y)) {
            let depth: Int =
                min(0, Int(x) - Self.edgeWidth) + max(0, Int(x) - allocatedWidth + Self.edgeWidth)
            gtk_adjustment_set_value(
                adjustment, gtk_adjustment_get_value(adjustment) + Double(depth) / 3)
        }
        let isHeld: Bool = state.rawValue & GDK_BUTTON1_MASK.rawValue != 0
        if isHeld && visibleRange != before { repeatMotion(of: gdk_seat_get_pointer(seat)) }
        return isHeld
    }

    /// A drag looks for its target only when the pointer moves.
    private func repeatMotion(of device: OpaquePointer?) {
        var (x, y): (gint, gint) = (0, 0)
        gdk_device_get_position(device, nil, &x, &y)
        gdk_device_warp(device, gtk_widget_get_screen(pointer), x, y)
    }

    private var adjustment: UnsafeMutablePointer<GtkAdjustment> {
        gtk_scrolled_window_get_hadjustment(cast())
    }
}

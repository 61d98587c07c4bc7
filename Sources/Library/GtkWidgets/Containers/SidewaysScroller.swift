import CGtk

/// Scrolls its child from side to side, and gives it all of its height.
package final class SidewaysScroller: Widget {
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

    /// Scrolls as little as will show these pixels of the child.
    package func reveal(_ range: Range<Int>) {
        gtk_adjustment_clamp_page(adjustment, Double(range.lowerBound), Double(range.upperBound))
    }

    /// Reports each change of `visibleRange`.
    package func onMove(_ handler: @escaping () -> Void) {
        let watched = Object(taking: g_object_ref(adjustment))
        for signal in ["value-changed", "changed"] { watched.connect(signal, handler) }
    }

    private var adjustment: UnsafeMutablePointer<GtkAdjustment> {
        gtk_scrolled_window_get_hadjustment(cast())
    }
}

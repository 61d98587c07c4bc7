import CGtk

/// A horizontal slider.
package final class Scale: Widget {
    package var changeHandler: ((Double) -> Void)?

    package init(range: ClosedRange<Double>, step: Double, name: String) {
        super.init(
            wrapping: gtk_scale_new_with_range(
                GTK_ORIENTATION_HORIZONTAL, range.lowerBound, range.upperBound, step))
        gtk_scale_set_draw_value(cast(), 0)
        describe(as: name)
        connect("value-changed") { [weak self] in
            if let self, !isBeingSet { changeHandler?(value) }
        }
    }

    package var value: Double {
        get { gtk_range_get_value(cast()) }
        set { setting { gtk_range_set_value(cast(), newValue) } }
    }

    override func didDestroy() { changeHandler = nil }
}

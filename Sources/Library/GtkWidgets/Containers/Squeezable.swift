import CGtk

/// A container that can let its window become narrower than its content.
///
/// A window manager never offers less than the minimum width, so a window that has a narrow layout
/// must claim that layout's minimum while it still shows the wide one.
package class Squeezable: Widget {
    private static let binType: GType = subclass(of: gtk_box_get_type(), named: "RowanSqueezable")

    /// The most that the widget claims to need; nil for all that its content needs.
    /// Content that doesn't fit is cut off until it is rearranged.
    package var claimedWidth: Int? {
        didSet { if claimedWidth != oldValue { gtk_widget_queue_resize(pointer) } }
    }

    /// The narrowest that the content can be.
    package var contentWidth: Int {
        var (minimum, natural): (gint, gint) = (0, 0)
        inheritedClass(of: pointer)?.pointee.get_preferred_width(pointer, &minimum, &natural)
        return Int(minimum)
    }

    package convenience init(_ content: Widget) {
        self.init(wrapping: makeWidget(Self.binType))
        gtk_box_pack_start(cast(), content.pointer, 1, 1, 0)
    }

    static func subclass(of parent: GType, named name: String) -> GType {
        registerSubclass(of: parent, named: name) { type, _ in
            let functions: UnsafeMutablePointer<GtkWidgetClass>? = type?.cast()
            functions?.pointee.get_preferred_width = { Squeezable.measure($0, $1, $2) }
            functions?.pointee.get_preferred_width_for_height = { Squeezable.measure($0, $2, $3) }
            functions?.pointee.size_allocate = { widget, area in
                guard var needed: GtkAllocation = area?.pointee else { return }
                needed.width = max(needed.width, gint(Squeezable.of(widget)?.contentWidth ?? 0))
                inheritedClass(of: widget)?.pointee.size_allocate(widget, &needed)
            }
        }
    }

    private static func of(_ widget: UnsafeMutablePointer<GtkWidget>?) -> Squeezable? {
        widget.flatMap(wrapper) as? Squeezable
    }

    private static func measure(
        _ widget: UnsafeMutablePointer<GtkWidget>?, _ minimum: UnsafeMutablePointer<gint>?,
        _ natural: UnsafeMutablePointer<gint>?
    ) {
        inheritedClass(of: widget)?.pointee.get_preferred_width(widget, minimum, natural)
        if let claimed: Int = of(widget)?.claimedWidth, let minimum {
            minimum.pointee = min(minimum.pointee, gint(claimed))
        }
    }
}

import CGtk

/// Widgets in a row that goes on to further lines, as words do. GtkFlowBox would make columns.
package final class WrapBox: Widget {
    private static let type: GType = registerSubclass(
        of: gtk_fixed_get_type(), named: "RowanWrapBox"
    ) { type, _ in
        let functions: UnsafeMutablePointer<GtkWidgetClass>? = type?.cast()
        functions?.pointee.get_request_mode = { _ in GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH }
        functions?.pointee.get_preferred_width = { widget, minimum, natural in
            minimum?.pointee = gint(WrapBox.of(widget)?.shown.map(\.minimumWidth).max() ?? 0)
            natural?.pointee = gint(WrapBox.of(widget)?.extent(within: .max).width ?? 0)
        }
        functions?.pointee.get_preferred_height = { widget, minimum, natural in
            let height: gint = gint(WrapBox.of(widget)?.extent(within: .max).height ?? 0)
            for result in [minimum, natural] { result?.pointee = height }
        }
        functions?.pointee.get_preferred_height_for_width = { widget, width, minimum, natural in
            let height: gint = gint(WrapBox.of(widget)?.extent(within: Int(width)).height ?? 0)
            for result in [minimum, natural] { result?.pointee = height }
        }
        functions?.pointee.size_allocate = { widget, area in
            gtk_widget_set_allocation(widget, area)
            if let area { WrapBox.of(widget)?.place(in: area.pointee) }
        }
    }

    private let spacing: Int
    private let lineSpacing: Int
    private var children: [Widget] = []

    package init(spacing: Int, lineSpacing: Int) {
        (self.spacing, self.lineSpacing) = (spacing, lineSpacing)
        super.init(wrapping: makeWidget(Self.type))
    }

    package func append(_ child: Widget) {
        children.append(child)
        gtk_container_add(cast(), child.pointer)
    }

    override func didDestroy() { children = [] }

    private static func of(_ widget: UnsafeMutablePointer<GtkWidget>?) -> WrapBox? {
        widget.flatMap(wrapper) as? WrapBox
    }

    private var shown: [Widget] { children.filter(\.isVisible) }

    /// Where each shown child goes, measured from the side where text begins.
    private func places(within width: Int) -> [Bounds] {
        let shown: [Widget] = shown
        let height: Int = shown.map(\.naturalHeight).max() ?? 0
        var (x, y): (Int, Int) = (0, 0)
        return shown.map { child in
            let needed: Int = min(child.naturalWidth, width)
            if x > 0 && x + needed > width { (x, y) = (0, y + height + lineSpacing) }
            defer { x += needed + spacing }
            return Bounds(x: x, y: y, width: needed, height: height)
        }
    }

    private func extent(within width: Int) -> (width: Int, height: Int) {
        places(within: width).reduce((0, 0)) { (max($0.0, $1.x + $1.width), $1.y + $1.height) }
    }

    private func place(in area: GtkAllocation) {
        allocate(shown, to: places(within: Int(area.width)), in: area)
    }
}

import CGtk

/// A main widget, and a lesser one at the end of its line. If the two don't fit side by side, the
/// lesser one goes below.
package final class BesideOrBelow: Widget {
    private static let type: GType = registerSubclass(
        of: gtk_fixed_get_type(), named: "RowanBesideOrBelow"
    ) { type, _ in
        let functions: UnsafeMutablePointer<GtkWidgetClass>? = type?.cast()
        functions?.pointee.get_request_mode = { _ in GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH }
        functions?.pointee.get_preferred_width = { widget, minimum, natural in
            let shown: [Widget] = BesideOrBelow.of(widget)?.shown ?? []
            minimum?.pointee = gint(shown.map(\.minimumWidth).max() ?? 0)
            natural?.pointee = gint(BesideOrBelow.of(widget)?.widthSideBySide ?? 0)
        }
        functions?.pointee.get_preferred_height = { widget, minimum, natural in
            let height: Int =
                BesideOrBelow.of(widget).map { $0.height(for: $0.widthSideBySide) } ?? 0
            for result in [minimum, natural] { result?.pointee = gint(height) }
        }
        functions?.pointee.get_preferred_height_for_width = { widget, width, minimum, natural in
            let height: Int = BesideOrBelow.of(widget)?.height(for: Int(width)) ?? 0
            for result in [minimum, natural] { result?.pointee = gint(height) }
        }
        functions?.pointee.size_allocate = { widget, area in
            gtk_widget_set_allocation(widget, area)
            guard let area, let box = BesideOrBelow.of(widget) else { return }
            box.allocate(
                box.shown, to: box.places(within: Int(area.pointee.width)), in: area.pointee)
        }
    }

    private let spacing: Int
    private let lineSpacing: Int
    private var children: [Widget]

    package init(_ main: Widget, _ lesser: Widget, spacing: Int, lineSpacing: Int) {
        (self.spacing, self.lineSpacing) = (spacing, lineSpacing)
        children = [main, lesser]
        super.init(wrapping: makeWidget(Self.type))
        for child in children { gtk_container_add(cast(), child.pointer) }
    }

    override func didDestroy() { children = [] }

    private static func of(_ widget: UnsafeMutablePointer<GtkWidget>?) -> BesideOrBelow? {
        widget.flatMap(wrapper) as? BesideOrBelow
    }

    private var shown: [Widget] { children.filter(\.isVisible) }

    private var widthSideBySide: Int {
        max(0, shown.reduce(-spacing) { $0 + spacing + $1.naturalWidth })
    }

    private func height(for width: Int) -> Int {
        places(within: width).map { $0.y + $0.height }.max() ?? 0
    }

    private func places(within width: Int) -> [Bounds] {
        let shown: [Widget] = shown
        if shown.count == 2 && widthSideBySide <= width {
            let lesser: Int = shown[1].naturalWidth
            let main: Int = width - lesser - spacing
            let heights: [Int] = [
                shown[0].height(forWidth: main), shown[1].height(forWidth: lesser),
            ]
            let height: Int = max(heights[0], heights[1])
            return [
                Bounds(x: 0, y: 0, width: main, height: height),
                Bounds(
                    x: width - lesser, y: (height - heights[1] + 1) / 2, width: lesser,
                    height: heights[1]),
            ]
        }
        var y: Int = 0
        return shown.map { child in
            let height: Int = child.height(forWidth: width)
            defer { y += height + lineSpacing }
            return Bounds(x: 0, y: y, width: width, height: height)
        }
    }
}

extension Widget {
    fileprivate func height(forWidth width: Int) -> Int {
        var (minimum, natural): (gint, gint) = (0, 0)
        gtk_widget_get_preferred_height_for_width(pointer, gint(width), &minimum, &natural)
        return Int(natural)
    }

    /// `places` are measured from the corner of `area` where text begins.
    fileprivate func allocate(_ children: [Widget], to places: [Bounds], in area: GtkAllocation) {
        for (child, place) in zip(children, places) {
            let x: Int = isRightToLeft ? Int(area.width) - place.x - place.width : place.x
            var rectangle = GtkAllocation(
                x: area.x + gint(x), y: area.y + gint(place.y), width: gint(place.width),
                height: gint(place.height))
            gtk_widget_size_allocate(child.pointer, &rectangle)
        }
    }
}

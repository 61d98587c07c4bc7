import CGtk

// For containers that lay out their children themselves.
extension Widget {
    func height(forWidth width: Int) -> Int {
        var (minimum, natural): (gint, gint) = (0, 0)
        gtk_widget_get_preferred_height_for_width(pointer, gint(width), &minimum, &natural)
        return Int(natural)
    }

    /// `places` are measured from the corner of `area` where text begins.
    func allocate(_ children: [Widget], to places: [Bounds], in area: GtkAllocation) {
        for (child, place) in zip(children, places) {
            let x: Int = isRightToLeft ? Int(area.width) - place.x - place.width : place.x
            var rectangle = GtkAllocation(
                x: area.x + gint(x), y: area.y + gint(place.y), width: gint(place.width),
                height: gint(place.height))
            gtk_widget_size_allocate(child.pointer, &rectangle)
        }
    }
}

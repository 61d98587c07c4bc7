import CGtk

extension Widget {
    /// The width that the widget takes when there is room.
    package var naturalWidth: Int {
        var natural: gint = 0
        gtk_widget_get_preferred_width(pointer, nil, &natural)
        return Int(natural)
    }
}

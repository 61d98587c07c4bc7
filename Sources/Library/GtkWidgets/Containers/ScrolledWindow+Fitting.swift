import CGtk

extension ScrolledWindow {
    /// Is as high as `content` at its narrowest, up to `limit`. Left alone, GTK would leave room
    /// for wrapping text as if each word took a line.
    package func fit(_ content: Widget, upTo limit: Int) {
        var height: gint = 0
        gtk_widget_get_preferred_height_for_width(
            content.pointer, gint(content.minimumWidth), nil, &height)
        gtk_scrolled_window_set_min_content_height(cast(), min(height, gint(limit)))
    }
}

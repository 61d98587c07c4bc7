import CGtk

/// A small embedded picture, such as the program's icon.
package final class IconImage: Object {
    /// Decodes a file's bytes to fit a square, or fails if there is no loader for them.
    package init?(bytes: [UInt8], size: Int) {
        let data: OpaquePointer = g_bytes_new(bytes, gsize(bytes.count))
        defer { g_bytes_unref(data) }
        let stream: Object = Object(taking: g_memory_input_stream_new_from_bytes(data))
        guard
            let pixbuf = gdk_pixbuf_new_from_stream_at_scale(
                stream.cast(), gint(size), gint(size), 1, nil, nil)
        else { return nil }
        super.init(taking: gpointer(pixbuf))
    }
}

extension Window {
    package func setIcon(_ icon: IconImage) { gtk_window_set_icon(cast(), icon.opaque) }
}

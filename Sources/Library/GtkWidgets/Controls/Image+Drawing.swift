import CGtk

extension Image {
    /// Shows the content of an image file, sharp at any scale if it is a drawing.
    package convenience init(bytes: [UInt8], size: Int) {
        self.init(size: size)
        let content: OpaquePointer = g_bytes_new(bytes, gsize(bytes.count))
        let icon: OpaquePointer = g_bytes_icon_new(content)
        gtk_image_set_from_gicon(cast(), icon, GTK_ICON_SIZE_DIALOG)
        g_object_unref(gpointer(icon))
        g_bytes_unref(content)
    }
}

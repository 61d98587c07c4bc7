import CGdkPixbuf

/// Decoded 8-bit RGB or RGBA pixels: one GdkPixbuf.
package final class Pixbuf {
    package let pointer: OpaquePointer

    package init?(taking pointer: OpaquePointer?) {
        guard let pointer else { return nil }
        self.pointer = pointer
    }

    convenience init?(sharing pointer: OpaquePointer?) {
        self.init(taking: pointer.map { OpaquePointer(g_object_ref(UnsafeMutableRawPointer($0))) })
    }

    convenience init?(copyingRGB pixels: UnsafePointer<UInt8>, size: PixelSize, stride: Int32) {
        let view: Pixbuf? = Pixbuf(
            taking: gdk_pixbuf_new_from_data(
                pixels, GDK_COLORSPACE_RGB, 0, 8, Int32(size.width), Int32(size.height), stride,
                nil, nil))
        self.init(taking: view.flatMap { gdk_pixbuf_copy($0.pointer) })
    }

    deinit { g_object_unref(UnsafeMutableRawPointer(pointer)) }

    var size: PixelSize {
        PixelSize(Int(gdk_pixbuf_get_width(pointer)), Int(gdk_pixbuf_get_height(pointer)))
    }

    var channels: Int32 { gdk_pixbuf_get_n_channels(pointer) }

    package func row(_ y: Int) -> UnsafeMutablePointer<UInt8> {
        gdk_pixbuf_get_pixels(pointer) + y * Int(gdk_pixbuf_get_rowstride(pointer))
    }

    /// Something that the loader noted. Scaling and turning lose these.
    func option(_ key: String) -> String? {
        gdk_pixbuf_get_option(pointer, key).map { String(cString: $0) }
    }

    /// The ICC profile that the loader found, or nothing.
    var profile: [UInt8] {
        var count: gsize = 0
        guard let text: UnsafePointer<CChar> = gdk_pixbuf_get_option(pointer, "icc-profile"),
            let bytes: UnsafeMutablePointer<UInt8> = g_base64_decode(text, &count)
        else { return [] }
        defer { g_free(bytes) }
        return Array(UnsafeBufferPointer(start: bytes, count: Int(count)))
    }

    // Each of these gives nil when there is no memory for the result.

    func scaled(to target: PixelSize) -> Pixbuf? {
        if target == size { return self }
        return Pixbuf(
            taking: gdk_pixbuf_scale_simple(
                pointer, Int32(target.width), Int32(target.height), GDK_INTERP_BILINEAR))
    }

    func oriented(_ orientation: Int) -> Pixbuf? {
        if orientation == 1 { return self }
        gdk_pixbuf_remove_option(pointer, "orientation")
        gdk_pixbuf_set_option(pointer, "orientation", String(orientation))
        return Pixbuf(taking: gdk_pixbuf_apply_embedded_orientation(pointer))
    }

    func withAlpha() -> Pixbuf? { Pixbuf(taking: gdk_pixbuf_add_alpha(pointer, 0, 0, 0, 0)) }

    /// The bytes of a `png` or `jpeg` file.
    package func encoded(as type: String, options: [String: String]) -> [UInt8]? {
        var keys: [UnsafeMutablePointer<CChar>?] = options.map { g_strdup($0.key) } + [nil]
        var values: [UnsafeMutablePointer<CChar>?] = options.map { g_strdup($0.value) } + [nil]
        var buffer: UnsafeMutablePointer<CChar>?
        var count: gsize = 0
        defer { for text in keys + values + [buffer] { g_free(text) } }
        guard gdk_pixbuf_save_to_bufferv(pointer, &buffer, &count, type, &keys, &values, nil) != 0
        else { return nil }
        return Array(UnsafeRawBufferPointer(start: buffer, count: Int(count)))
    }
}

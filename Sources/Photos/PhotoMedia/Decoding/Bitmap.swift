import CCairo

/// Pixels ready to paint: one cairo image surface, which never changes once it is made.
///
/// Sendable unchecked, since the compiler can't see that nothing writes through the C pointer.
package final class Bitmap: @unchecked Sendable {
    /// The `cairo_surface_t`.
    package let surface: OpaquePointer
    package let size: PixelSize
    package let isOpaque: Bool

    /// Nil when the picture is too large for cairo or for memory.
    package init?(_ pixbuf: Pixbuf) {
        let size: PixelSize = pixbuf.size
        let surface: OpaquePointer = cairo_image_surface_create(
            pixbuf.channels == 4 ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, Int32(size.width),
            Int32(size.height))
        guard let data: UnsafeMutablePointer<UInt8> = cairo_image_surface_get_data(surface) else {
            cairo_surface_destroy(surface)
            return nil
        }
        var isOpaque: Bool = true
        for y in 0..<size.height {
            let row: UnsafeMutablePointer<UInt32> =
                UnsafeMutableRawPointer(data)
                .assumingMemoryBound(to: UInt32.self) + y * size.width
            if rowan_pack_row(pixbuf.row(y), pixbuf.channels, row, Int32(size.width)) == 0 {
                isOpaque = false
            }
        }
        cairo_surface_mark_dirty(surface)
        self.surface = surface
        self.size = size
        self.isOpaque = isOpaque
    }

    deinit { cairo_surface_destroy(surface) }

    /// One pixel as premultiplied `0xAARRGGBB`.
    package func pixel(x: Int, y: Int) -> UInt32 {
        precondition(x >= 0 && x < size.width && y >= 0 && y < size.height, "No such pixel.")
        return UnsafeRawPointer(cairo_image_surface_get_data(surface))
            .load(fromByteOffset: (y * size.width + x) * 4, as: UInt32.self)
    }
}

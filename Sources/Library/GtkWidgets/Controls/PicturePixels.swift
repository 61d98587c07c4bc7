import CGtk

/// The square that a picture is decoded for, so that it serves whichever way up it turns out to be.
struct PictureRoom: Sendable {
    let side: Int
    let isCovered: Bool

    /// A window that is being resized need not decode at every step.
    func serves(_ other: PictureRoom) -> Bool {
        other.side * 4 <= side * 5 && (isCovered || !other.isCovered)
    }
}

/// A picture's pixels, in a form that can go from one thread to another.
struct PicturePixels: Sendable {
    /// Cairo's limit.
    private static let longestSide: Int = 32_767

    private let bytes: [UInt8]
    private let width: gint
    private let height: gint
    private let rowLength: gint
    private let hasAlpha: gboolean

    /// Nil unless there are four bytes for each pixel.
    init?(_ bytes: [UInt8], width: Int, height: Int) {
        guard [width, height].allSatisfy((1...Self.longestSide).contains),
            bytes.count >= width * height * 4
        else { return nil }
        self.bytes = bytes
        (self.width, self.height, rowLength, hasAlpha) = (
            gint(width), gint(height), gint(width * 4), 1
        )
    }

    private init(copying pixbuf: OpaquePointer) {
        bytes = Array(
            UnsafeBufferPointer(
                start: gdk_pixbuf_read_pixels(pixbuf),
                count: Int(gdk_pixbuf_get_byte_length(pixbuf))))
        width = gdk_pixbuf_get_width(pixbuf)
        height = gdk_pixbuf_get_height(pixbuf)
        rowLength = gdk_pixbuf_get_rowstride(pixbuf)
        hasAlpha = gdk_pixbuf_get_has_alpha(pixbuf)
    }

    /// Nil if the task was cancelled before its turn came.
    @concurrent
    static func decode(_ path: String, for room: PictureRoom) async -> Result<Self, SystemError>? {
        if Task.isCancelled { return nil }
        var (width, height): (gint, gint) = (0, 0)
        gdk_pixbuf_get_file_info(path, &width, &height)
        let (short, long): (Int, Int) = (max(1, Int(min(width, height))), Int(max(width, height)))
        let wanted: Int = room.isCovered ? room.side * long / short : room.side
        let side = gint(max(1, min(wanted, long, longestSide)))
        return Result { () throws(SystemError) in
            let stored: OpaquePointer! = try withGError {
                gdk_pixbuf_new_from_file_at_scale(path, side, side, 1, $0)
            }
            defer { g_object_unref(gpointer(stored)) }
            let upright: OpaquePointer = gdk_pixbuf_apply_embedded_orientation(stored)
            defer { g_object_unref(gpointer(upright)) }
            return Self(copying: upright)
        }
    }

    /// A cairo image surface, which the caller destroys.
    func makeSurface() -> OpaquePointer {
        bytes.withUnsafeBufferPointer {
            let pixbuf: OpaquePointer = gdk_pixbuf_new_from_data(
                $0.baseAddress, GDK_COLORSPACE_RGB, hasAlpha, 8, width, height, rowLength, nil, nil)
            defer { g_object_unref(gpointer(pixbuf)) }
            return gdk_cairo_surface_create_from_pixbuf(pixbuf, 1, nil)
        }
    }
}

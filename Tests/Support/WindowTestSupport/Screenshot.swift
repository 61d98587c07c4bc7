import CGtk
import GtkWidgets

/// The pixels that a widget has on the screen, read back from the X server.
package struct Screenshot: Equatable {
    package struct Color: Hashable, Sendable {
        package let red: Int
        package let green: Int
        package let blue: Int

        package init(red: Int, green: Int, blue: Int) {
            (self.red, self.green, self.blue) = (red, green, blue)
        }

        package func isClose(to other: Color, within tolerance: Int = 12) -> Bool {
            max(abs(red - other.red), abs(green - other.green), abs(blue - other.blue)) <= tolerance
        }
    }

    package let width: Int
    package let height: Int
    private let bytes: [UInt8]
    private let rowLength: Int
    private let channels: Int

    @MainActor
    package init(of widget: Widget) {
        let origin = Input.point(in: widget, x: 0, y: 0)
        self.init(
            of: Bounds(
                x: origin.x, y: origin.y, width: widget.allocatedWidth,
                height: widget.allocatedHeight))
    }

    /// An area of the screen, whichever program drew it.
    @MainActor
    package init(of area: Bounds) {
        TestDisplay.start()
        gdk_display_sync(gdk_display_get_default())
        let pixbuf = gdk_pixbuf_get_from_window(
            gdk_get_default_root_window(), gint(area.x), gint(area.y), gint(area.width),
            gint(area.height))!
        defer { g_object_unref(UnsafeMutableRawPointer(pixbuf)) }
        (width, height) = (area.width, area.height)
        rowLength = Int(gdk_pixbuf_get_rowstride(pixbuf))
        channels = Int(gdk_pixbuf_get_n_channels(pixbuf))
        bytes = Array(
            UnsafeBufferPointer(
                start: gdk_pixbuf_read_pixels(pixbuf),
                count: Int(gdk_pixbuf_get_byte_length(pixbuf))))
    }

    package subscript(x: Int, y: Int) -> Color {
        let start = y * rowLength + x * channels
        return Color(
            red: Int(bytes[start]), green: Int(bytes[start + 1]), blue: Int(bytes[start + 2]))
    }

    /// The different colours in the picture: one, if nothing was drawn.
    package var colors: Set<Color> {
        Set((0..<height).lazy.flatMap { y in (0..<width).lazy.map { self[$0, y] } })
    }
}

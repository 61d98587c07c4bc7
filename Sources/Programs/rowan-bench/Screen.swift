import CGtk

/// What the X server shows, which no side can fake.
struct Screen: Equatable {
    private let width: Int
    /// The green channel.
    private let pixels: [UInt8]
    /// The share of strongly coloured pixels: pictures have them, and empty tiles don't.
    let colourful: Double

    /// Reads the whole screen, or `area` of a window.
    @MainActor
    init(window: OpaquePointer = gdk_get_default_root_window(), area: GdkRectangle? = nil) {
        let area: GdkRectangle =
            area
            ?? GdkRectangle(
                x: 0, y: 0, width: gdk_window_get_width(window),
                height: gdk_window_get_height(window))
        guard
            let pixbuf: OpaquePointer = gdk_pixbuf_get_from_window(
                window, area.x, area.y, area.width, area.height)
        else { fail("The screen can't be read.") }
        defer { g_object_unref(UnsafeMutableRawPointer(pixbuf)) }
        let bytes: UnsafePointer<UInt8> = gdk_pixbuf_read_pixels(pixbuf)
        let stride: Int = Int(gdk_pixbuf_get_rowstride(pixbuf))
        let channels: Int = Int(gdk_pixbuf_get_n_channels(pixbuf))
        let width: Int = Int(area.width)
        self.width = width
        func offset(_ pixel: Int) -> Int { pixel / width * stride + pixel % width * channels }
        let count: Int = width * Int(area.height)
        pixels = (0..<count).map { bytes[offset($0) + 1] }
        let sample: Range<Int> = 0..<count / 16
        let coloured: Int = sample.count {
            let rgb: UnsafePointer<UInt8> = bytes + offset($0 * 16)
            return max(rgb[0], rgb[1], rgb[2]) - min(rgb[0], rgb[1], rgb[2]) > 80
        }
        colourful = Double(coloured) / Double(sample.count)
    }

    /// Where the rows' text is, and not the scrollbar, which fades by itself.
    var leftHalf: [ArraySlice<UInt8>] {
        stride(from: 0, to: pixels.count, by: width).map { pixels[$0..<$0 + width / 2] }
    }

    /// The number of lines of text: bands of scan lines with more sharp edges than frames have.
    var textLines: Int {
        var (lines, gap): (Int, Int) = (0, .max / 2)
        for start in stride(from: 0, to: pixels.count, by: width) {
            let edges: Int = (start + 1..<start + width).count {
                abs(Int(pixels[$0]) - Int(pixels[$0 - 1])) > 60
            }
            if edges >= 12, gap > 8 { lines += 1 }
            gap = edges >= 12 ? 0 : gap + 1
        }
        return lines
    }
}

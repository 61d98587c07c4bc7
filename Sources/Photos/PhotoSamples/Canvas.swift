import CCairo
import CGdkPixbuf
import Glibc
import PhotoMedia

/// A cairo surface to draw a sample on, 400 by 300 units whatever its size in pixels.
final class Canvas {
    typealias Point = (x: Double, y: Double)

    private let surface: OpaquePointer
    private let context: OpaquePointer
    private let size: PixelSize
    private let dice: OpaquePointer

    init(width: Int, seed: Int) {
        size = PixelSize(width, width * 3 / 4)
        surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, Int32(width), Int32(size.height))
        context = cairo_create(surface)
        dice = g_rand_new_with_seed(UInt32(seed))
        cairo_scale(context, Double(width) / 400, Double(width) / 400)
    }

    deinit {
        g_rand_free(dice)
        cairo_destroy(context)
        cairo_surface_destroy(surface)
    }

    func random(_ range: ClosedRange<Double>) -> Double {
        g_rand_double_range(dice, range.lowerBound, range.upperBound)
    }

    /// Fills a polygon with colours that blend from its top to its bottom.
    func polygon(_ points: [Point], _ colours: Colour...) { polygon(points, colours) }

    func box(x: Double = 0, y: Double, width: Double = 400, height: Double, _ colours: Colour...) {
        polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], colours)
    }

    /// Fills what lies below a curve.
    func land(_ height: (Double) -> Double, _ colours: Colour...) {
        let edge: [Point] = stride(from: 0.0, through: 400, by: 2).map { ($0, height($0)) }
        polygon(edge + [(400, 300), (0, 300)], colours)
    }

    func oval(_ centre: Point, _ width: Double, _ height: Double, _ colours: Colour...) {
        let turns: [Double] = (0..<72).map { Double($0) * .pi / 36 }
        polygon(turns.map { (centre.x + width * cos($0), centre.y + height * sin($0)) }, colours)
    }

    func glow(_ centre: Point, radius: Double, _ colour: Colour) {
        cairo_arc(context, centre.x, centre.y, radius, 0, 2 * .pi)
        fill(
            cairo_pattern_create_radial(centre.x, centre.y, 0, centre.x, centre.y, radius),
            [1, 0.45, 0.15, 0].map { colour.faded(colour.alpha * $0) })
    }

    /// A wavy line about `y`: rounded like hills, or pointed like mountains.
    func skyline(y: Double, height: Double, isPointed: Bool) -> (Double) -> Double {
        let waves: [(length: Double, phase: Double)] = (isPointed ? [52, 27, 11, 4] : [75, 38]).map
        {
            ($0 * random(0.8...1.25), random(0...7))
        }
        return { x in
            waves.reduce(y) { sum, wave in
                let swing: Double = sin(x / wave.length + wave.phase)
                return sum + (isPointed ? asin(swing) : swing) * height * wave.length / 80
            }
        }
    }

    func jpeg() -> [UInt8]? {
        cairo_surface_flush(surface)
        guard let data: UnsafeMutablePointer<UInt8> = cairo_image_surface_get_data(surface),
            let pixbuf: Pixbuf = Pixbuf(
                taking: gdk_pixbuf_new(
                    GDK_COLORSPACE_RGB, 0, 8, Int32(size.width), Int32(size.height)))
        else { return nil }
        let words: UnsafePointer<UInt32> = UnsafeRawPointer(data).assumingMemoryBound(
            to: UInt32.self)
        for y in 0..<size.height {
            rowan_unpack_row(words + y * size.width, pixbuf.row(y), Int32(size.width))
        }
        return pixbuf.encoded(as: "jpeg", options: ["quality": "94"])
    }

    private func polygon(_ points: [Point], _ colours: [Colour]) {
        for point in points { cairo_line_to(context, point.x, point.y) }
        let heights: [Double] = points.map(\.y)
        fill(cairo_pattern_create_linear(0, heights.min() ?? 0, 0, heights.max() ?? 0), colours)
    }

    private func fill(_ pattern: OpaquePointer, _ colours: [Colour]) {
        for (index, colour) in colours.enumerated() {
            cairo_pattern_add_color_stop_rgba(
                pattern, Double(index) / Double(max(1, colours.count - 1)), colour.rgb.x,
                colour.rgb.y, colour.rgb.z, colour.alpha)
        }
        cairo_set_source(context, pattern)
        cairo_fill(context)
        cairo_pattern_destroy(pattern)
    }
}

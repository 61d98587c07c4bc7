import CCairo
import PhotoCore
import PhotoMedia

/// Paints pictures with cairo. Lengths are device pixels, so that nothing is blurred on HiDPI.
struct Painter {
    enum Quality { case quick, best }

    /// A finished tile, kept where the display can copy it fastest.
    final class Layer {
        fileprivate let surface: OpaquePointer

        fileprivate init(surface: OpaquePointer) { self.surface = surface }

        deinit { cairo_surface_destroy(surface) }
    }

    private let context: OpaquePointer

    /// `scale` is the number of device pixels in one of the context's units.
    init(_ context: OpaquePointer, scale: Int) {
        self.context = context
        cairo_scale(context, 1 / Double(scale), 1 / Double(scale))
    }

    /// A rounded tile with `bitmap`, if there is one, in its middle at the size `shown`. `radius`
    /// is in the context's units.
    func makeTile(
        of bitmap: Bitmap?, turn: Orientation, isDimmed: Bool, shownAt shown: PixelSize,
        size: PixelSize, radius: Int, scale: Int
    ) -> Layer {
        // A similar surface has its parent's device scale.
        let layer: Layer = Layer(
            surface: cairo_surface_create_similar(
                cairo_get_target(context), CAIRO_CONTENT_COLOR_ALPHA, Int32(size.width / scale),
                Int32(size.height / scale)))
        cairo_surface_set_device_scale(layer.surface, 1, 1)
        let inner: OpaquePointer = cairo_create(layer.surface)
        defer { cairo_destroy(inner) }
        let painter: Painter = Painter(inner, scale: 1)
        painter.traceRoundedBox(size.point, radius: Double(radius * scale))
        cairo_clip(inner)
        cairo_set_source_rgba(inner, 0.5, 0.5, 0.5, 0.14)
        cairo_paint(inner)
        if let bitmap {
            let origin: SIMD2<Double> = ((size.point - shown.point) / 2).rounded(.down)
            // Bilinear filtering skips pixels below a half, as in a panorama on a narrow window.
            let quality: Quality = shown.width * 2 < bitmap.size.turned(turn).width ? .best : .quick
            painter.paint(bitmap, turn: turn, at: origin, size: shown.point, quality)
            cairo_set_source_rgba(inner, 0.5, 0.5, 0.5, 0.65)
            if isDimmed { cairo_paint(inner) }
        }
        // A hairline gives a picture that is as pale or as dark as the window an edge.
        painter.traceRoundedBox(size.point, radius: Double(radius * scale))
        cairo_set_source_rgba(inner, 0.5, 0.5, 0.5, bitmap == nil ? 0 : 0.18)
        cairo_set_line_width(inner, Double(2 * scale))
        cairo_stroke(inner)
        return layer
    }

    func paint(_ layer: Layer) {
        cairo_set_source_surface(context, layer.surface, 0, 0)
        cairo_paint(context)
    }

    /// What is transparent lies on a grey against which both black and white can be seen.
    func paint(
        _ bitmap: Bitmap, turn: Orientation, at origin: SIMD2<Double>, size: SIMD2<Double>,
        _ quality: Quality
    ) {
        cairo_save(context)
        defer { cairo_restore(context) }
        cairo_rectangle(context, origin.x, origin.y, size.x, size.y)
        cairo_clip(context)
        if !bitmap.isOpaque {
            cairo_set_source_rgb(context, 0.76, 0.76, 0.76)
            cairo_paint(context)
        }
        let factor: SIMD2<Double> = size / bitmap.size.turned(turn).point
        cairo_translate(context, origin.x, origin.y)
        cairo_scale(context, factor.x, factor.y)
        apply(turn, to: bitmap.size)
        cairo_set_source_surface(context, bitmap.surface, 0, 0)
        let pattern: OpaquePointer = cairo_get_source(context)
        cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD)
        cairo_pattern_set_filter(
            pattern, quality == .best && factor.x < 1 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_BILINEAR)
        cairo_paint(context)
    }

    /// In whole steps, since the rounding of an angle would keep cairo off its quick paths.
    private func apply(_ turn: Orientation, to size: PixelSize) {
        var shown: PixelSize = size.turned(turn)
        for _ in 0..<turn.quarters {
            var quarter = cairo_matrix_t(
                xx: 0, yx: 1, xy: -1, yy: 0, x0: Double(shown.width), y0: 0)
            cairo_transform(context, &quarter)
            shown = shown.transposed
        }
        guard turn.isMirrored else { return }
        cairo_translate(context, Double(size.width), 0)
        cairo_scale(context, -1, 1)
    }

    private func traceRoundedBox(_ size: SIMD2<Double>, radius: Double) {
        let far: SIMD2<Double> = size - radius
        let centres: [(Double, Double)] = [
            (far.x, far.y), (radius, far.y), (radius, radius), (far.x, radius),
        ]
        for (turn, (x, y)) in centres.enumerated() {
            cairo_arc(context, x, y, radius, Double(turn) * .pi / 2, Double(turn + 1) * .pi / 2)
        }
        cairo_close_path(context)
    }
}

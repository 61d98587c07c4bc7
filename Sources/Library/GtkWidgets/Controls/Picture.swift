import CGtk

/// A picture from a file or from memory, scaled to the room that it is given.
///
/// It asks for no size of its own: in a list whose rows size themselves, give it a minimum.
public final class Picture: Widget {
    /// What happens to a picture whose shape is not that of its room.
    public enum Fit: Sendable {
        /// All of it is shown, in the middle.
        case contain
        /// It fills the room, and is cropped.
        case cover
    }

    /// What happens to a picture whose shape is not that of its room.
    public var fit: Fit { didSet { if fit != oldValue { redraw() } } }

    /// The file shown, in any format that GdkPixbuf reads. It is decoded away from the main
    /// thread, upright and no larger than is needed, and the widget is empty until then. Setting
    /// another drops the last, so a recycled cell never shows the wrong one.
    public var path: String? {
        didSet { if path != oldValue { clear() } }
    }

    /// Called with a sentence when the file can't be read. By default it prints to standard error.
    public var errorHandler: ((String) -> Void)?

    private var surface: OpaquePointer?
    private var loading: Task<Void, Never>?
    /// The room, in device pixels, that the file was last asked for.
    private var loadedRoom: PictureRoom?

    /// Makes a picture of the file at `path`, or an empty one.
    public init(path: String? = nil, fit: Fit = .contain) {
        self.path = path
        self.fit = fit
        super.init(wrapping: gtk_drawing_area_new())
        gtk_widget_set_has_window(pointer, 0)
        (expandsHorizontally, expandsVertically) = (true, true)
        atk_object_set_role(gtk_widget_get_accessible(pointer), ATK_ROLE_IMAGE)
        connectEvent("draw") { [weak self] in
            self?.draw(in: OpaquePointer($0))
            return false
        }
    }

    isolated deinit { dropPixels() }

    /// Shows pixels in place of a file: rows from the top, with a byte each for red, green, blue
    /// and alpha. Too few bytes for that size are reported to ``errorHandler``.
    public func show(pixels: [UInt8], width: Int, height: Int) {
        path = nil
        clear()
        guard let picture = PicturePixels(pixels, width: width, height: height) else {
            return report("\(pixels.count) bytes are no picture of \(width) × \(height) pixels.")
        }
        surface = picture.makeSurface()
    }

    /// Reads the file again, after it has changed. The old picture stays until then.
    public func reload() {
        loadedRoom = nil
        redraw()
    }

    override func didDestroy() {
        errorHandler = nil
        dropPixels()
    }

    private func clear() {
        dropPixels()
        redraw()
    }

    private func dropPixels() {
        loading?.cancel()
        cairo_surface_destroy(surface)
        (loading, surface, loadedRoom) = (nil, nil, nil)
    }

    private func draw(in cairo: OpaquePointer) {
        let (width, height): (Double, Double) = (Double(allocatedWidth), Double(allocatedHeight))
        gtk_render_background(gtk_widget_get_style_context(pointer), cairo, 0, 0, width, height)
        loadIfNeeded()
        guard let surface else { return }
        let own = SIMD2(
            Double(cairo_image_surface_get_width(surface)),
            Double(cairo_image_surface_get_height(surface)))
        let scales: SIMD2<Double> = SIMD2(width, height) / own
        let scale: Double = fit == .cover ? scales.max() : scales.min()
        let corner: SIMD2<Double> = ((SIMD2(width, height) - own * scale) / 2).rounded(.down)
        cairo_rectangle(cairo, 0, 0, width, height)
        cairo_clip(cairo)
        cairo_translate(cairo, corner.x, corner.y)
        cairo_scale(cairo, scale, scale)
        cairo_set_source_surface(cairo, surface, 0, 0)
        // Without it the edges fade out.
        cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD)
        cairo_rectangle(cairo, 0, 0, own.x, own.y)
        cairo_fill(cairo)
    }

    /// Only a picture that is drawn is decoded, and again only when its room has outgrown it.
    private func loadIfNeeded() {
        let room = PictureRoom(
            side: max(allocatedWidth, allocatedHeight) * scaleFactor, isCovered: fit == .cover)
        guard let path, loadedRoom?.serves(room) != true else { return }
        loadedRoom = room
        loading?.cancel()
        loading = Task { [weak self] in
            let outcome: Result<PicturePixels, SystemError>? = await PicturePixels.decode(
                path, for: room)
            guard let self, let outcome, !Task.isCancelled else { return }
            switch outcome {
            case .success(let picture):
                cairo_surface_destroy(surface)
                surface = picture.makeSurface()
                redraw()
            case .failure(let error): report("\(path) can't be shown: \(error)")
            }
        }
    }

    private func report(_ sentence: String) {
        if let errorHandler { return errorHandler(sentence) }
        let line: String = "Picture: \(sentence)\n"
        _ = write(STDERR_FILENO, line, line.utf8.count)
    }
}

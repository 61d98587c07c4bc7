import CGdkPixbuf

/// The frames of a GIF: one GdkPixbufAnimationIter.
final class PixbufFrames: AnimationFrames {
    /// Owns the animation.
    private let loader: PixbufLoader
    private let iterator: OpaquePointer
    private var clock: Int = 0

    /// Nil for a still picture.
    init?(_ picture: PictureFile) throws(PictureProblem) {
        let loader = try PixbufLoader(picture.header.format)
        try loader.load(picture.file, cancellation: nil)
        guard let animation: OpaquePointer = loader.animation,
            gdk_pixbuf_animation_is_static_image(animation) == 0
        else { return nil }
        self.loader = loader
        iterator = rowan_animation_start(animation)
    }

    deinit { g_object_unref(UnsafeMutableRawPointer(iterator)) }

    func next() -> (pixbuf: Pixbuf, milliseconds: Int?)? {
        rowan_animation_seek(iterator, clock)
        guard let frame = Pixbuf(sharing: gdk_pixbuf_animation_iter_get_pixbuf(iterator))
        else { return nil }
        let delay = Int(gdk_pixbuf_animation_iter_get_delay_time(iterator))
        clock += max(delay, 1)
        return (frame, delay < 0 ? nil : delay)
    }
}

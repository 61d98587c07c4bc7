import CGdkPixbuf
import Dispatch
import Platform

/// Plays an animated GIF for as long as it is kept. Frames are decoded on its own queue, which
/// alone touches its variables. A still picture gives no frames.
package final class AnimationPlayer: @unchecked Sendable {
    private let queue: DispatchQueue = DispatchQueue(label: "rowan.animation")
    private let show: @MainActor (Bitmap) -> Void
    private var loader: PixbufLoader?
    private var frames: OpaquePointer?
    private var clock: Int = 0

    package init(_ path: BytePath, show: @escaping @MainActor (Bitmap) -> Void) {
        self.show = show
        queue.async { [weak self] in try? self?.start(path) }
    }

    deinit { if let frames { g_object_unref(UnsafeMutableRawPointer(frames)) } }

    private func start(_ path: BytePath) throws {
        let picture: PictureFile = try PictureFile(path)
        let loader: PixbufLoader = try PixbufLoader(picture.header.format)
        try loader.load(picture.file, cancellation: nil)
        guard let animation: OpaquePointer = loader.animation,
            gdk_pixbuf_animation_is_static_image(animation) == 0
        else { return }
        self.loader = loader
        frames = rowan_animation_start(animation)
        step()
    }

    private func step() {
        let began: DispatchTime = .now()
        rowan_animation_seek(frames, clock)
        guard let frame = Pixbuf(sharing: gdk_pixbuf_animation_iter_get_pixbuf(frames)),
            let bitmap: Bitmap = Bitmap(frame)
        else { return }
        let delay: Int = Int(gdk_pixbuf_animation_iter_get_delay_time(frames))
        clock += max(delay, 1)
        // The next frame waits for this one to be shown, so frames never pile up.
        DispatchQueue.main.async { [weak self] in
            self?.show(bitmap)
            guard delay >= 0 else { return }
            self?.queue.asyncAfter(deadline: began + .milliseconds(delay)) { [weak self] in
                self?.step()
            }
        }
    }
}

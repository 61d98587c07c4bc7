import Dispatch
import Platform

/// Plays an animated picture for as long as it is kept. A still picture gives no frames.
///
/// Each frame waits until the one before it has been painted. So frames never pile up, and none is
/// decoded while the window is hidden, in whatever way that came about.
package actor AnimationPlayer: QueueActor {
    package nonisolated let executor = QueueExecutor(label: "rowan.animation")
    private let show: @MainActor (Bitmap) -> Void
    private var frames: (any AnimationFrames)?
    /// When the next frame is due. Nil once it has been asked for.
    private var due: ContinuousClock.Instant?

    package init(_ path: BytePath, show: @escaping @MainActor (Bitmap) -> Void) {
        self.show = show
        send { player in
            player.frames = try? PictureFile(path).frames()
            player.showNext()
        }
    }

    /// Lets the next frame follow, in its time.
    package nonisolated func frameWasPainted() {
        send { player in
            guard let due = player.due.take() else { return }
            let wait = Int((due - .now) / Duration.milliseconds(1))
            player.send(afterMilliseconds: max(0, wait)) { $0.showNext() }
        }
    }

    private func showNext() {
        let began: ContinuousClock.Instant = .now
        guard let (pixbuf, milliseconds) = frames?.next(), let bitmap = Bitmap(pixbuf) else {
            return
        }
        due = milliseconds.map { began + .milliseconds($0) }
        DispatchQueue.main.async { [weak self] in self?.show(bitmap) }
    }
}

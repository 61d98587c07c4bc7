import PhotoMedia
import Platform

/// Brings a `Pipeline` in line with what the viewer wants, and hands on its frames.
final class Player {
    /// How long a frame may take to come after the start or a seek.
    private static let patience: Duration = .seconds(30)

    private let header: PictureHeader
    private let pipeline: Pipeline
    private var status = PlayerStatus()
    private var isPlaying: Bool = false
    /// Since when a frame has been awaited. Until it comes, a new seek waits in `nextSeek`, so that a
    /// dragged slider shows pictures on its way.
    private var awaiting: ContinuousClock.Instant? = .now
    private var nextSeek: Double?

    init(descriptor: Int32, header: PictureHeader) throws(PictureProblem) {
        self.header = header
        pipeline = try Pipeline(descriptor: descriptor)
    }

    func carryOn(_ order: PlayerOrder) throws(PictureProblem) -> (PlayerStatus, Pixbuf?) {
        pipeline.frameSize = header.size.fitted(in: order.box).oriented(header.orientation)
        pipeline.isMuted = order.isMuted
        if let target: Double = order.seek {
            (nextSeek, status.position, status.isAtEnd) = (target, target, false)
        }
        if awaiting == nil, let target: Double = nextSeek.take(), pipeline.seek(to: target) {
            awaiting = .now
        }
        // It starts only once it has a frame, so that no sound runs ahead of the picture.
        isPlaying = order.isPlaying && !status.isAtEnd && (isPlaying || awaiting == nil)
        pipeline.setPlaying(isPlaying)
        let frame: Pixbuf? = pipeline.nextFrame(isPaused: !isPlaying)
        if frame != nil { awaiting = nil }
        try readNews()
        if let awaiting, .now - awaiting > Self.patience { throw .tookTooLong }
        status.isBusy = awaiting != nil || nextSeek != nil
        if !status.isBusy, let position: Double = pipeline.position { status.position = position }
        guard let frame else { return (status, nil) }
        return (
            status,
            try frame.finished(
                size: frame.size, colourSpace: header.colourSpace, orientation: header.orientation)
        )
    }

    private func readNews() throws(PictureProblem) {
        while let news: Pipeline.News = pipeline.nextNews() {
            switch news {
            case .ended: (status.isAtEnd, awaiting) = (nextSeek == nil, nil)
            case .lacks(let decoder, isForSound: true): status.missingForSound = decoder
            case .lacks(let part, isForSound: false):
                throw .unsupported(tr("GStreamer has no %s: install %s", part, package(with: part)))
            case .failed(let reason): throw .unsupported(reason)
            }
        }
    }

    /// The Debian package that most likely has a part.
    private func package(with part: String) -> String {
        guard part.hasSuffix("demuxer") else { return "gstreamer1.0-libav" }
        return header.format == .avchd ? "gstreamer1.0-plugins-bad" : "gstreamer1.0-plugins-good"
    }
}

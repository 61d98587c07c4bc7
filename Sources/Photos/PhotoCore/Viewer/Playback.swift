import PhotoMedia
import Platform

/// The playing of the viewer's video, which starts by itself, or of its live photo's clip, which
/// plays once when asked and then gives way to the picture.
@MainActor package final class Playback {
    package enum Subject: Equatable {
        case video(BytePath, duration: Double?)
        case clip(BytePath)
    }

    /// How far a key moves, in seconds.
    package static let step: Double = 5

    /// Called when the frame or anything else here has changed.
    package var changeHandler: () -> Void = {}
    /// Called when a video has played to its end.
    package var endHandler: () -> Void = {}
    /// Told why a file can't be played, or only without its sound.
    package var problemHandler: (_ message: String, _ file: BytePath) -> Void = { _, _ in }

    /// Called when that no longer holds, or is about a file that is no longer on show.
    package var withdrawHandler: () -> Void = {}

    package private(set) var subject: Subject?
    /// Nil until there is one, and while a live photo is still.
    package private(set) var frame: Bitmap?
    /// In seconds.
    package private(set) var position: Double = 0

    private let preferences: PhotoPreferences
    private var photo: Photo?
    private var unplayable: BytePath?
    private var player: VideoPlayer?
    private var order = PlayerOrder()
    /// That of the latest order. What the player says of an earlier one is out of date.
    private var orderNumber: Int = 0
    private var status = PlayerStatus()

    package init(preferences: PhotoPreferences) {
        self.preferences = preferences
        order.isMuted = preferences.isMuted
    }

    package var isPlaying: Bool { order.isPlaying }

    /// Nil unless it is a video whose length is known, and so one that can be moved through.
    package var duration: Double? {
        if case .video(_, let duration) = subject { duration } else { nil }
    }

    package var isVideo: Bool { if case .video = subject { true } else { false } }

    package var isMuted: Bool {
        get { order.isMuted }
        set {
            preferences.isMuted = newValue
            order.isMuted = newValue
            send()
        }
    }

    /// The size that frames are shown at, in device pixels.
    package var box: PixelSize {
        get { order.box }
        set {
            guard newValue != order.box else { return }
            order.box = newValue
            if let player { orderNumber = player.send(order) }
        }
    }

    /// Follows the viewer. A video starts once its first picture has been `loaded`.
    package func show(_ next: Photo?, loaded: LoadedPicture?, problem: PictureProblem? = nil) {
        // A file that was only renamed plays on, as the player has it open.
        let isSame: Bool = next.map { photo?.hasSameContent(as: $0) == true } ?? false
        if !isSame, photo != nil { withdrawHandler() }
        var wanted: Subject? = next?.isAway == false ? next?.clip.map(Subject.clip) : nil
        if let next, loaded?.format.kind == .video {
            wanted = .video(next.path, duration: loaded?.metadata.duration)
        }
        // What Rowan can't decode, another program may still play.
        let failed: BytePath? =
            next?.kind == .video && problem != nil && problem != .away ? next?.path : nil
        if exchange(&unplayable, with: failed) != failed, let failed {
            problemHandler(tr("Can’t play “%s”.", failed.displayName), failed)
        }
        // While a video's picture is loaded again for a new size, it plays on.
        if isSame, isVideo, let next { subject = .video(next.path, duration: duration) }
        guard !isSame || (wanted != subject && !isVideo) else { return }
        guard photo != nil || next != nil else { return }
        stop()
        (photo, subject) = (next, wanted)
        if isVideo { toggle() } else { changeHandler() }
    }

    package func toggle() {
        guard subject != nil else { return }
        if isPlaying, !isVideo {
            stop()
            return changeHandler()
        }
        order.isPlaying.toggle()
        send(seek: isPlaying && status.isAtEnd ? 0 : nil)
    }

    package func seek(to seconds: Double) {
        guard let duration else { return }
        // At the very end there is no frame to show.
        send(seek: max(0, min(seconds, duration - 0.05)))
    }

    private func stop() {
        (player, frame, position, status) = (nil, nil, 0, PlayerStatus())
        order.isPlaying = false
    }

    private func send(seek: Double? = nil) {
        var next: PlayerOrder = order
        if let seek { (next.seek, position, status.isAtEnd) = (seek, seek, false) }
        if let player {
            orderNumber = player.send(next)
        } else if let path: BytePath = subject?.path, isPlaying || seek != nil {
            withdrawHandler()
            orderNumber = 0
            player = VideoPlayer(path, order: next) { [weak self] in self?.take($0, of: path) }
        }
        changeHandler()
    }

    private func take(_ report: VideoPlayer.Report, of path: BytePath) {
        frame = report.frame ?? frame
        if let problem: PictureProblem = report.problem {
            stop()
            changeHandler()
            let reason: String =
                if case .unsupported(let text) = problem { text } else { tr("The player stopped.") }
            let cause: String = problem.isAboutInstallation ? problem.description : reason
            return problemHandler(tr("Can’t play “%s”. %s", path.displayName, cause), path)
        }
        guard report.number == orderNumber else { return changeHandler() }
        let old: PlayerStatus = exchange(&status, with: report.status)
        position = status.isAtEnd ? duration ?? status.position : status.position
        if let decoder: String = status.missingForSound, old.missingForSound == nil, !isMuted {
            problemHandler(tr("No sound: GStreamer has no %s.", decoder), path)
        }
        let hasEnded: Bool = status.isAtEnd && isPlaying
        if hasEnded, isVideo { order.isPlaying = false } else if hasEnded { stop() }
        changeHandler()
        if hasEnded, isVideo { endHandler() }
    }
}

extension Playback.Subject {
    fileprivate var path: BytePath {
        switch self {
        case .video(let path, _), .clip(let path): path
        }
    }
}

import Platform

/// What the viewer wants of a video just now.
package struct PlayerOrder: Equatable, Sendable, Codable {
    package var isPlaying: Bool = false
    package var isMuted: Bool = false
    /// The frames are shrunk to fit this.
    package var box = PixelSize(square: 1)
    /// A time to go to, in seconds.
    package var seek: Double?

    package init() {}
}

package struct PlayerStatus: Equatable, Sendable, Codable {
    package var position: Double = 0
    package var isAtEnd: Bool = false
    /// Whether a frame is on its way although the video is paused, as after a seek.
    package var isBusy: Bool = true
    /// Set if the picture plays, but its sound needs this decoder.
    package var missingForSound: String?

    package init() {}
}

/// What `rowan-player` is asked. `open` comes with the file.
package enum PlayerRequest: Codable {
    case open(PictureHeader, PlayerOrder)
    case carryOn(PlayerOrder)
}

/// One video in a `rowan-player` of its own, which plays its sound and hands back its frames.
package final class PlayerSession {
    private let helper: HelperProcess
    private var unopened: PictureFile?

    /// GStreamer is given only what FFmpeg has found to be a video, and so never a playlist.
    package init(_ path: BytePath) throws(PictureProblem) {
        let picture = try PictureFile(path)
        guard picture.header.format.kind == .video else { throw .damaged }
        helper = try HelperProcess(HelperProcess.program(named: "rowan-player"))
        unopened = picture
    }

    /// Passes the order on, and waits a few hundredths of a second for the next frame to be due.
    package func carryOn(_ order: PlayerOrder, cancellation: Cancellation) throws(PictureProblem)
        -> (status: PlayerStatus, frame: Bitmap?)
    {
        let picture: PictureFile? = unopened.take()
        let (status, pixels): (PlayerStatus, Pixbuf?) = try helper.ask(
            picture.map { PlayerRequest.open($0.header, order) } ?? .carryOn(order),
            about: picture?.file, patience: .usual, cancellation: cancellation)
        return (status, pixels.flatMap(Bitmap.init))
    }
}

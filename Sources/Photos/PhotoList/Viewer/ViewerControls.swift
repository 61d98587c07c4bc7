import GtkWidgets
import PhotoCore
import Platform

/// The buttons that float over the picture, and fade while the pointer rests.
@MainActor
final class ViewerControls {
    /// How much of the picture's foot the bar of controls covers.
    static let footHeight: Int = 48

    /// Told when they come and go.
    var visibilityHandler: (_ isShown: Bool) -> Void = { _ in }
    let zoomLevel: Button = Button()
    let previous: Button
    let next: Button
    private let slideshow: Button
    private let fullScreen: Button
    private let revealers: [Revealer]
    /// Those that a video has no room or use for.
    private let pictureTools: [Button]
    private let playBar: Widget
    private let livePill: Box
    private var isHeld: Bool = false
    private var fading: ScheduledWork?

    init(over overlay: Overlay, actions: ViewerActions, playing: PlaybackControls, marks: MarkBar) {
        previous = Button(iconName: "go-previous-symbolic", action: actions.previous)
        next = Button(iconName: "go-next-symbolic", action: actions.next)
        slideshow = Button(iconName: "media-playback-start-symbolic", action: actions.slideshow)
        fullScreen = Button(iconName: "view-fullscreen-symbolic", action: actions.fullScreen)
        zoomLevel.tooltip = tr("Switch Between Best Fit and Actual Size")
        zoomLevel.setStyleClass("zoom-level")
        pictureTools = [
            Button(iconName: "zoom-out-symbolic", action: actions.zoomOut), zoomLevel,
            Button(iconName: "zoom-in-symbolic", action: actions.zoomIn), slideshow,
        ]
        for button in pictureTools + [previous, next, fullScreen] { button.focusesOnClick = false }
        playBar = playing.bar
        livePill = Box(.horizontal, [playing.liveButton])
        let bars: [(Box, Widget.Alignment, Widget.Alignment)] = [
            (Box(.horizontal, [previous]), .start, .center),
            (Box(.horizontal, [next]), .end, .center),
            (livePill, .start, .start), (marks.widget, .end, .start),
            (Box(.horizontal, [playBar] + pictureTools + [fullScreen]), .end, .end),
        ]
        revealers = bars.map { pill, horizontal, vertical in
            pill.setStyleClass("floating")
            let revealer: Revealer = Revealer(pill, transition: .fade)
            revealer.horizontalAlignment = horizontal
            revealer.verticalAlignment = vertical
            revealer.setMargin(14)
            overlay.add(revealer)
            return revealer
        }
    }

    func show(isPlaying: Bool, isFullScreen: Bool) {
        slideshow.setIcon(
            isPlaying ? "media-playback-pause-symbolic" : "media-playback-start-symbolic",
            name: isPlaying ? tr("Pause Slideshow") : tr("Slideshow"))
        fullScreen.setIcon(
            isFullScreen ? "view-restore-symbolic" : "view-fullscreen-symbolic",
            name: isFullScreen ? tr("Leave Full Screen") : tr("Full Screen"))
    }

    /// A paused video keeps them on show.
    func show(_ playback: Playback) {
        livePill.isVisible = playback.subject != nil && !playback.isVideo
        if playBar.isVisible != playback.isVideo {
            playBar.isVisible = playback.isVideo
            for tool in pictureTools { tool.isVisible = !playback.isVideo }
            revealers.last?.horizontalAlignment = playback.isVideo ? .fill : .end
        }
        let holds: Bool = playback.isVideo && !playback.isPlaying
        if exchange(&isHeld, with: holds) != holds, holds { wake() }
    }

    /// Shows them for a while.
    func wake() {
        setShown(true)
        fading?.cancel()
        fading = MainLoop.after(milliseconds: 2500) { [weak self] in
            guard let self else { return }
            let isInUse: Bool = revealers.contains { $0.containsFocus || $0.containsPointer }
            if isInUse || isHeld { wake() } else { setShown(false) }
        }
    }

    func stop() { fading?.cancel() }

    private func setShown(_ isShown: Bool) {
        for revealer in revealers { revealer.isRevealed = isShown }
        visibilityHandler(isShown)
    }
}

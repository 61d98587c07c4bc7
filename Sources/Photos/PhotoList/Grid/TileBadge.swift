import GtkWidgets

/// Says in a tile's corner that it is a video or a RAW file, or stands for several files.
final class TileBadge: Box {
    let label = Label()
    private let icon = Image(iconName: "media-playback-start-symbolic", size: 10)

    init() {
        super.init(.horizontal, spacing: 3, [icon, label])
        setStyleClass("badge")
        horizontalAlignment = .end
        verticalAlignment = .start
    }

    func show(_ text: String?, isVideo: Bool) {
        isVisible = text != nil
        icon.isVisible = isVideo
        if let text, text != label.text { label.text = text }
    }
}

import GtkWidgets

/// Badges on as many lines as they need. The widgets are made when first needed, and used again.
@MainActor
final class BadgeRow {
    let widget: WrapBox = WrapBox(spacing: 10, lineSpacing: 3)
    private(set) var shown: [Badge] = []
    private var views: [BadgeView] = []

    init() { widget.isVisible = false }

    func show(_ badges: [Badge]) {
        guard exchange(&shown, with: badges) != badges else { return }
        while views.count < badges.count {
            views.append(BadgeView())
            widget.append(views[views.count - 1])
        }
        for (index, view) in views.enumerated() {
            view.isVisible = index < badges.count
            if index < badges.count { view.show(badges[index]) }
        }
        widget.isVisible = !badges.isEmpty
    }
}

private final class BadgeView: Box {
    private let image: Image = Image(size: 12)
    private let label: Label = Label()
    private var style: String = ""
    private var meaning: String?

    init() {
        super.init(.horizontal, spacing: 4, [image, label])
        setStyleClass("badge")
        verticalAlignment = .center
    }

    func show(_ badge: Badge) {
        image.isVisible = badge.icon != nil
        if badge.icon != nil { image.iconName = badge.icon }
        if exchange(&meaning, with: badge.meaning) != badge.meaning {
            image.accessibleName = badge.meaning ?? ""
            image.tooltip = badge.meaning
        }
        label.isVisible = !badge.text.isEmpty
        label.text = badge.text
        // Short texts such as "1/3" mean nothing once cut.
        let shortening: Label.Shortening = badge.text.count <= 5 ? .never : .atEnd
        if label.shortening != shortening { label.shortening = shortening }
        guard style != badge.style else { return }
        if !style.isEmpty { setStyleClass(style, false) }
        style = badge.style
        setStyleClass(style)
    }
}

import GtkWidgets
import PhotoMedia

/// Shows a picture's flag, stars and label over it. It is hidden while there are none.
final class MarkPill: Box {
    private static var nextTurn: ContinuousClock.Instant = .now

    let stars = Label()
    private let flag = Image(size: 12)
    private let dot = ColourDot()
    private var shown: String?

    init() {
        super.init(.horizontal, spacing: 2, [flag, stars, dot])
        setStyleClass("mark-pill")
        stars.shortening = .never
        horizontalAlignment = .start
        verticalAlignment = .end
        isVisible = false
    }

    /// Making a screenful of them at once would hold up a frame, so they are made a few at a time.
    static func takeTurn(_ make: @escaping @MainActor () -> Void) {
        let wait = Int(ContinuousClock.now.duration(to: nextTurn) / .milliseconds(1))
        nextTurn = max(nextTurn, .now) + .milliseconds(6)
        if wait > 0 { MainLoop.after(milliseconds: wait, make) } else { make() }
    }

    func show(_ marks: Marks) {
        let summary: String = marks.summary
        guard exchange(&shown, with: summary) != summary else { return }
        isVisible = !summary.isEmpty
        accessibleName = summary
        flag.iconName = marks.flag?.iconName
        flag.isVisible = marks.flag != nil
        for kind in Marks.Flag.allCases { flag.setStyleClass(kind.rawValue, marks.flag == kind) }
        stars.text = String(repeating: "★", count: marks.rating)
        stars.isVisible = marks.rating > 0
        // Another program's label may be any text.
        dot.rgb = marks.colour?.rgb ?? 0xDEDDDA
        dot.isVisible = marks.label != nil
    }
}

extension Marks.Flag {
    var iconName: String { self == .pick ? "object-select-symbolic" : "window-close-symbolic" }
}

import GtkWidgets
import PhotoCore
import PhotoMedia
import Platform

/// Floating buttons for the marks. A click on one that is lit takes that mark off.
@MainActor
final class MarkBar {
    /// The width that it needs, with its margins.
    static let leastRoom: Int = 310

    let widget: Box
    let stars: [Button]
    let flags: [Button]
    let label: MenuButton
    private let dot = ColourDot()
    private var marks = Marks()

    init(browser: PhotoBrowser, actions: MarkActions) {
        stars = (1...5).map {
            Button(iconName: "non-starred-symbolic", name: trn("%d Star", "%d Stars", $0))
        }
        flags = zip(Marks.Flag.allCases, [tr("Pick"), tr("Reject")]).map {
            Button(iconName: $0.iconName, name: $1)
        }
        label = MenuButton("") { [weak browser, weak actions] in
            Menu(actions?.labels(browser?.sharedMarks) ?? [])
        }
        label.closesAfterChoice = true
        label.setContent(dot)
        label.describe(as: tr("Label"))
        dot.horizontalAlignment = .center
        let more = MenuButton(iconName: "view-more-symbolic", name: tr("More Marks")) {
            [weak actions] in actions?.editMenu ?? Menu()
        }
        let buttons: [Button] = flags + stars + [label, more]
        widget = Box(.horizontal, buttons)
        widget.setStyleClass("floating")
        widget.setStyleClass("mark-bar")
        // The keys stay with the pictures, and each mark has a key of its own.
        for button in buttons { button.canFocus = false }
        for (button, count) in zip(stars, 1...) {
            button.setStyleClass("star")
            button.clickHandler = { [weak self, weak browser] in
                browser?.mark(.rating(self?.marks.rating == count ? 0 : count))
            }
        }
        for (button, flag) in zip(flags, Marks.Flag.allCases) {
            button.setStyleClass(flag.rawValue)
            button.clickHandler = { [weak self, weak browser] in
                browser?.mark(.flag(self?.marks.flag == flag ? nil : flag))
            }
        }
        render()
    }

    func show(_ new: Marks) { if exchange(&marks, with: new) != new { render() } }

    private func render() {
        for (button, count) in zip(stars, 1...) {
            button.setIcon(
                count <= marks.rating ? "starred-symbolic" : "non-starred-symbolic",
                name: trn("%d Star", "%d Stars", count))
            button.setStyleClass("lit", count <= marks.rating)
        }
        for (button, flag) in zip(flags, Marks.Flag.allCases) {
            button.setStyleClass("lit", marks.flag == flag)
        }
        dot.rgb = marks.colour?.rgb ?? 0x77767B
    }
}

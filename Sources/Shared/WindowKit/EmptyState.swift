import GtkWidgets

/// What a window shows in place of content: why there is none, and what to do next.
@MainActor
package final class EmptyState {
    package let widget: Box
    private let icon: Image = Image(size: 96)
    private let title: Label = Label()
    private let message: Label = Label()
    private let buttons: Box = Box(.vertical, spacing: 10)

    package init() {
        widget = Box(.vertical, spacing: 12, [icon, title, message, buttons])
        widget.setStyleClass("empty-state")
        widget.setMargin(18)
        widget.expandsHorizontally = true
        widget.expandsVertically = true
        widget.horizontalAlignment = .center
        widget.verticalAlignment = .center
        icon.setStyleClass("dim-label")
        title.setStyleClass("large-title")
        for label in [title, message] {
            label.wraps = true
            label.textAlignment = .center
            label.limitWidth(characters: 44)
        }
        buttons.horizontalAlignment = .center
        buttons.setMargin(top: 12)
    }

    /// The first button, if there is one, is marked as the suggested step.
    package func show(
        iconName: String, title: String, message: String, buttons offered: [Button] = []
    ) {
        icon.iconName = iconName
        self.title.text = title
        self.message.text = message
        buttons.removeAll()
        for button in offered {
            button.setStyleClass("suggested-action", button === offered.first)
            buttons.append(button)
        }
    }
}

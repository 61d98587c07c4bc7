import GtkWidgets
import Platform

extension SearchBar {
    /// A button for the header bar, which is pressed while the search is open.
    package func makeButton() -> ToggleButton {
        let button: ToggleButton = ToggleButton(iconName: "edit-find-symbolic", name: tr("Search"))
        button.toggleHandler = { [weak self] in self?.isOpen = $0 }
        onToggle { [weak button] in button?.isOn = $0 }
        return button
    }

    package func makeAction() -> Action {
        Action(tr("Search"), shortcuts: ["<Control>f"]) { [weak self] in self?.isOpen = true }
    }
}

import GtkWidgets

extension Button {
    convenience init(iconName: String, action: Action) {
        self.init(iconName: iconName, name: action.title) { [weak action] in action?.perform() }
    }
}

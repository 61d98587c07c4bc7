import GtkCollection

extension Menu {
    /// The menu as a collection view's handler gives it.
    package var contextItems: [ContextMenuItem] {
        groups.flatMap { [.separator] + $0.compactMap(Self.contextItem) }
    }

    private static func contextItem(_ item: any MenuItem) -> ContextMenuItem? {
        if let submenu = item as? Submenu {
            return ContextMenuItem(submenu.title, items: submenu.menu.contextItems)
        }
        guard let action = item as? Action else { return nil }
        action.checkCondition()
        let mark: ContextMenuItem.Mark? =
            switch action.kind {
            case .plain: nil
            case .toggle: .check(action.isOn)
            case .choice: .choice(action.isOn)
            }
        return ContextMenuItem(
            action.title, mark: mark, shortcut: action.shortcuts.first, isEnabled: action.isEnabled
        ) { action.perform() }
    }
}

/// One line of a context menu.
@MainActor
public struct ContextMenuItem {
    /// Nil for a separator.
    fileprivate let item: (any MenuItem)?

    /// A rule between groups of items.
    public static var separator: ContextMenuItem { ContextMenuItem(item: nil) }

    /// An item that shows `title` as plain text, and calls `action` when it is chosen.
    public init(_ title: String, isEnabled: Bool = true, action: @escaping () -> Void) {
        item = Action(title, isEnabled: isEnabled, handler: action)
    }

    /// An item that opens a menu of `items`.
    public init(_ title: String, items: [ContextMenuItem]) {
        item = Submenu(title, Menu(items: items))
    }

    fileprivate init(item: (any MenuItem)?) { self.item = item }
}

extension Menu {
    init(items: [ContextMenuItem]) {
        self.init(groups: items.split { $0.item == nil }.map { $0.compactMap(\.item) })
    }

    /// The menu as a collection view's handler gives it.
    package var contextItems: [ContextMenuItem] {
        groups.flatMap { [.separator] + $0.map(ContextMenuItem.init(item:)) }
    }
}

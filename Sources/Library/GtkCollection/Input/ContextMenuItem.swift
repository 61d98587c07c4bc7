import CGtk

/// One line of a context menu.
@MainActor
public struct ContextMenuItem {
    /// What stands before an item's title, and whether it is on.
    public enum Mark: Sendable {
        /// A tick, for something that is switched on and off.
        case check(Bool)
        /// A dot, for one of several choices.
        case choice(Bool)
    }

    /// Nil for a separator.
    fileprivate let item: (any MenuItem)?

    /// A rule between groups of items.
    public static var separator: ContextMenuItem { ContextMenuItem(item: nil) }

    /// An item that shows `title` as plain text, and calls `action` when it is chosen.
    public init(_ title: String, isEnabled: Bool = true, action: @escaping () -> Void) {
        self.init(title, mark: nil, shortcut: nil, isEnabled: isEnabled, action: action)
    }

    /// The same with a mark, a shortcut or both.
    ///
    /// `shortcut` is in GTK's notation, such as `<Control>d` or `Delete`. The menu only shows it:
    /// answer the key with `onKeyPress`.
    public init(
        _ title: String, mark: Mark? = nil, shortcut: String? = nil, isEnabled: Bool = true,
        action: @escaping () -> Void
    ) {
        shortcut.map(Self.warnIfUnreadable)
        let (kind, isOn): (Action.Kind, Bool) =
            switch mark {
            case .check(let isOn): (.toggle, isOn)
            case .choice(let isOn): (.choice, isOn)
            case nil: (.plain, false)
            }
        item = Action(
            title, shortcuts: shortcut.map { [$0] } ?? [], kind: kind, isOn: isOn,
            isEnabled: isEnabled, handler: action)
    }

    /// An item that opens a menu of `items`.
    public init(_ title: String, items: [ContextMenuItem]) {
        item = Submenu(title, Menu(items: items))
    }

    private init(item: (any MenuItem)?) { self.item = item }

    private static func warnIfUnreadable(_ shortcut: String) {
        var key: guint = 0
        gtk_accelerator_parse(shortcut, &key, nil)
        guard key == 0 else { return }
        "“\(shortcut)” is not a shortcut; one looks like “<Control>z”.".withCString {
            withVaList([$0]) { g_logv("GtkCollection", G_LOG_LEVEL_WARNING, "%s", $0) }
        }
    }
}

extension Menu {
    init(items: [ContextMenuItem]) {
        self.init(groups: items.split { $0.item == nil }.map { $0.compactMap(\.item) })
    }
}

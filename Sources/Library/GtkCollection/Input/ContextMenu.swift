import CGtk

/// One line of a context menu.
@MainActor
public struct ContextMenuItem {
    fileprivate enum Kind {
        case action(String, isEnabled: Bool, () -> Void)
        case submenu(String, [ContextMenuItem])
        case separator
    }

    fileprivate let kind: Kind

    /// A rule between groups of items.
    public static var separator: ContextMenuItem { ContextMenuItem(kind: .separator) }

    /// An item that shows `title` as plain text, and calls `action` when it is chosen.
    public init(_ title: String, isEnabled: Bool = true, action: @escaping () -> Void) {
        kind = .action(title, isEnabled: isEnabled, action)
    }

    /// An item that opens a menu of `items`.
    public init(_ title: String, items: [ContextMenuItem]) { kind = .submenu(title, items) }

    private init(kind: Kind) { self.kind = kind }
}

/// Shows a view's context menu. It belongs to the canvas, since a cell may be reused under it.
@MainActor
final class ContextMenu {
    var handler: (([IndexPath]) -> [ContextMenuItem])?

    private let canvas: Widget
    private let engine: CollectionEngine
    private var menu: Widget?

    init(canvas: Widget, engine: CollectionEngine) {
        self.canvas = canvas
        self.engine = engine
    }

    /// False if the program has no menu for the item.
    func show(for indexPath: IndexPath, event: UnsafeMutablePointer<GdkEvent>, atPointer: Bool)
        -> Bool
    {
        let selected: [IndexPath] = engine.selectedIndexPaths
        let items: [ContextMenuItem] = handler?(selected.isEmpty ? [indexPath] : selected) ?? []
        guard !items.isEmpty, canvas.isOnScreen else { return false }
        dismiss()
        let menu: Widget = Self.makeMenu(items)
        self.menu = menu
        // Its actions may hold index paths, which would then name other items.
        engine.displacementHandler = { [weak self] in self?.close() }
        menu.connect("deactivate") { [weak engine] in engine?.displacementHandler = nil }
        menu.setStyleClass("context-menu")
        gtk_menu_attach_to_widget(menu.cast(), gtk_widget_get_parent(canvas.pointer), nil)
        if !atPointer, let frame: Rect = engine.slot(at: .item(Position(indexPath)))?.frame {
            var rect: GdkRectangle = GdkRectangle(frame)
            gtk_menu_popup_at_rect(
                menu.cast(), gtk_widget_get_window(canvas.pointer), &rect, GDK_GRAVITY_CENTER,
                GDK_GRAVITY_NORTH_WEST, event)
            gtk_menu_shell_select_first(menu.cast(), 1)
        } else {
            gtk_menu_popup_at_pointer(menu.cast(), event)
        }
        return true
    }

    private func close() { menu.map { gtk_menu_shell_cancel($0.cast()) } }

    func dismiss() {
        engine.displacementHandler = nil
        menu?.destroy()
        menu = nil
    }

    private static func makeMenu(_ items: [ContextMenuItem]) -> Widget {
        let menu: Widget = Widget(wrapping: gtk_menu_new())
        for item in items {
            let line: Widget
            switch item.kind {
            case .separator:
                line = Widget(wrapping: gtk_separator_menu_item_new())
            case .action(let title, let isEnabled, let action):
                line = Widget(wrapping: gtk_menu_item_new_with_label(title))
                line.isEnabled = isEnabled
                line.connect("activate", action)
            case .submenu(let title, let children):
                line = Widget(wrapping: gtk_menu_item_new_with_label(title))
                let submenu: Widget = makeMenu(children)
                gtk_menu_item_set_submenu(line.cast(), submenu.pointer)
            }
            gtk_container_add(menu.cast(), line.pointer)
        }
        return menu
    }
}

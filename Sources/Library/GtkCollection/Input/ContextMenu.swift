import CGtk

/// Shows a view's context menu.
@MainActor
final class ContextMenu {
    var handler: (([IndexPath]) -> [ContextMenuItem])?
    var backgroundHandler: (() -> [ContextMenuItem])?

    private let canvas: Widget
    private let engine: CollectionEngine
    private weak var menu: Widget?

    init(canvas: Widget, engine: CollectionEngine) {
        self.canvas = canvas
        self.engine = engine
    }

    /// False if the program has no menu for the item.
    func show(for indexPath: IndexPath) -> Bool {
        let selected: [IndexPath] = engine.selectedIndexPaths
        let items: [ContextMenuItem] = handler?(selected.isEmpty ? [indexPath] : selected) ?? []
        return show(items, at: engine.slot(at: .item(Position(indexPath)))?.frame)
    }

    /// False if the program has no menu for the space beside the items.
    func showForBackground() -> Bool { show(backgroundHandler?() ?? [], at: nil) }

    private func show(_ items: [ContextMenuItem], at frame: Rect?) -> Bool {
        let content = Menu(items: items)
        guard !content.isEmpty, canvas.isOnScreen else { return false }
        dismiss()
        let menu: Widget = content.popUp(from: canvas, area: frame.map(GdkRectangle.init))
        self.menu = menu
        // Its actions may hold index paths, which would then name other items.
        engine.displacementHandler = { [weak self] in self?.close() }
        menu.connect("deactivate") { [weak engine] in engine?.displacementHandler = nil }
        return true
    }

    private func close() { menu.map { gtk_menu_shell_cancel($0.cast()) } }

    func dismiss() {
        engine.displacementHandler = nil
        menu?.destroy()
        menu = nil
    }
}

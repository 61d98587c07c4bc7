import CGtk
import GtkCollection
import TestSupport
import Testing
import WindowTestSupport

/// Widgets that redraw themselves, or have windows of their own, work from a cell's kept pixels.
@MainActor @Suite(.serialized)
struct LiveCellTests {
    private final class LiveCell: CollectionViewCell, ConfigurableCell {
        let spinner = Widget(wrapping: gtk_spinner_new())
        let progress = Widget(wrapping: gtk_progress_bar_new())
        let entry = Widget(wrapping: gtk_entry_new())
        let button = Widget(wrapping: gtk_button_new_with_label("Press"))
        let text = Widget(wrapping: gtk_text_view_new())
        let revealer = Widget(wrapping: gtk_revealer_new())
        let revealed = Label("Revealed")
        let inner = CollectionView(layout: .list(rowHeight: 20))

        override func makeContent() -> Widget {
            gtk_container_add(revealer.cast(), revealed.pointer)
            gtk_widget_set_size_request(text.pointer, 60, -1)
            gtk_widget_set_size_request(inner.pointer, 120, -1)
            _ = CollectionArrayDataSource<Row, RowCell>(collectionView: inner, array: rows(0..<99))
            let parts = [spinner, progress, entry, button, text, revealer, inner]
            for part in parts { part.isVisible = true }
            return Box(.horizontal, parts)
        }

        func configure(_ row: Row, at indexPath: IndexPath) {
            gtk_entry_set_text(entry.cast(), row.text)
        }
    }

    private let view: CollectionView
    private let window: Window

    init() async throws {
        TestDisplay.start()
        view = CollectionView(layout: .list(rowHeight: 60))
        _ = CollectionArrayDataSource<Row, LiveCell>(collectionView: view, array: rows(0..<1000))
        view.anchor = ScrollAnchor(indexPath: path(500), offset: -10)
        window = try await TestDisplay.show(view, width: 900)
        try await Input.move(to: Input.point(in: view, x: -20, y: -20))
        try await settle(milliseconds: 300)
    }

    private func expectChange(of widget: Widget, _ change: () async throws -> Void) async throws {
        let before = Screenshot(of: widget)
        try await change()
        try await wait { Screenshot(of: widget) != before }
    }

    @Test func eachShowsItsChanges() async throws {
        defer { window.destroy() }
        let cell = try #require(view.cell(at: path(502)) as? LiveCell)
        try await expectChange(of: cell.progress) {
            gtk_progress_bar_set_fraction(cell.progress.cast(), 0.7)
        }
        try await expectChange(of: cell.text) {
            gtk_text_buffer_set_text(gtk_text_view_get_buffer(cell.text.cast()), "Text", -1)
        }
        try await expectChange(of: cell.inner) { cell.inner.scrollTo(path(50)) }
        try await expectChange(of: cell.button) {
            try await Input.move(to: Input.point(in: cell.button))
        }
        try await expectChange(of: cell.entry) { cell.entry.focus() }
        try await expectChange(of: cell.inner) {
            gtk_revealer_set_reveal_child(cell.revealer.cast(), 1)
        }
        try await expectChange(of: cell.button) { gtk_widget_set_sensitive(view.pointer, 0) }
    }

    @Test func aSpinnerAndACaretKeepMoving() async throws {
        defer { window.destroy() }
        let cell = try #require(view.cell(at: path(502)) as? LiveCell)
        gtk_spinner_start(cell.spinner.cast())
        gtk_entry_grab_focus_without_selecting(cell.entry.cast())
        try await settle(milliseconds: 400)
        for widget in [cell.spinner, cell.spinner, cell.entry, cell.entry] {
            try await expectChange(of: widget) {}
        }
    }

    @Test func aTooltipAndAClickFindTheirWidgetAfterScrolling() async throws {
        defer { window.destroy() }
        let adjustment = gtk_scrolled_window_get_vadjustment(view.cast())
        gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + 137)
        try await window.nextFrame()
        let cell = try #require(view.cell(at: path(505)) as? LiveCell)
        var (isAsked, isClicked) = (false, false)
        gtk_widget_set_has_tooltip(cell.button.pointer, 1)
        let query: @convention(c) (gpointer, gint, gint, gboolean, gpointer, gpointer) -> gboolean =
            {
                Callback<() -> Void>.closure(in: $5)()
                return 0
            }
        cell.button.connect(
            "query-tooltip", trampoline: query, handler: { isAsked = true } as () -> Void)
        cell.button.connect("clicked") { isClicked = true }
        try await Input.move(to: Input.point(in: cell.button))
        try await wait { isAsked }
        try await Input.click(cell.button)
        try await wait { isClicked }
    }

    /// Left open, it would act on the next item that its cell shows.
    @Test(arguments: [false, true], [false, true])
    func aPopupClosesWhenItsCellIsReused(isMenu: Bool, isRemoved: Bool) async throws {
        defer { window.destroy() }
        let cell = try #require(view.cell(at: path(502)) as? LiveCell)
        let source = try #require(view.dataSource as? CollectionArrayDataSource<Row, LiveCell>)
        let popup = try #require(isMenu ? gtk_menu_new() : gtk_popover_new(cell.button.pointer))
        let choice = isMenu ? gtk_menu_item_new_with_label("Delete") : gtk_entry_new()
        gtk_container_add(popup.cast(), choice)
        gtk_widget_show(choice)
        cell.button.connect("clicked") { [unowned button = cell.button] in
            guard isMenu else { return gtk_widget_show(popup) }
            gtk_menu_attach_to_widget(popup.cast(), button.pointer, nil)
            gtk_menu_popup_at_pointer(popup.cast(), nil)
        }
        try await Input.click(cell.button)
        try await wait { gtk_widget_get_mapped(popup) != 0 }
        view.animatesUpdates = false
        source.apply(rows(0..<1000).filter { $0.id != 503 })
        try await window.nextFrame()
        #expect(gtk_widget_get_mapped(popup) != 0)

        if isRemoved { source.apply(rows(1000..<2000)) } else { view.scrollTo(path(900)) }
        try await window.nextFrame()
        let isHeldForItsItem = !isRemoved && cell.indexPath == path(502)
        #expect(gtk_widget_get_mapped(popup) == 0 || isHeldForItsItem)
        if isMenu { gtk_menu_popdown(popup.cast()) }
    }
}

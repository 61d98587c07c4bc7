import CGtk
import GtkCollection
import TestSupport
import Testing
import WindowTestSupport

/// A view makes no cells until its window is open, wherever in the window it stands.
@MainActor @Suite(.serialized)
struct HostingTests {
    private let view: CollectionView

    init() {
        TestDisplay.start()
        view = CollectionView(layout: .list())
        _ = CollectionArrayDataSource<Row, RowCell>(collectionView: view, array: rows(0..<1000))
        gtk_widget_set_size_request(view.pointer, 300, 200)
        view.scrollTo(path(700))
    }

    private func expectRow(_ item: Int) async throws {
        try await wait { view.cell(at: path(item)) != nil }
        let label = try #require(view.cell(at: path(item)) as? RowCell).label
        try await wait { label.isOnScreen && Screenshot(of: label).colors.count > 10 }
    }

    @Test func theFirstFrameHasItsRows() async throws {
        var atFirstDrawing: [IndexPath]?
        view.connectEvent("draw") { [unowned view] _ in
            atFirstDrawing = atFirstDrawing ?? view.visibleIndexPaths
            return false
        }
        view.select([path(700)])
        view.focus()
        let window = try await TestDisplay.show(view)
        defer { window.destroy() }
        try await expectRow(700)
        #expect(atFirstDrawing?.contains(path(700)) == true)
    }

    @Test func aWindowThatOpensAgainShowsWhatChanged() async throws {
        let window = try await TestDisplay.show(view)
        defer { window.destroy() }
        window.isVisible = false
        view.scrollTo(path(20))
        gtk_window_resize(window.cast(), 500, 600)
        try await window.presentAndWait()
        try await expectRow(20)
    }

    @Test func onANotebooksSecondPage() async throws {
        let notebook = Widget(wrapping: gtk_notebook_new())
        notebook.isVisible = true
        for page in [Label("First"), view] { gtk_container_add(notebook.cast(), page.pointer) }
        let window = try await TestDisplay.show(notebook)
        defer { window.destroy() }
        gtk_notebook_set_current_page(notebook.cast(), 1)
        try await expectRow(700)
    }

    @Test func inAPopover() async throws {
        let label = Label("Anchor")
        let window = try await TestDisplay.show(Box(.vertical, [label]))
        defer { window.destroy() }
        let popover = gtk_popover_new(label.pointer)!
        gtk_container_add(popover.cast(), view.pointer)
        gtk_popover_popup(popover.cast())
        try await expectRow(700)
    }

    @Test func inAnOffscreenWindow() async throws {
        let window = gtk_offscreen_window_new()!
        defer { gtk_widget_destroy(window) }
        gtk_container_add(window.cast(), view.pointer)
        gtk_widget_show(window)
        try await wait { view.visibleIndexPaths.contains(path(700)) }
        let pixbuf = try #require(gtk_offscreen_window_get_pixbuf(window.cast()))
        defer { g_object_unref(UnsafeMutableRawPointer(pixbuf)) }
        let bytes = UnsafeBufferPointer(
            start: gdk_pixbuf_read_pixels(pixbuf), count: Int(gdk_pixbuf_get_byte_length(pixbuf)))
        #expect(Set(bytes).count > 50)
    }

    @Test(arguments: [false, true]) func aPlaceholderMayBeOneOfGTKsOwnBoxes(isGrid: Bool)
        async throws
    {
        let label = Label("Nothing here yet")
        let box = Widget(wrapping: isGrid ? gtk_flow_box_new() : gtk_list_box_new())
        gtk_container_add(box.cast(), label.pointer)
        view.dataSource = nil
        view.placeholder = box
        let window = try await TestDisplay.show(view)
        defer { window.destroy() }
        try await wait(seconds: 5) { label.isOnScreen && Screenshot(of: label).colors.count > 10 }
    }
}

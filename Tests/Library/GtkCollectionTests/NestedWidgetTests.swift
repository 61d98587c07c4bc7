import CGtk
import GtkCollection
import Testing
import WindowTestSupport

/// A widget gets the pointer however many GDK windows lie between it and its cell.
@MainActor @Suite(.serialized)
struct NestedWidgetTests {
    enum Container: CaseIterable { case eventBox, revealer, stack, overlay, scrolled, collection }

    private final class ButtonCell: CollectionViewCell, ConfigurableCell {
        let button = Button("Press")

        override func makeContent() -> Widget { button }

        func configure(_ row: Row, at indexPath: IndexPath) {}
    }

    private final class NestingCell: CollectionViewCell, ConfigurableCell {
        static var make: () -> Widget = { Label() }
        lazy var content = Self.make()

        override func makeContent() -> Widget { content }

        func configure(_ row: Row, at indexPath: IndexPath) {}
    }

    private static func nestButton(in container: Container) -> Widget {
        if container == .collection {
            let inner = CollectionView(layout: .list(rowHeight: 50))
            _ = CollectionArrayDataSource<Row, ButtonCell>(collectionView: inner, array: rows([0]))
            return inner
        }
        let made =
            switch container {
            case .eventBox: gtk_event_box_new()
            case .revealer: gtk_revealer_new()
            case .stack: gtk_stack_new()
            case .overlay: gtk_overlay_new()
            default: gtk_scrolled_window_new(nil, nil)
            }
        let (outer, button) = (Widget(wrapping: made!), Button("Press"))
        if container == .overlay {
            gtk_overlay_add_overlay(outer.cast(), button.pointer)
        } else {
            gtk_container_add(outer.cast(), button.pointer)
        }
        if container == .revealer { gtk_revealer_set_reveal_child(outer.cast(), 1) }
        return withExtendedLifetime(button) { outer }
    }

    /// Two sections, as the boxes' windows overlap.
    private func show(_ make: @escaping () -> Widget) async throws -> (Window, CollectionView) {
        TestDisplay.start()
        NestingCell.make = make
        let view = CollectionView(layout: .list(rowHeight: 60))
        _ = CollectionArrayDataSource<Row, NestingCell>(
            collectionView: view, array: [rows(0..<500), rows(500..<1000)])
        view.anchor = ScrollAnchor(indexPath: path(498), offset: 0)
        let window = try await TestDisplay.show(view)
        try await settle(milliseconds: 200)
        return (window, view)
    }

    @Test(arguments: Container.allCases) func aButtonGetsItsClick(in container: Container)
        async throws
    {
        let (window, view) = try await show { Self.nestButton(in: container) }
        defer { window.destroy() }
        for indexPath in [path(499), path(1, 1)] {
            let content = try #require(view.cell(at: indexPath) as? NestingCell).content
            let button = try #require(content.descendants.compactMap { $0 as? Button }.first)
            var clicks = 0
            button.clickHandler = { clicks += 1 }
            try await Input.click(button)
            try await wait(seconds: 5) { clicks == 1 }
            #expect(view.selectedIndexPaths == [])
        }
    }

    @Test(arguments: [Container.eventBox, .collection])
    func aDoubleClickOnAControlLeavesItsRowAlone(in container: Container) async throws {
        let (window, view) = try await show { Self.nestButton(in: container) }
        defer { window.destroy() }
        let content = try #require(view.cell(at: path(499)) as? NestingCell).content
        let button = try #require(content.descendants.compactMap { $0 as? Button }.first)
        var (clicks, doubleClicks) = (0, 0)
        button.clickHandler = { clicks += 1 }
        view.doubleClickHandler = { _ in doubleClicks += 1 }
        try await Input.click(button, times: 2)
        try await wait(seconds: 5) { clicks == 2 }
        #expect(doubleClicks == 0)
    }

    @Test(arguments: Container.allCases) func aChangeIsDrawn(in container: Container) async throws {
        StyleSheet.add("button.nested-alarm { background: #ff0000; transition: none; }")
        let (window, view) = try await show { Self.nestButton(in: container) }
        defer { window.destroy() }
        let content = try #require(view.cell(at: path(1, 1)) as? NestingCell).content
        let button = try #require(content.descendants.compactMap { $0 as? Button }.first)
        #expect(Screenshot(of: button)[9, 9].green > 100)
        button.setStyleClass("nested-alarm")
        try await wait(seconds: 5) { Screenshot(of: button)[9, 9].green < 100 }
    }

    @Test func aNestedViewIsDrawnAsItScrolls() async throws {
        let (window, view) = try await show {
            let inner = CollectionView(layout: .list(rowHeight: 30))
            _ = CollectionArrayDataSource<Row, RowCell>(collectionView: inner, array: rows(0..<99))
            inner.select([path(2)])
            return inner
        }
        defer { window.destroy() }
        let inner = try #require(
            (view.cell(at: path(1, 1)) as? NestingCell)?.content as? CollectionView)
        for (row, isSelected) in [(2, true), (3, false), (2, true)] {
            inner.scrollTo(path(row), position: .start)
            try await wait(seconds: 5) { (Screenshot(of: inner)[300, 9].red < 128) == isSelected }
        }
    }

    @Test func aCellThatKeepsNoPixelsIsDrawnWithItsView() async throws {
        var draws: [ObjectIdentifier: Int] = [:]
        let (window, view) = try await show {
            let area = DrawingArea()
            area.drawHandler = { [id = ObjectIdentifier(area)] _, _, _ in draws[id, default: 0] += 1
            }
            return area
        }
        defer { window.destroy() }
        let cell = try #require(view.cell(at: path(1, 1)) as? NestingCell)
        cell.keepsPixels = false
        draws = [:]
        view.redraw()
        try await window.nextFrame()
        #expect(Array(draws.keys) == [ObjectIdentifier(cell.content)])
    }

    @Test func aTextViewTakesTheCaretFromAClick() async throws {
        let (window, view) = try await show { TextView(name: "Text") }
        defer { window.destroy() }
        let text = try #require((view.cell(at: path(0, 1)) as? NestingCell)?.content as? TextView)
        try await Input.click(text)
        try await Input.type("typed")
        try await wait(seconds: 5) { text.text == "typed" }
    }
}

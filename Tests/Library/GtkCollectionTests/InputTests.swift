import CGtk
import GtkCollection
import Testing
import WindowTestSupport

@MainActor @Suite(.serialized)
struct InputTests {
    init() { TestDisplay.start() }

    @Test func clicksAndKeysSelectAndActivate() async throws {
        let shown = try await Shown(rows(0..<500))
        var (activated, doubled): ([Int], [Int]) = ([], [])
        shown.source.collectionItemSelectionHandler = { activated.append($0.item) }
        shown.view.doubleClickHandler = { doubled.append($0.item) }
        shown.view.selectionMode = .multiple
        shown.view.typeAheadText = { "\($0.item)" }
        try await Input.click(shown.view, y: 60, times: 2)
        try await Input.click(shown.view, y: 140, holding: "shift")
        try await Input.click(shown.view, y: 220, holding: "ctrl")
        try await Input.click(shown.cell(path(7))!.check)
        #expect(shown.selected == [1, 2, 3, 5] && shown.cell(path(7))!.check.isChecked)
        try await Input.press("Return")
        #expect(activated == [1] && !shown.cell(path(7))!.check.isChecked)
        try await Input.press("Down", "Next", "Return", "Home", "Return")
        try await Input.type("432")
        try await Input.press("Return", "ctrl+a")
        #expect(activated == [1, 17, 0, 432] && doubled == [1] && shown.selected.count == 500)
    }

    @Test func theWheelAndTheScrollbarScroll() async throws {
        let shown = try await Shown(rows(0..<100_000))
        try await Input.click(shown.view, button: 5, times: 3)
        try await wait { shown.view.visibleIndexPaths[0].item >= 3 }
        try await Input.move(to: shown.point(596, 12))
        try await settle(milliseconds: 400)
        try await Input.drag(from: shown.point(596, 12), to: shown.point(596, 420))
        try await wait { shown.view.visibleIndexPaths.last == path(99_999) }
    }

    @Test func rowsAreDraggedIntoAnEmptySectionAndScrollAtTheEdge() async throws {
        let shown = try await Shown([])
        var moves: [[IndexPath]] = []
        shown.source.apply(titled([rows(0..<3), [], rows(3..<200)]))
        shown.view.selectionMode = .multiple
        shown.view.moveHandler = { moves.append($0 + [$1]) }
        shown.view.select([path(0), path(2)])
        try await shown.window.nextFrame()
        let empty = try #require(shown.view.header(in: 1) as? HeaderCell).label
        let bottom = try #require(empty.bounds(in: shown.view)).y + empty.allocatedHeight + 10
        try await Input.drag(
            from: Input.point(in: shown.holder(path(0))!), to: Input.point(in: empty)
        ) {
            try await wait(for: "the marker") {
                Screenshot(of: shown.view)[20, bottom - 1].red < 100
            }
        }
        try await wait { moves == [[path(0), path(2), path(0, 1)]] }
        try await settle(milliseconds: 500)
        try await Input.drag(
            from: Input.point(in: shown.holder(path(1))!), to: shown.point(300, 397)
        ) {
            try await wait(for: "scrolling") { shown.view.visibleIndexPaths[0] > path(5, 2) }
        }
        try await wait { moves.count == 2 }
        #expect(moves[1][0] == path(1) && moves[1][1] > path(12, 2))
    }

    @Test func aRubberBandSelectsTiles() async throws {
        let shown = try await Shown(rows(0..<50), layout: .grid(itemWidth: 140, itemHeight: 90))
        shown.view.selectionMode = .multiple
        try await Input.drag(from: shown.point(200, 2), to: shown.point(380, 150))
        #expect(shown.selected == [1, 2, 5, 6])
    }

    @Test func theContextMenuOpensByMouseAndKeyboard() async throws {
        let shown = try await Shown(rows(0..<50))
        var chosen: [[IndexPath]] = []
        shown.view.contextMenuHandler = { paths in
            [ContextMenuItem("Do <it>") { chosen.append(paths) }]
        }
        try await Input.click(shown.view, y: 100, button: 3)
        try await wait { gtk_grab_get_current() != nil }
        try await Input.press("Down", "Return")
        try await wait { chosen.count == 1 && shown.view.containsFocus }
        try await Input.press("Down", "shift+F10")
        try await wait { gtk_grab_get_current() != nil }
        try await Input.press("Return")
        try await wait { chosen == [[path(2)], [path(3)]] }
        try await Input.press("Menu")
        try await wait { gtk_grab_get_current() != nil }
        shown.source.apply(rows(0..<60))
        #expect(gtk_grab_get_current() != nil)
        shown.source.apply(rows(-1..<60))
        #expect(gtk_grab_get_current() == nil)
    }

    @Test func tabGoesThroughTheCursorsCellAndOut() async throws {
        let (view, after) = (CollectionView(layout: .list()), Entry())
        _ = CollectionArrayDataSource<Row, RowCell>(collectionView: view, array: rows(0..<900))
        let window = try await TestDisplay.show(Box(.vertical, [view, after]))
        defer { window.destroy() }
        view.select([path(3)])
        try await Input.press("Tab")
        #expect((view.cell(at: path(3)) as? RowCell)?.check.hasFocus == true)
        try await Input.press("Tab")
        view.scrollTo(path(800), position: .start)
        #expect(after.hasFocus)
        try await Input.press("shift+Tab")
        #expect(view.visibleIndexPaths[0] == path(800))
        try await Input.press("Down")
        #expect(view.selectedIndexPaths == [path(4)])
    }

    final class EntryCell: CollectionViewCell, ConfigurableCell {
        let entry = Entry()

        override func makeContent() -> Widget { entry }
        func configure(_ row: Row, at indexPath: IndexPath) { entry.text = row.text }
    }

    @Test func anEntryKeepsItsTextAndFocusThroughUpdatesAndScrolling() async throws {
        let view = CollectionView(layout: .list())
        let source = CollectionArrayDataSource<Row, EntryCell>(
            collectionView: view, array: [rows(0..<5), rows(5..<300)])
        let window = try await TestDisplay.show(view)
        defer { window.destroy() }
        let entry = try #require(view.cell(at: path(2)) as? EntryCell).entry
        entry.focus()
        try await Input.type("ab")
        view.scrollTo(path(200, 1))
        try await Input.type("c")
        source.apply([rows([0, 1]), rows(5..<300) + [Row(id: 2, version: 1)]])
        try await Input.type("d")
        view.scrollTo(path(295, 1))
        try await Input.press("Home", "x")
        #expect(entry.hasFocus && entry.text == "xabcd" && entry.bounds(in: view)!.y > 300)
        view.focus()
        try await wait { entry.text == "Row 2.1" }
    }
}

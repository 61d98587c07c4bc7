import CGtk
import GtkCollection
import Testing
import WindowTestSupport

/// What a program gets from a view with no call to GTK.
@MainActor @Suite(.serialized)
struct ProgramTests {
    @Test func aDoubleClickOrEnterActivatesAndOtherKeysReachTheProgram() async throws {
        let shown = try await Shown(rows(10..<50))
        var (activated, keys): ([Int], [String]) = ([], [])
        shown.source.onActivate { activated.append($0.id) }
        shown.view.onKeyPress {
            keys.append($0.name)
            return true
        }
        try await Input.click(shown.view, y: 20)
        try await Input.click(shown.view, y: 100, times: 2)
        try await Input.press("Down", "Return", "Delete")
        #expect(activated == [12, 13] && keys == ["Delete"])
    }

    @Test func scrollingAndUpdatesAreReportedOnceEach() async throws {
        let shown = try await Shown(rows(0..<500))
        var ranges: [ClosedRange<IndexPath>?] = []
        shown.view.scrollHandler = { ranges.append($0.visibleRange) }
        try await wait { ranges == [path(0)...path(9)] }
        shown.view.scrollTo(path(50), position: .start)
        shown.view.scrollTo(path(100), position: .start)
        try await wait { ranges.count == 2 }
        #expect(
            shown.view.frame(of: path(101))?.y == 40
                && shown.view.indexPath(atX: 9, y: 41) == path(101))
        shown.view.select([path(101)])
        try await settle()
        shown.source.apply(rows([]))
        try await wait { ranges == [path(0)...path(9), path(100)...path(109), nil] }
    }

    @Test func aCarouselSlidesByTheWheelAndItsArrow() async throws {
        let shown = try await Shown([], layout: .carousel(itemWidth: 94, itemHeight: 100))
        shown.source.apply((0..<9).map { rows($0 * 100..<$0 * 100 + 50) })
        let left = { shown.holder(path($0))?.bounds(in: shown.view)?.x }
        try await Input.click(shown.view, y: 20, button: 7)
        try await wait { left(1) == 26 }
        try await Input.click(shown.view, y: 20, button: 5, holding: "shift")
        try await wait { left(2) == 46 && shown.view.scrollStatus.offset == 0 }
        try await wait(for: "the arrow") { Screenshot(of: shown.view)[565, 56].red < 128 }
        try await Input.click(shown.view, x: 576, y: 56)
        try await wait { left(7) == 46 && shown.selected == [] }
        try await Input.click(shown.view, y: 20, button: 5)
        try await wait { shown.view.scrollStatus.offset > 0 }
    }

    @Test func stripesFollowTheIndexThroughRecyclingAndUpdates() async throws {
        let shown = try await Shown(rows(0..<500))
        let classes = { (indexPath: IndexPath) in
            ["even", "odd"].filter { shown.holder(indexPath)?.hasStyleClass($0) == true }
        }
        for step in 1..<6 {
            shown.view.scrollTo(path(step * 13))
            shown.source.apply(rows(-step..<500))
            for indexPath in shown.view.visibleIndexPaths {
                #expect(classes(indexPath) == [indexPath.item % 2 == 0 ? "even" : "odd"])
            }
        }
        shown.view.marksOddAndEven = false
        #expect(shown.view.visibleIndexPaths.flatMap(classes) == [])
    }

    @Test func theSpaceBesideTheItemsHasAMenuOfItsOwn() async throws {
        let shown = try await Shown(rows(0..<2))
        var chosen: [String] = []
        shown.view.contextMenuHandler = { _ in [ContextMenuItem("Open") { chosen.append("item") }] }
        shown.view.backgroundMenuHandler = { [ContextMenuItem("New") { chosen.append("space") }] }
        for (count, y) in [(1, 200), (2, 5)] {
            try await Input.click(shown.view, x: 50, y: y, button: 3)
            try await wait { gtk_grab_get_current() != nil }
            try await Input.press("Down", "Return")
            try await wait { chosen.count == count }
        }
        #expect(chosen == ["space", "item"])
    }

    @Test func aShortcutThatCantBeReadIsWarnedOf() {
        TestDisplay.start()
        g_test_expect_message("GtkCollection", G_LOG_LEVEL_WARNING, "*Ctrl+O*is not a shortcut*")
        _ = ContextMenuItem("Open", shortcut: "Ctrl+O") {}
        g_test_assert_expected_messages_internal("GtkCollection", #file, #line, #function)
    }

    @Test func aMenuShowsMarksAndShortcuts() async throws {
        let shown = try await Shown(rows(0..<5))
        var chosen = 0
        shown.view.contextMenuHandler = { _ in
            [
                ContextMenuItem("Seen", mark: .check(true), shortcut: "<Control>s") { chosen += 1 },
                ContextMenuItem("Red", mark: .choice(false)) {},
            ]
        }
        try await Input.press("Down", "Menu")
        try await wait { gtk_grab_get_current() != nil }
        let children = gtk_container_get_children(gtk_grab_get_current().cast())
        defer { g_list_free(children) }
        let items = (0..<2).map { Object(taking: g_object_ref(g_list_nth_data(children, $0))) }
        #expect(items.map { $0.flag(of: "active") } == [true, false])
        #expect(items.map { $0.flag(of: "draw-as-radio") } == [false, true])
        var (key, modifiers) = (guint(0), GdkModifierType(0))
        gtk_accel_label_get_accel(gtk_bin_get_child(items[0].cast()).cast(), &key, &modifiers)
        #expect(key == GDK_KEY_s && modifiers == GDK_CONTROL_MASK)
        try await Input.press("Return")
        try await wait { chosen == 1 }
    }

    final class Stranger: ConfigurableCell {
        func configure(_ row: Row, at indexPath: IndexPath) {}
    }

    @Test func aCellThatIsNoViewCellIsReportedOnce() async throws {
        let shown = try await Shown([])
        let child = CollectionArrayDataSource<Row, Stranger>(
            collectionView: nil, array: rows(0..<99))
        var errors: [String] = []
        child.errorHandler = { errors.append($0.description) }
        shown.view.dataSource = SectionedTableViewDataSource(dataSources: [child])
        try await Input.press("Down", "End", "Tab")
        #expect(
            errors == [
                "The cell Stranger can't be shown: make it a subclass of CollectionViewCell."
            ])
    }
}

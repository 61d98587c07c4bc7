import CGtk
import GtkCollection
import Testing
import WindowTestSupport

@MainActor @Suite(.serialized)
struct LifetimeTests {
    init() { TestDisplay.start() }

    final class Watch {
        weak var object: AnyObject?

        init(_ object: AnyObject) { self.object = object }
    }

    final class Token {}

    static var liveGObjects = 0

    static func countGObjects(from widget: UnsafeMutablePointer<GtkWidget>?) {
        guard let widget else { return }
        liveGObjects += 1
        g_object_weak_ref(widget.cast(), { _, _ in LifetimeTests.liveGObjects -= 1 }, nil)
        guard g_type_check_instance_is_a(widget.cast(), gtk_container_get_type()) != 0 else {
            return
        }
        gtk_container_forall(
            widget.cast(), { child, _ in LifetimeTests.countGObjects(from: child) }, nil)
    }

    @Test func closingFreesSourcesCellsClosuresAndGObjects() async throws {
        var watches: [Watch] = []
        for round in 0..<100 {
            let token = Token()
            let view = CollectionView(
                layout: round % 2 == 0 ? .list() : .grid(itemWidth: 140, itemHeight: 60))
            let source = CollectionArrayDataSource<Row, RowCell>(collectionView: view, array: [])
            // Every closure here makes a cycle on purpose.
            source.cellSetup = { cell in
                watches.append(Watch(cell))
                cell.check.toggleHandler = { _ in _ = (cell, token) }
                Self.countGObjects(from: cell.label.pointer)
            }
            source.setHeader(HeaderCell.self, setup: { watches.append(Watch($0)) })
            source.collectionItemSelectionHandler = { _ in _ = (view, source, token) }
            view.selectionChangeHandler = { _ in _ = (view, token) }
            view.moveHandler = { _, _ in _ = (view, token) }
            source.apply(titled([rows(0..<20), rows(20..<900)]))
            let window = Window(TestDisplay.application, title: "Test", content: view)
            window.setDefaultSize(width: 300, height: 200)
            window.present()
            try await wait { !view.visibleIndexPaths.isEmpty }
            view.scrollTo(path(500, 1))
            source.apply(titled([rows(0..<20), rows(20..<900).filter { $0.id != 519 }]))
            Self.countGObjects(from: view.pointer)
            watches += [token, view, source, window].map(Watch.init)
            window.destroy()
        }
        try await wait { Self.liveGObjects == 0 }
        #expect(watches.count > 1000)
        #expect(watches.compactMap { $0.object.map { "\(type(of: $0))" } } == [])
    }

    @Test func aViewThatIsDroppedFreesItsSource() {
        var view: CollectionView? = CollectionView(layout: .list())
        _ = CollectionArrayDataSource<Row, RowCell>(collectionView: view, array: [])
        weak let source = view?.dataSource
        source?.collectionItemSelectionHandler = { [source] _ in _ = source }
        #expect(source != nil)
        view = nil
        #expect(source == nil)
    }

    @Test func aHandlerMayCloseTheWindow() async throws {
        let shown = try await Shown(rows(0..<50))
        shown.view.selectionChangeHandler = { [window = shown.window] _ in window.destroy() }
        try await Input.click(shown.view)
        #expect(shown.view.dataSource == nil)
    }
}

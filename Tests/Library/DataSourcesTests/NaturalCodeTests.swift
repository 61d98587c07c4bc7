import DataSources
import Testing

/// Code that compiles either works or is reported.
@MainActor
struct NaturalCodeTests {
    struct Note: CellViewModel { typealias Cell = NoteCell }

    final class NoteCell: PresentingCell {
        static func size(for note: Note, width: Int) -> CellSize? {
            CellSize(width: width, height: 77)
        }
        func present(viewModel: Note) {}
    }

    /// Of both kinds, and with no optional.
    final class PlainCell: ConfigurableCell, PresentingCell {
        static func size(for height: Int, width: Int) -> CellSize {
            CellSize(width: width, height: height)
        }
        func configure(_ height: Int, at indexPath: IndexPath) {}
        func present(viewModel: Int) {}
    }

    final class SizelessCell: ConfigurableCell, PresentingCell {
        func configure(_ number: Int, at indexPath: IndexPath) {}
        func present(viewModel: Int) {}
    }

    final class Subclass: CollectionArrayDataSource<Item, ItemCell> {}

    let view = Recorder(.list())

    func child(_ ids: Range<Int>) -> CollectionArrayDataSource<Item, ItemCell> {
        let source = CollectionArrayDataSource<Item, ItemCell>(
            collectionView: nil, array: items(ids))
        source.errorHandler = { Issue.record($0) }
        return source
    }

    @Test func everyWayToStateASizeCounts() {
        _ = CollectionArrayDataSource<Int, PlainCell>(collectionView: view, array: [55, 66])
        #expect(view.frames.map(\.height) == [55, 66])
        SimpleDataSource(collectionView: view).present(viewModels: [Note()])
        #expect(view.frames.map(\.height) == [77])
        _ = CollectionArrayDataSource<Int, SizelessCell>(collectionView: view, array: [55])
        #expect(view.frames.map(\.height) == [30])
    }

    @Test func aSubclassTakesAnEmptyArrayAsOneSection() {
        #expect(Subclass(collectionView: view, array: []).numberOfSections() == 1)
    }

    final class OwnReload: CollectionArrayDataSource<Item, ItemCell> {
        var reloaded: [Item] = []
        func reload(_ items: [Item]) { reloaded = items }
    }

    final class OwnItem: SimpleDataSource {
        func item(at indexPath: IndexPath) -> AnyViewModel? { AnyViewModel(Note()) }
    }

    @Test func aSubclassKeepsMembersOfItsOwnWithCommonNames() {
        let source = OwnReload(collectionView: view, array: [])
        source.reload(items(0..<2))
        #expect(source.reloaded.count == 2 && view.ids == [])
        #expect(OwnItem(collectionView: nil).item(at: path(0))?.base is Note)
    }

    @Test func aHeaderOfTheWrongTypeIsReportedOnce() {
        let source = view.show([])
        var errors: [String] = []
        source.errorHandler = { errors.append($0.description) }
        source.setHeader(PlainCell.self)
        source.apply(titled([items(0..<2), items(2..<4)]))
        #expect(view.ids == [0, 1, 2, 3] && view.engine.shown.count == 4)
        #expect(
            errors == [
                "The cell PlainCell shows Int, which is not the type of the sections' header."
            ])
    }

    @Test func compositionsShareAChildAndTakeTurns() {
        let (shared, other) = (child(0..<2), child(5..<7))
        view.dataSource = shared
        let both = SectionedTableViewDataSource(dataSources: [other, shared])
        let one = SectionedTableViewDataSource(dataSources: [shared])
        for (step, composed) in [both, one, both].enumerated() {
            view.dataSource = composed
            shared.apply(items([10 + step]))
            #expect(view.ids == (composed === both ? [5, 6] : []) + [10 + step])
        }
    }

    @Test func aDataSourceThatIsShownTwiceLeavesTheFirstPlaceAndSaysSo() {
        let (shared, second, third) = (child(0..<2), Recorder(), Recorder())
        var errors = 0
        shared.errorHandler = { _ in errors += 1 }
        view.dataSource = SectionedTableViewDataSource(dataSources: [shared, child(5..<7)])
        view.click(5)
        second.dataSource = shared
        #expect(
            view.ids == [5, 6] && view.highlighted == [5] && second.ids == [0, 1] && errors == 1)
        third.dataSource = shared
        view.engine.close()
        shared.apply(items([3]))
        #expect(second.ids == [] && third.ids == [3] && errors == 2)
        third.dataSource = SectionedTableViewDataSource(dataSources: [shared, shared])
        #expect(third.ids == [3] && errors == 3)
    }
}

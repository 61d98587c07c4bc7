import DataSources
import Testing

/// The fronts on the engine.
@MainActor
struct StyleTests {
    let view = Recorder(.list())

    @Test func theArrayProviderNeverTraps() {
        let provider = ArrayDataProvider(array: [[1, 2], []])
        for outside in [path(2), path(-1), path(0, 1), path(0, 5), IndexPath()] {
            provider.updateItem(at: outside, value: 9)
            #expect(provider.item(at: outside) == nil)
        }
        provider.updateItem(at: path(1), value: 3)
        #expect([-1, 0, 1, 2].map(provider.numberOfItems) == [0, 2, 0, 0])
        #expect(provider.item(at: path(1)) == 3 && ItemCell.reuseIdentifier == "ItemCell")
    }

    final class Feed: CollectionDataProvider {
        var ids = Array(0..<100)
        let announcer: ChangeAnnouncer? = ChangeAnnouncer()

        func numberOfSections() -> Int { 1 }
        func numberOfItems(in section: Int) -> Int { ids.count }
        func item(at indexPath: IndexPath) -> Item? { Item(id: ids[indexPath.item]) }
        func updateItem(at indexPath: IndexPath, value: Item) { ids[indexPath.item] = value.id }
        func id(at indexPath: IndexPath) -> Int? { ids[indexPath.item] }
    }

    @Test func aProviderAnnouncesChangesAndIsFollowedByID() {
        let feed = Feed()
        _ = CollectionDataSource<Feed, ItemCell>(collectionView: view, provider: feed)
        view.engine.setAnchor(ScrollAnchor(indexPath: path(50)))
        view.click(52)
        view.configured = []
        feed.announcer?.announce(.insert(0..<2, in: 0)) {
            feed.ids.insert(contentsOf: [-1, -2], at: 0)
        }
        feed.announcer?.announce(.remove(5..<6, in: 0)) { feed.ids.remove(at: 5) }
        feed.announcer?.announce(.update([path(54)])) { feed.ids[54] = 530 }
        #expect(view.configured == [530] && view.top(50) == 0 && view.highlighted == [52])
        feed.announcer?.announce(.reload) { feed.ids.removeFirst(20) }
        #expect(view.top(50) == 0 && view.highlighted == [52])
    }

    @Test func aReloadServesEveryViewAndAFarMoveTakesNoneWithIt() {
        let (feed, other) = (Feed(), Recorder())
        for host in [view, other] {
            _ = CollectionDataSource<Feed, ItemCell>(collectionView: host, provider: feed)
        }
        view.engine.setAnchor(ScrollAnchor(indexPath: path(50)))
        feed.announcer?.announce(.reload) { feed.ids.append(feed.ids.remove(at: 50)) }
        #expect(view.top(51) == 20)
        feed.ids = [7, 8]
        feed.announcer?.announce(.reload) {}
        #expect(view.ids == [7, 8] && other.ids == [7, 8])
    }

    @Test func showingASourceAfterItsViewClosedIsReported() {
        let source = view.show(items([1]))
        var errors: [String] = []
        view.engine.close()
        source.errorHandler = { errors.append($0.description) }
        Recorder().dataSource = source
        #expect(errors.count == 1 && errors[0].hasSuffix("make a new one."))
    }

    struct Film: CellViewModel, Identifiable, Equatable {
        typealias Cell = TextCell<Film>
        let id: Int
    }

    struct Credit: CellViewModel, Identifiable {
        typealias Cell = TextCell<Credit>
        let id: Int
    }

    final class TextCell<Model>: PresentingCell {
        var shown: [Model] = []

        func present(viewModel: Model) { shown.append(viewModel) }
    }

    @Test func viewModelsMixAndKeepTheirIdentity() throws {
        let source = SimpleDataSource(collectionView: view)
        source.errorHandler = { Issue.record($0) }
        source.present(viewModels: [AnyViewModel(Film(id: 1)), AnyViewModel(Credit(id: 1))])
        let film = try #require(view.engine.shown[0].cell as? TextCell<Film>)
        let credit = try #require(view.engine.shown[1].cell as? TextCell<Credit>)
        view.engine.changeSelection(.select([path(0)]))
        source.present(viewModels: [[AnyViewModel(Credit(id: 1))], [AnyViewModel(Film(id: 1))]])
        #expect(view.engine.selectedIndexPaths == [path(0, 1)])
        #expect(film.shown.count == 1 && credit.shown.count == 2)
    }

    @Test func aCellThatWasNeverRegisteredIsNamed() {
        let source = SimpleDataSource(collectionView: view)
        var errors: [String] = []
        source.errorHandler = { errors.append($0.description) }
        source.registersCellsAutomatically = false
        source.register(TextCell<Film>.self)
        source.present(viewModels: [AnyViewModel(Film(id: 1))])
        source.present(viewModels: [AnyViewModel(Film(id: 2)), AnyViewModel(Credit(id: 1))])
        #expect(
            errors.count == 1
                && errors[0].hasPrefix("The cell TextCell<Credit> was never registered"))
        #expect(view.engine.shown.count == 1)
    }

    final class Swatch: ConfigurableCell {
        static func size(for item: Int, width: Int) -> CellSize? {
            CellSize(width: width / 3, height: 25)
        }
        func configure(_ item: Int, at indexPath: IndexPath) {}
    }

    final class Paragraph: ConfigurableCell {
        static func size(for lines: Int, width: Int) -> CellSize? {
            CellSize(width: width, height: lines * 10)
        }
        func configure(_ lines: Int, at indexPath: IndexPath) {}
    }

    @Test func sectionsOfStatedSizesMakeAListAboveAGrid() {
        let source = SectionDataSource(collectionView: view)
        var chosen: [Int] = []
        source.set(sections: [
            Section<Paragraph, TitleCell, TitleCell>(items: [1, 2], header: "A", footer: "Z")
        ])
        source.set(
            sections: [
                SectionWithoutHeaderFooter<Swatch>(items: [5, 6, 7, 8]) { chosen.append($0) }
            ], append: true)
        #expect(
            view.engine.shown.map(\.role) == [
                .header, .row, .row, .footer, .tile, .tile, .tile, .tile,
            ])
        #expect(view.engine.shown.map(\.frame!.y) == [0, 30, 40, 60, 90, 90, 90, 115])
        view.engine.changeSelection(.select([path(2, 1)]))
        view.keys.activate()
        source.set(sections: [SectionWithoutHeaderFooter<Swatch>(items: [1])])
        #expect(chosen == [7] && view.engine.shown.count == 1)
    }

    @Test func appendingASectionReportsARepeatedID() {
        let source = SectionDataSource(collectionView: view)
        var errors: [[IndexPath]] = []
        source.errorHandler = { errors.append($0.indexPaths) }
        for _ in 0..<2 {
            source.set(
                sections: [SectionWithoutHeaderFooter<ItemCell>(items: items([1]))], append: true)
        }
        #expect(errors == [[path(0), path(0, 1)]] && view.configured == [1, 1])
    }

    @Test func composedSourcesGetTheirOwnPathsAndAreFollowed() {
        let first = CollectionArrayDataSource<Item, ItemCell>(
            collectionView: nil, array: items([1]))
        let second = CollectionArrayDataSource<Item, ItemCell>(
            collectionView: nil, array: items([5, 6]))
        var activated: [IndexPath] = []
        second.collectionItemSelectionHandler = { activated.append($0) }
        view.dataSource = SectionedTableViewDataSource(dataSources: [
            first, SectionedTableViewDataSource(dataSources: [second]),
        ])
        view.click(6)
        view.configured = []
        first.apply([items([2]), items([1]), []])
        second.apply(items([4, 5, 6]))
        #expect(
            activated == [path(1)] && view.ids == [2, 1, 4, 5, 6] && view.configured == [2, 4])
        #expect(view.engine.selectedIndexPaths == [path(2, 3)])
    }

    @Test func setupRunsOnceForEachCellAndTheViewOwnsItsSource() {
        var view: Recorder? = Recorder()
        weak let source = view?.show(items(0..<1000))
        var setups = 0
        source?.cellSetup = { _ in setups += 1 }
        for offset in stride(from: 0, to: 9000, by: 130) { view?.engine.scroll(toOffset: offset) }
        #expect(setups == 11)
        view = nil
        #expect(source == nil)
    }
}

import DataSources
import TestSupport
import Testing

@MainActor
struct LayoutTests {
    final class Numbers: CollectionDataProvider {
        let (sections, count): (Int, Int)
        var asked = 0

        init(sections: Int, count: Int) { (self.sections, self.count) = (sections, count) }
        func numberOfSections() -> Int { sections }
        func numberOfItems(in section: Int) -> Int { count }
        func updateItem(at indexPath: IndexPath, value: Item) {}

        func item(at indexPath: IndexPath) -> Item? {
            asked += 1
            return Item(id: indexPath.section * count + indexPath.item)
        }
    }

    @Test(arguments: [(1, 100_000_000), (100_000, 10)])
    func costFollowsTheScreen(sections: Int, count: Int) {
        let view = Recorder(.list())
        let provider = Numbers(sections: sections, count: count)
        _ = CollectionDataSource<Numbers, ItemCell>(collectionView: view, provider: provider)
        view.engine.scroll(toOffset: 20 * 543_210)
        #expect(view.top(543_210) == 0)
        view.keys.move(.end)
        #expect(view.top(sections * count - 1) == 180)
        #expect(provider.asked == 30 && view.made == 10)
    }

    @Test func scrollingUpThroughUnmeasuredRowsNeverJumps() throws {
        var random = SeededGenerator(seed: 3)
        let view = Recorder(.list(), height: 600)
        view.show(
            (0..<400).map {
                Item(
                    id: $0, height: random.chance(0.7) ? random.int(20..<60) : random.int(20..<2001)
                )
            })
        view.keys.move(.end)
        #expect(view.slot(399)?.frame?.maxY == 600)
        for _ in 0..<1500 {
            let id = view.ids[0]
            let before = try #require(view.top(id))
            view.engine.scroll(toOffset: view.engine.offset - 10)
            try #require(view.top(id) == before + 10)
        }
    }

    @Test func forgettingFarMeasurementsMovesNothing() throws {
        let view = Recorder(.list(), height: 400)
        view.show((0..<9000).map { Item(id: $0, height: $0 == 0 ? 9 : 10 + $0 % 3) })
        while view.ids.last! < 8900 {
            let id = view.ids.last!
            let before = view.top(id)!
            view.engine.scroll(toOffset: view.engine.offset + 380)
            try #require(view.top(id) == before - 380)
        }
    }

    @Test func resizingAndZoomingKeepTheAnchor() throws {
        let view = Recorder(.grid(itemWidth: 100, itemHeight: 80), width: 330, height: 400)
        view.show(items(0..<5000))
        view.engine.scroll(toOffset: 50_000)
        let anchor = try #require(view.engine.anchor)
        let columns = { Set(view.engine.shown.map(\.frame!.x)).count }
        #expect(columns() == 3)
        view.engine.resize(width: 860, height: 400)
        #expect(columns() == 8 && view.top(anchor.indexPath.item) == anchor.offset)
        view.engine.setLayout(.grid(itemWidth: 250, itemHeight: 250))
        #expect(view.top(anchor.indexPath.item) == anchor.offset)
        view.engine.setLayout(.grid(itemWidth: 100, itemHeight: 80))
        view.engine.resize(width: 330, height: 400)
        #expect(view.engine.offset == 50_000)
    }

    @Test func spacingInsetsAndMirroring() {
        var layout = CollectionLayout.grid(itemWidth: 50, itemHeight: 40)
        (layout.itemSpacing, layout.lineSpacing) = (10, 5)
        layout.insets = Insets(top: 3, leading: 20, bottom: 7, trailing: 0)
        layout.contentInsets = Insets(all: 1)
        let view = Recorder(layout, width: 132)
        view.show(items(0..<3))
        #expect(
            view.engine.shown.map { [$0.frame!.x, $0.frame!.y] } == [[21, 4], [81, 4], [21, 49]])
        #expect(view.displayList.contentExtent == 97)
        view.engine.resize(width: 132, height: 200, isRightToLeft: true)
        #expect(view.engine.shown.map(\.frame!.x) == [61, 1, 61])
    }

    @Test func aHorizontalListRunsAsTextDoes() {
        var layout = CollectionLayout.list(rowHeight: 100)
        layout.axis = .horizontal
        let view = Recorder(layout, width: 250, height: 60)
        view.show(items(0..<9))
        #expect(view.slot(2)?.frame == Rect(x: 200, y: 0, width: 100, height: 60))
        view.engine.resize(width: 250, height: 60, isRightToLeft: true)
        #expect(view.slot(0)?.frame?.x == 150)
        view.click(0)
        view.keys.move(.left)
        #expect(view.highlighted == [1])
    }

    @Test func aStickyHeaderStaysUntilTheNextPushesIt() {
        var layout = CollectionLayout.list(rowHeight: 20)
        layout.stickyHeaders = true
        let view = Recorder(layout)
        let source = view.show(titled: [items(0..<20), items(20..<60), items(60..<99)])
        let header = { view.engine.slot(at: .header($0))?.frame?.y }
        view.engine.scroll(toOffset: 100)
        #expect(header(0) == 0 && view.engine.address(at: Point(x: 5, y: 5)) == .header(0))
        view.engine.scroll(toOffset: 410)
        #expect(header(0) == -10 && header(1) == 20)
        view.engine.scroll(to: .item(Position(1, 10)), at: .start)
        #expect(header(1) == 0 && view.top(30) == 30)
        source.apply(titled([items(0..<20), [], items(60..<99)]))
        #expect(header(1) == 0 && header(2) == 30)
    }

    @Test func scrollingToAnItemWorksBeforeTheViewIsShown() {
        for (position, top) in [
            (ScrollPosition.start, 0), (.center, 90), (.end, 180), (.nearest, 0),
        ] {
            let view = Recorder(.list(), width: 0, height: 0)
            view.show(items(0..<1000))
            view.engine.scroll(to: .item(Position(0, 700)), at: position)
            view.engine.scroll(to: .item(Position(3, 0)), at: position)
            view.engine.resize(width: 300, height: 200)
            #expect(view.top(700) == top)
        }
    }

    @Test func prefetchingLooksAheadAndCancelsOnTurning() {
        let view = Recorder()
        var (started, cancelled): ([Int], [Int]) = ([], [])
        view.engine.prefetcher.start = { started += $0.map(\.item) }
        view.engine.prefetcher.cancel = { cancelled += $0.map(\.item) }
        view.show(items(0..<100))
        view.engine.scroll(toOffset: 100)
        #expect(started == Array(10..<25) && cancelled.isEmpty)
        started = []
        view.engine.scroll(toOffset: 80)
        #expect(started == [3, 2, 1, 0] && cancelled == Array(15..<25))
        view.engine.scroll(to: .item(Position(0, 80)), at: .start)
        started = []
        view.engine.scroll(to: .item(Position(0, 50)), at: .start)
        #expect(started == (40..<50).reversed())
    }
}

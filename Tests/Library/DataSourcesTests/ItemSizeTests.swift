import DataSources
import TestSupport
import Testing

private struct Tile: Identifiable, Equatable {
    let id: Int
    var size: CellSize?
}

private func tiles(_ sizes: [(Int, Int)]) -> [Tile] {
    sizes.enumerated().map { Tile(id: $0, size: CellSize(width: $1.0, height: $1.1)) }
}

private final class TileCell: ConfigurableCell {
    static var questions = 0

    static func size(for tile: Tile, width: Int) -> CellSize? {
        questions += 1
        return tile.size
    }

    func configure(_ tile: Tile, at indexPath: IndexPath) {}
}

/// Flow, justified rows and columns.
@MainActor @Suite(.serialized)
struct ItemSizeTests {
    private func show(
        _ tiles: [Tile], _ layout: CollectionLayout, width: Int = 312, height: Int = 400
    )
        -> (Recorder, CollectionArrayDataSource<Tile, TileCell>)
    {
        let view = Recorder(layout, width: width, height: height)
        return (view, CollectionArrayDataSource(collectionView: view, array: tiles))
    }

    private func lines(of view: Recorder) -> [[Rect]] {
        Dictionary(grouping: view.frames, by: \.y).sorted { $0.key < $1.key }.map(\.value)
    }

    @Test func aFlowGivesEachItemItsSizeAndWraps() {
        let (view, _) = show(tiles([(80, 60), (117, 73), (154, 86), (900, 10)]), .flow())
        #expect(
            view.frames == [
                Rect(x: 6, y: 6, width: 80, height: 60), Rect(x: 92, y: 6, width: 117, height: 73),
                Rect(x: 6, y: 85, width: 154, height: 86),
                Rect(x: 6, y: 177, width: 300, height: 10),
            ])
        view.engine.resize(width: 312, height: 400, isRightToLeft: true)
        #expect(view.frames.map(\.maxX) == [306, 220, 306, 306])
    }

    @Test(arguments: [[80, 117, 154], [400, 117, 154]])
    func aSectionOfSeveralSizesFlowsByItself(widths: [Int]) {
        let view = Recorder(.list(), width: 400)
        let items = tiles(Array(zip(widths, [60, 73, 86])))
        SectionDataSource(collectionView: view)
            .set(sections: [SectionWithoutHeaderFooter<TileCell>(items: items)])
        #expect(
            view.frames.map { CellSize(width: $0.width, height: $0.height) } == items.map(\.size))
        #expect(view.frames[1].y == view.frames[2].y)
    }

    final class RowOrTileCell: ConfigurableCell {
        static func size(for own: Int, width: Int) -> CellSize? {
            CellSize(width: width < 400 ? width : own, height: 20)
        }
        func configure(_ own: Int, at indexPath: IndexPath) {}
    }

    @Test func aSectionBecomesAFlowAtTheWidthWhereItsSizesDiffer() {
        let view = Recorder(.list())
        SectionDataSource(collectionView: view)
            .set(sections: [SectionWithoutHeaderFooter<RowOrTileCell>(items: [80, 117, 154])])
        #expect(view.frames.map(\.width) == [300, 300, 300])
        view.engine.resize(width: 600, height: 200)
        #expect(view.frames.map(\.width) == [80, 117, 154])
    }

    @Test func aFlowSaysOnceThatASizeIsMissing() {
        let (view, source) = show([], .flow())
        var errors: [DataSourceError] = []
        source.errorHandler = { errors.append($0) }
        source.apply(tiles([(10, 10)]) + [Tile(id: 1)])
        view.engine.resize(width: 500, height: 400)
        #expect(errors.map(\.indexPaths) == [[path(1)]])
        #expect(view.frames.map(\.width) == [10, 100])
    }

    @Test(arguments: 0..<30) func justifiedLinesEndFlushAndKeepTheShapes(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let shapes = [(3, 2), (3, 2), (2, 3), (1, 1), (16, 9), (4, 1), (40, 1), (1, 40)]
        let items = tiles((0..<80).map { _ in shapes.randomElement(using: &random)! })
        let width = random.int(400..<1600)
        let (view, _) = show(items, .justified(rowHeight: 120), width: width, height: 100_000)
        let all = lines(of: view)
        #expect(view.frames.count == 80)
        for line in all {
            #expect(line[0].x == 6 && line.allSatisfy { $0.height == line[0].height })
            #expect(zip(line, line.dropFirst()).allSatisfy { $0.maxX + 6 == $1.x })
        }
        for line in all.dropLast() {
            #expect(line.last?.maxX == width - 6 && (40...360).contains(line[0].height))
        }
        let last = try #require(all.last?.last)
        #expect(last.height <= 120 && last.maxX <= width - 6)
        for (frame, item) in zip(view.frames, items) {
            let size = try #require(item.size)
            let shape = min(6, max(1 / 3, Double(size.width) / Double(size.height)))
            // Each edge and the height are rounded to a pixel.
            #expect(abs(Double(frame.width) - shape * Double(frame.height)) <= 1 + shape / 2)
        }
    }

    @Test(arguments: [1, 2, 7, 13, 40]) func absurdRoomAndSizesStillShowEveryItem(width: Int) {
        let items = tiles([(0, 0), (-5, 9), (.max, 1), (1, .max), (3, 2)])
        for layout in [CollectionLayout.justified(rowHeight: 0), .justified(rowHeight: 50)] {
            let (view, _) = show(items, layout, width: width, height: 100_000)
            #expect(
                view.frames.count == 5 && view.frames.allSatisfy { $0.width > 0 && $0.height > 0 })
        }
    }

    @Test(arguments: [200, 333, 1001]) func columnsAllowForTheSpacing(width: Int) {
        let items = tiles([(1, 30), (1, 50), (1, 40), (1, 20), (1, 25)])
        let (view, _) = show(items, .columns(4), width: width)
        let all = lines(of: view)
        #expect(all.map(\.count) == [4, 1] && all.map(\.[0].height) == [50, 25])
        #expect(Set(view.frames.map(\.width)) == [(width - 30) / 4])
        #expect(all[0][0].x == 6 && (width - 7...width - 6).contains(all[0][3].maxX))
    }

    @Test func upAndDownKeepTheirX() {
        let sizes = [
            (50, 20), (50, 20), (50, 20), (120, 20), (290, 20), (20, 20), (150, 20), (99, 20),
        ]
        let (view, _) = show(tiles(sizes), .flow())
        view.engine.changeSelection(.select([path(2)]))
        var visited: [Int?] = []
        for key in [NavigationKey.down, .down, .up, .up, .right, .down, .down] {
            view.keys.move(key)
            visited.append(view.engine.cursor?.item)
        }
        #expect(visited == [4, 6, 4, 2, 3, 4, 7])
    }

    @Test func theRubberBandAndDropsGoByEachItemsOwnFrame() {
        let (view, _) = show(tiles([(50, 100), (50, 20), (50, 100), (200, 20)]), .flow())
        view.engine.changeSelection(.setMode(.multiple))
        view.pointer.press(at: Point(x: 280, y: 60))
        view.pointer.drag(to: Point(x: 30, y: 70))
        view.pointer.release(at: Point(x: 30, y: 70))
        #expect(view.engine.selectedIndexPaths == [path(0), path(2)])

        var destinations: [Int] = []
        view.drags.moveItems = { destinations.append($1.item) }
        for x in [70, 105, 280] {
            view.pointer.press(at: Point(x: 20, y: 120))
            view.pointer.drag(to: Point(x: x, y: 10))
            view.drop(at: Point(x: x, y: 10))
        }
        #expect(destinations == [1, 2, 3])
    }

    @Test(arguments: [CollectionLayout.flow(), .justified(rowHeight: 80), .columns(3)])
    func resizingKeepsTheAnchor(layout: CollectionLayout) {
        let (view, _) = show(tiles((0..<5000).map { (40 + $0 % 9 * 11, 50 + $0 % 4 * 9) }), layout)
        let anchor = ScrollAnchor(indexPath: path(3333), offset: 17)
        view.engine.setAnchor(anchor)
        for width in [700, 250, 312] {
            view.engine.resize(width: width, height: 400)
            #expect(view.engine.slot(at: .item(Position(0, 3333)))?.frame?.y == 17)
        }
    }

    @Test func sizesAreAskedOnlyOfWhatChanged() {
        let (view, source) = show([], .justified(rowHeight: 50))
        let first = tiles(Array(repeating: (1, 1), count: 1000))
        var second = (1000..<1010).map { Tile(id: $0, size: CellSize(width: 1, height: 1)) }
        func questions(in change: () -> Void) -> Int {
            TileCell.questions = 0
            change()
            return TileCell.questions
        }
        #expect(questions { source.apply([first, second]) } == 1010)
        second.removeLast()
        #expect(questions { source.apply([first, second]) } == 9)
        #expect(questions { view.engine.resize(width: 900, height: 400) } == 0)
        #expect(questions { view.engine.setLayout(.justified(rowHeight: 60)) } == 0)
        let wide = Tile(id: 0, size: CellSize(width: 3, height: 1))
        #expect(questions { source.updateItem(at: path(0), value: wide) } == 1)
        #expect(view.frames[0].width > 2 * view.frames[1].width)
    }

    @Test(arguments: [CollectionLayout.flow(), .list(), .columns(2)])
    func aDataSourceGivesSizesFromItsOwnState(layout: CollectionLayout) {
        let (view, source) = show(tiles([(10, 10)]), layout)
        var zoom = 3
        source.itemSizeHandler = { _, _ in CellSize(width: 10 * zoom, height: 10 * zoom) }
        #expect(view.frames.map(\.height) == [30])
        zoom = 5
        source.reloadData()
        #expect(view.frames.map(\.height) == [50])
    }

    @Test func aSubclassAndAComposedChildGiveTheSizesOfTheCellsThatTheyChoose() {
        final class Source: CollectionArrayDataSource<Tile, TileCell> {
            override func cell(at indexPath: IndexPath) -> CellRecipe? {
                super.cell(at: indexPath)?.sized { CellSize(width: $0 / 2, height: 33) }
            }
        }
        let view = Recorder(.flow(), width: 312)
        let plain = CollectionArrayDataSource<Tile, TileCell>(
            collectionView: nil, array: tiles([(10, 20)]))
        let own = Source(collectionView: nil, array: tiles([(10, 20)]))
        view.dataSource = SectionedTableViewDataSource(dataSources: [plain, own])
        plain.updateItem(at: path(0), value: tiles([(40, 44)])[0])
        #expect(view.frames.map { [$0.width, $0.height] } == [[40, 44], [150, 33]])
    }
}

import DataSources
import TestSupport
import Testing

/// Rows are 20 pixels high.
@MainActor
struct DragTests {
    struct Other: Identifiable { let id: Int }

    let left = Recorder()
    let right = Recorder()

    func offer(_ array: [Item]) -> CollectionArrayDataSource<Item, ItemCell> {
        let source = left.show(array)
        left.engine.changeSelection(.setMode(.multiple))
        left.drags.allowDrags { [unowned source] in
            source.item(at: $0).flatMap { $0.id < 0 ? nil : $0 }
        }
        return source
    }

    /// Where a drop at the point lands, if `accepts` lets it.
    func land(
        _ session: DragSession, on view: Recorder, x: Int = 150, y: Int,
        accepts: @escaping (DropPosition) -> Bool = { _ in true }
    ) -> DropPosition? {
        var landed: DropPosition?
        view.drags.acceptDrops(of: Item.self) {
            accepts($0.position)
        } perform: {
            landed = $0.position
        }
        let isShown = view.drags.move(session, to: Point(x: x, y: y))
        #expect(
            isShown == (view.displayList.dropMarker != nil || view.displayList.dropOutline != nil))
        view.drags.drop(session, at: Point(x: x, y: y))
        #expect(isShown == (landed != nil))
        #expect(view.displayList.dropMarker == nil && view.displayList.dropOutline == nil)
        return landed
    }

    @Test func theIDsOfTheSelectionReachAnotherViewWhateverHappensToTheirOwn() throws {
        let source = offer(items([5, -1, 6, 7]))
        var drops: [Drop<Int>] = []
        right.show(items(0..<3))
        for view in [left, right] {
            view.drags.acceptDrops(
                of: Item.self, where: { _ in true }, perform: { drops.append($0) })
        }
        #expect(left.grab(-1) == nil)
        left.engine.changeSelection(.select([path(0), path(1), path(3)]))
        let session = try #require(left.grab(7))
        source.apply(items([6]))
        right.drags.drop(session, at: Point(x: 9, y: 41))
        left.drags.drop(session, at: Point(x: 9, y: 1))
        #expect(
            drops.map(\.ids) == [[5, 7], [5, 7]] && drops.map(\.isFromSameView) == [false, true])
        #expect(drops.map(\.position) == [.before(path(2)), .before(path(0))])
    }

    @Test func aViewTakesOnlyTheTypesThatItNamed() throws {
        _ = offer(items(0..<3))
        let session = try #require(left.grab(0))
        right.drags.moveItems = { _, _ in Issue.record("Moved another view's items") }
        right.drags.acceptsFiles = { _ in true }
        right.drags.acceptDrops(
            of: Other.self, where: { _ in true }, perform: { _ in Issue.record() })
        #expect(
            !right.drags.takes(session)
                && right.drags.drop(session, at: Point(x: 1, y: 1)) == .refused)
    }

    @Test func theMiddleOfARowMeansOntoUnlessTheProgramWantsOneKind() throws {
        _ = offer(items(0..<3))
        right.show(items(10..<13))
        let session = try #require(left.grab(0))
        let isOnto: (DropPosition) -> Bool = { if case .onto = $0 { true } else { false } }
        let heights = [22, 28, 32, 38, 150]
        #expect(
            heights.map { land(session, on: right, y: $0) } == [
                .before(path(1)), .onto(path(1)), .onto(path(1)), .before(path(2)),
                .before(path(3)),
            ])
        #expect(
            heights.map { land(session, on: right, y: $0, accepts: isOnto) }
                == Array(repeating: .onto(path(1)), count: 4) + [nil])
        #expect(
            heights.map { y in land(session, on: right, y: y) { !isOnto($0) } }
                == [1, 1, 2, 2, 3].map { .before(path($0)) })
        #expect(land(session, on: left, y: 10, accepts: isOnto) == nil)
        right.drags.acceptDrops(of: Item.self, where: { _ in true }, perform: { _ in })
        right.drags.move(session, to: Point(x: 9, y: 30))
        #expect(
            right.displayList.dropOutline == right.slot(11)?.frame
                && right.displayList.dropMarker == nil)
    }

    @Test func anEmptyViewTakesADrop() throws {
        _ = offer(items(0..<3))
        right.show([])
        #expect(land(try #require(left.grab(0)), on: right, y: 90) == .before(path(0)))
    }

    @Test func anEmptyTreeTakesItsFirstRoot() throws {
        _ = offer(items(0..<3))
        _ = TreeDataSource<Item, ItemCell>(collectionView: right, roots: []) { _ in [] }
        let session = try #require(left.grab(0))
        #expect(land(session, on: right, y: 90) == .inside(parent: nil, index: 0, depth: 0))
    }

    @Test func filesAreFetchedOnlyForAPlaceThatIsAccepted() {
        right.show(items(0..<3))
        #expect(!right.drags.takes(.files))
        right.drags.acceptsFiles = { $0 == .onto(path(2)) }
        #expect(right.drags.drop(.files, at: Point(x: 9, y: 30)) == .refused)
        #expect(right.drags.drop(.files, at: Point(x: 9, y: 41)) == .awaitsFiles(.onto(path(2))))
    }

    @Test func aDragFromElsewhereScrollsAtTheEdge() {
        right.show(items(0..<300))
        right.drags.acceptsFiles = { _ in true }
        right.drags.move(.files, to: Point(x: 9, y: 180))
        #expect(right.pointer.tick(seconds: 1) && right.engine.offset == 500)
        right.drags.leave()
        #expect(!right.pointer.tick(seconds: 1) && right.engine.offset == 500)
    }

    /// Item n has the children 10n + 1 and 10n + 2, down to three digits.
    func tree(in view: Recorder) -> TreeDataSource<Item, ItemCell> {
        TreeDataSource(collectionView: view, roots: items([1, 2])) {
            $0.id < 100 ? items([$0.id * 10 + 1, $0.id * 10 + 2]) : []
        }
    }

    @Test func aGapInATreeHasTheDepthThatIsPointedAt() throws {
        _ = offer(items(0..<3))
        let tree = tree(in: right)
        for id in [1, 12] { tree.expand(id) }
        #expect(right.ids == [1, 11, 12, 121, 122, 2])
        let session = try #require(left.grab(0))
        #expect(
            [5, 40, 200].map { land(session, on: right, x: $0, y: 99) } == [
                .inside(parent: nil, index: 1, depth: 0),
                .inside(parent: path(0), index: 2, depth: 1),
                .inside(parent: path(2), index: 2, depth: 2),
            ])
        #expect(
            land(session, on: right, x: 5, y: 19) == .inside(parent: path(0), index: 0, depth: 1))
        #expect(land(session, on: right, y: 1) == .inside(parent: nil, index: 0, depth: 0))
        #expect(land(session, on: right, y: 190) == .inside(parent: nil, index: 2, depth: 0))
    }

    @Test(arguments: 0..<10) func aRowNeverLandsUnderItself(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let tree = tree(in: left)
        left.engine.resize(width: 300, height: 400)
        left.dataSource = SectionedTableViewDataSource(
            dataSources: [
                CollectionArrayDataSource<Item, ItemCell>(collectionView: nil, array: []), tree,
            ])
        for id in [1, 2, 11, 12, 21, 22] where random.chance(0.8) { tree.expand(id) }
        let rows = left.ids
        left.drags.allowDrags { Item(id: rows[$0.item]) }
        let dragged = rows.randomElement(using: &random)!
        let session = try #require(left.grab(dragged))
        for _ in 0..<200 {
            switch land(session, on: left, x: random.int(0..<90), y: random.int(0..<300)) {
            case .onto(let row): #expect(!"\(rows[row.item])".hasPrefix("\(dragged)"))
            case .inside(let parent, let index, let depth):
                let name = parent.map { "\(rows[$0.item])" } ?? ""
                #expect(!name.hasPrefix("\(dragged)") && name.count == depth && index <= 2)
                #expect(parent?.section != 0)
            case .before: Issue.record("A tree has no plain gaps")
            case nil: break
            }
        }
    }

    @Test func aRowIsNotMovedBetweenItsOwnChildren() {
        let tree = TreeDataSource<Item, ItemCell>(collectionView: left, roots: items(1...2)) {
            $0.id == 1 ? items(11...12) : []
        }
        tree.expand(1)
        var destinations: [IndexPath] = []
        left.drags.moveItems = { destinations.append($1) }
        for y in [21, 41, 79] {
            left.grab(1)
            left.drop(at: Point(x: 150, y: y))
        }
        #expect(destinations == [path(4)])
    }

    @Test func aCollapsedRowOpensUnderADragThatRests() {
        _ = tree(in: right)
        right.drags.acceptsFiles = { _ in true }
        for y in [10, 30] {
            right.drags.move(.files, to: Point(x: 9, y: y))
            for _ in 0..<3 { right.pointer.tick(seconds: 0.25) }
        }
        #expect(right.ids == [1, 2])
        for _ in 0..<9 { right.pointer.tick(seconds: 0.25) }
        #expect(right.ids == [1, 2, 21, 22])
    }
}

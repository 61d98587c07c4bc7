import DataSources
import TestSupport
import Testing

@MainActor
struct TreeTests {
    typealias Tree = TreeDataSource<Item, ItemCell>

    /// The children of n are 10n + 1 to 10n + 3, down to the hundreds.
    private func show(in view: Recorder?, asked: @escaping (Int) -> Void = { _ in }) -> Tree {
        Tree(collectionView: view, roots: items(1...3)) { item in
            asked(item.id)
            return item.id < 100 ? items(item.id * 10 + 1...item.id * 10 + 3) : []
        }
    }

    private func cursor(of view: Recorder, in tree: Tree) -> Int? {
        view.engine.cursor.flatMap { tree.item(at: path($0.item))?.id }
    }

    @Test func childrenAreAskedOnlyOfRowsInView() {
        let view = Recorder()
        var asked: [Int] = []
        let tree = Tree(collectionView: view, roots: items(1...1000)) { item in
            asked.append(item.id)
            return item.id == 2 ? items(10_000..<110_000) : []
        }
        #expect(asked.sorted() == Array(1...10))
        asked = []
        view.configured = []
        tree.expand(2)
        #expect(asked.sorted() == [2] + Array(10_000..<10_008))
        #expect(view.configured.sorted() == asked.sorted())
        #expect(tree.numberOfItems(in: 0) == 101_000 && tree.indexPath(of: 3) == path(100_002))
    }

    @Test(arguments: [false, true]) func theArrowsExpandEnterLeaveAndCollapse(isRightToLeft: Bool) {
        let view = Recorder()
        view.engine.resize(width: 300, height: 200, isRightToLeft: isRightToLeft)
        let tree = show(in: view)
        var heard: [Int] = []
        tree.expansionHandler = { heard.append($1 ? $0.id : -$0.id) }
        let (inwards, outwards): (NavigationKey, NavigationKey) =
            isRightToLeft ? (.left, .right) : (.right, .left)
        var visited: [Int?] = []
        for key in [
            .down, inwards, inwards, .down, inwards, inwards, inwards, outwards, outwards, outwards,
        ] {
            #expect(view.keys.move(key))
            visited.append(cursor(of: view, in: tree))
        }
        #expect(visited == [1, 1, 11, 12, 12, 121, 121, 12, 12, 1])
        #expect(heard == [1, 12, -12] && view.highlighted == [1])
    }

    @Test func aRowComesBackAsItWasAndTakesTheCursorOfItsChildren() {
        let view = Recorder()
        let tree = show(in: view)
        tree.expand(22)
        #expect(view.ids == [1, 2, 3])
        tree.expand(2)
        let open = [1, 2, 21, 22, 221, 222, 223, 23, 3]
        #expect(view.ids == open)
        view.click(222)
        tree.collapse(2)
        #expect(view.ids == [1, 2, 3] && view.highlighted == [] && cursor(of: view, in: tree) == 2)
        tree.expand(2)
        #expect(view.ids == open)
    }

    @Test func aTitleIsToggledAndNeverSelectedAlsoInAComposedView() {
        let view = Recorder()
        let tree = show(in: nil)
        tree.canSelectHandler = { $0.id > 3 }
        let first = CollectionArrayDataSource<Item, ItemCell>(
            collectionView: nil, array: items([9]))
        let whole = SectionedTableViewDataSource(dataSources: [first, tree])
        view.dataSource = whole
        var chosen: [IndexPath] = []
        tree.collectionItemSelectionHandler = { chosen.append($0) }
        whole.collectionItemSelectionHandler = { chosen.append($0) }
        view.engine.changeSelection(.setMode(.multiple))
        view.click(1)
        view.click(13)
        #expect(chosen == [path(3), path(3, 1)])
        view.keys.move(.down)
        #expect(view.highlighted == [13] && view.engine.cursor == path(4, 1))
        view.keys.activate()
        view.engine.changeSelection(.selectAll)
        #expect(view.highlighted == [9, 11, 12, 13, 21, 22, 23] && chosen.count == 2)
        view.click(22)
        view.keys.move(.left)
        #expect(view.engine.cursor == path(4, 1))
    }

    @Test func reloadingShowsChildrenThatCameLater() {
        let view = Recorder()
        var loaded: [Int: [Item]] = [:]
        let tree = Tree(collectionView: view, roots: items(1...3)) { loaded[$0.id] ?? [] }
        tree.expand(1)
        view.click(3)
        loaded = [1: items([11]), 2: items([21])]
        tree.reloadData()
        view.keys.move(.up)
        view.keys.move(.right)
        #expect(view.ids == [1, 11, 2, 21, 3] && view.highlighted == [2])
    }

    @Test func resizingAndClickingAskNothingOfOtherRows() {
        let view = Recorder()
        let tree = show(in: nil)
        var asked: Set<Int> = []
        tree.canSelectHandler = { asked.insert($0.id).memberAfterInsert != 1 }
        view.dataSource = SectionedTableViewDataSource(dataSources: [tree])
        asked = []
        view.engine.resize(width: 500, height: 200)
        view.click(2)
        #expect(asked == [2] && view.highlighted == [2])
    }

    @Test func aCycleEndsAndIsReported() {
        let view = Recorder()
        let tree = Tree(collectionView: view, roots: []) { [$0] }
        var errors: [DataSourceError] = []
        tree.errorHandler = { errors.append($0) }
        tree.expand(1)
        tree.apply(items([1]))
        #expect(view.ids == [1, 1] && errors.map(\.indexPaths) == [[path(0), path(1)]])
    }

    /// Random moves, edits, expansions and keys, against a plain table of parents.
    @Test(arguments: 0..<20) func everyRowShowsItsItemAtItsDepth(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        // A parent has a lower id than its children, so there is no cycle. 0 stands for the top.
        var parents = Dictionary(
            uniqueKeysWithValues: (1...40).map { ($0, random.int(0..<$0) / 2) })
        var (versions, expanded, selected): ([Int: Int], Set<Int>, Set<Int>) = ([:], [], [])
        func children(of id: Int) -> [Item] {
            parents.filter { $0.value == id }.keys.sorted().map {
                Item(id: $0, version: versions[$0] ?? 0)
            }
        }
        func rows(under id: Int = 0, depth: Int = 0) -> [(item: Item, depth: Int)] {
            children(of: id).flatMap {
                [($0, depth)]
                    + (expanded.contains($0.id) ? rows(under: $0.id, depth: depth + 1) : [])
            }
        }
        let view = Recorder(.list())
        view.allowsAnimation = seed % 2 == 0
        view.engine.changeSelection(.setMode(.multiple))
        let tree = Tree(collectionView: view, roots: children(of: 0)) { children(of: $0.id) }
        tree.errorHandler = { Issue.record($0) }
        tree.canSelectHandler = { $0.id % 5 != 0 }
        tree.expansionHandler = { if $1 { expanded.insert($0.id) } else { expanded.remove($0.id) } }
        func selection() -> Set<Int> {
            Set(view.engine.selectedIndexPaths.map { tree.item(at: $0)!.id })
        }
        for step in 0..<120 {
            let id = random.int(1..<41)
            switch random.int(0..<7) {
            case 0, 1:
                expanded.insert(id)
                tree.expand(id)
            case 2:
                expanded.remove(id)
                tree.collapse(id)
            case 3:
                parents[id] = random.int(0..<id)
                versions[random.int(1..<41), default: 0] += 1
                tree.apply(children(of: 0))
            default:
                let key = NavigationKey.allCases.randomElement(using: &random)!
                view.keys.move(key, keys: random.chance(0.4) ? .shift : [])
                selected = selection()
            }
            let expected = rows()
            selected.formIntersection(expected.map(\.item.id))
            try #require(
                selection() == selected && !selected.contains { $0 % 5 == 0 }, "step \(step)")
            try #require(tree.numberOfItems(in: 0) == expected.count, "step \(step)")
            for slot in view.engine.shown {
                let (item, depth) = expected[try #require(slot.address?.position).item]
                let isExpanded = children(of: item.id).isEmpty ? nil : expanded.contains(item.id)
                try #require((slot.cell as? ItemCell)?.item == item, "step \(step)")
                try #require(slot.treeRow?.depth == depth, "step \(step)")
                try #require(slot.treeRow?.isExpanded == isExpanded, "step \(step)")
            }
        }
    }
}

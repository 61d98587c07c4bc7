import DataSources
import Testing

@MainActor
struct InteractionTests {
    /// Three columns.
    let grid = Recorder(.grid(itemWidth: 90, itemHeight: 40), height: 400)
    let list = Recorder()

    @Test func onlyAPlainClickOrEnterActivates() {
        var activated: [Int] = []
        list.show(items(0..<9)).collectionItemSelectionHandler = { activated.append($0.item) }
        list.engine.changeSelection(.setMode(.multiple))
        list.click(1)
        list.click(3, .shift)
        list.click(6, .control)
        list.click(2, .control)
        #expect(list.highlighted == [1, 3, 6])
        list.keys.move(.down, keys: .control)
        list.keys.move(.down, keys: .control)
        list.keys.chooseCursor(keys: .control)
        #expect(list.highlighted == [1, 3, 4, 6])
        list.keys.move(.down, keys: .shift)
        #expect(list.highlighted == [4, 5] && activated == [1])
        list.keys.activate()
        list.pointer.press(at: list.centre(0))
        list.pointer.release(at: list.centre(7))
        #expect(activated == [1, 5])
    }

    @Test(arguments: [(SelectionMode.none, 0), (.single, 1), (.multiple, 500)])
    func theModeLimitsTheSelection(mode: SelectionMode, count: Int) {
        list.show(items(0..<500))
        list.engine.changeSelection(.setMode(mode))
        list.click(1)
        list.click(4, .shift)
        list.engine.changeSelection(.selectAll)
        #expect(list.engine.selectedIndexPaths.count == count && list.engine.cursor == path(4))
    }

    @Test func arrowsCrossSectionsAndKeepTheirColumn() {
        let source = grid.show(titled: [items(0..<4), [], items(10..<16)])
        grid.click(2)
        let visited = [
            NavigationKey.down, .down, .down, .down, .up, .up, .up, .right, .right, .left, .end,
            .home,
        ]
        .map { key in
            grid.keys.move(key)
            return source.item(at: grid.engine.cursor!)!.id
        }
        #expect(visited == [3, 12, 15, 15, 12, 3, 2, 3, 10, 3, 15, 0])
    }

    @Test func aPageKeyMovesAScreenAndKeepsTheCursorsPlace() {
        list.show(items(0..<100))
        list.click(2)
        list.keys.move(.pageDown)
        #expect(list.highlighted == [11] && list.top(11) == 40)
        list.keys.move(.pageUp)
        list.keys.move(.pageUp)
        #expect(list.highlighted == [0] && list.engine.offset == 0)
        #expect(!list.keys.move(.left))
    }

    @Test func typingFindsTheNextMatch() {
        let names = ["Ant", "bee", "Bat", "Bat cave", "Cow"]
        list.show(items(names.indices))
        list.keys.typeAheadText = { names[$0.item] }
        let found = zip("bbbat cz", [5000, 5100, 9000, 9100, 9200, 9300, 9400, 20000]).map {
            list.keys.type($0, time: $1)
            return list.engine.cursor?.item
        }
        #expect(found == [1, 2, 3, 3, 3, 3, 3, 3])
        list.keys.type("a", time: 30000)
        #expect(list.highlighted == [0] && !list.keys.type(" ", time: 40000))
    }

    @Test func theRubberBandSelectsWhatItTouchesAndScrolls() {
        grid.show(items(0..<300))
        grid.engine.changeSelection(.setMode(.multiple))
        grid.pointer.press(at: Point(x: 150, y: 2))
        grid.pointer.drag(to: grid.centre(5))
        #expect(grid.highlighted == [1, 2, 4, 5] && grid.displayList.rubberBand != nil)
        grid.pointer.drag(to: Point(x: 150, y: 399))
        grid.pointer.tick(seconds: 1)
        #expect(grid.engine.offset == 975)
        #expect(grid.engine.selectedIndexPaths.map(\.item) == Array(stride(from: 1, to: 90, by: 3)))
        grid.pointer.release(at: Point(x: 150, y: 399))
        #expect(grid.displayList.rubberBand == nil && grid.engine.selectedIndexPaths.count == 30)
    }

    @Test func dropsLandBetweenRowsAndInEmptySections() {
        list.show(titled: [items(0..<3), [], items([3])])
        var moves: [[IndexPath]] = []
        list.engine.changeSelection(.setMode(.multiple))
        list.drags.moveItems = { moves.append($0 + [$1]) }
        list.drags.canMoveItems = { $1 != path(0, 2) }
        for (y, marker) in [(55, 49), (65, 69), (100, 119), (130, nil), (195, 169)] {
            list.engine.changeSelection(.select([path(0), path(2)]))
            list.pointer.press(at: list.centre(0))
            #expect(list.pointer.drag(to: Point(x: 9, y: y)))
            list.dragOver(Point(x: 9, y: y))
            #expect(list.displayList.dropMarker?.y == marker)
            list.drop(at: Point(x: 9, y: y))
        }
        #expect(
            moves == [path(1), path(2), path(0, 1), path(1, 2)].map { [path(0), path(2), $0] })
    }

    @Test func draggedTilesFollowAnUpdate() {
        let source = grid.show(items(0..<9))
        var move: [IndexPath] = []
        grid.drags.moveItems = { move = $0 + [$1] }
        grid.pointer.press(at: grid.centre(4))
        grid.pointer.drag(to: grid.centre(0))
        source.apply(items(2..<9))
        grid.drop(at: Point(x: grid.centre(6).x + 20, y: grid.centre(6).y))
        #expect(move == [path(2), path(5)])
    }

    @Test func aHeaderDragsItsSection() {
        list.show(titled: [items([0]), items([1]), items([2])])
        var move: [Int] = []
        list.drags.moveSection = { move = [$0, $1] }
        list.pointer.press(at: Point(x: 5, y: 5))
        list.pointer.drag(to: Point(x: 5, y: 95))
        list.drop(at: Point(x: 5, y: 95))
        #expect(move == [0, 2])
    }

    @Test func aContextMenuKeepsASelectionThatHoldsItsItem() {
        list.show(items(0..<9))
        list.engine.changeSelection(.setMode(.multiple))
        list.engine.changeSelection(.select([path(1), path(2)]))
        #expect(
            list.pointer.prepareContextMenu(at: list.centre(2)) == path(2)
                && list.highlighted == [1, 2])
        #expect(
            list.pointer.prepareContextMenu(at: list.centre(5)) == path(5)
                && list.highlighted == [5])
    }
}

import DataSources
import Testing

/// Tiles of 94 pixels with gaps of 6, in a view 300 wide: each is 100 on from the last.
@MainActor
struct CarouselTests {
    let view = Recorder(.carousel(itemWidth: 94, itemHeight: 50))

    func shelves(_ count: Int = 20) -> [[Item]] {
        (0..<count).map { items($0 * 100..<$0 * 100 + 30) }
    }
    func left(_ id: Int) -> Int? { view.slot(id)?.frame?.x }

    @Test func aMillionItemsMakeOnlyTheCellsInView() {
        view.show(items(0..<1_000_000))
        #expect(view.ids == [0, 1, 2] && view.displayList.contentExtent == 62)
        for _ in 0..<200 { view.pointer.slide(at: Point(x: 9, y: 30), by: 37) }
        #expect(view.ids == [74, 75, 76] && left(74) == 6 && view.made == 4)
        view.keys.move(.end)
        #expect(view.highlighted == [999_999] && left(999_999) == 200)
        view.keys.move(.home)
        #expect(view.highlighted == [0] && left(0) == 6)
    }

    @Test func eachKeepsItsPositionOutOfViewAndThroughUpdatesAndResizing() {
        var sections = titled(shelves())
        let source = view.show(titled: shelves())
        #expect(view.pointer.slide(at: view.centre(101), by: 450))
        #expect(!view.pointer.slide(at: Point(x: 9, y: 9), by: 450))
        #expect(left(0) == 6 && left(105) == 56)
        view.engine.scroll(toOffset: 1500)
        sections[1].items.insert(contentsOf: items(5000..<5003), at: 0)
        sections[0].items.insert(Item(id: 6000), at: 0)
        sections.swapAt(0, 1)
        source.apply(sections)
        view.engine.scroll(toOffset: 0)
        #expect(left(105) == 56 && left(6000) == 6)
        sections[0].items.removeAll { $0.id == 104 }
        source.apply(sections)
        view.engine.resize(width: 500, height: 200)
        #expect(left(105) == 56)
        sections[0].items = items(100..<103)
        source.apply(sections)
        #expect(left(100) == 6)
    }

    @Test func arrowsSlideAndUpAndDownKeepTheirX() {
        view.show(titled: shelves())
        view.pointer.slide(at: view.centre(101), by: 1000)
        view.click(1)
        view.keys.move(.down)
        #expect(view.highlighted == [111])
        view.keys.move(.down)
        #expect(view.highlighted == [201])
        for _ in 0..<4 { view.keys.move(.right) }
        #expect(view.highlighted == [205] && left(205) == 200)
        view.keys.move(.up)
        #expect(view.highlighted == [112])
    }

    @Test(arguments: [(ScrollPosition.start, 6), (.center, 103), (.end, 200), (.nearest, 200)])
    func scrollingToAnItemSlidesToIt(position: ScrollPosition, x: Int) {
        view.show(titled: shelves())
        view.engine.scroll(to: .item(Position(9, 12)), at: position)
        #expect(left(912) == x)
    }

    @Test func aViewWithNoSizeYetGoesToTheItemLater() {
        let hidden = Recorder(view.engine.layout, width: 0, height: 0)
        hidden.show(titled: shelves())
        hidden.engine.scroll(to: .item(Position(9, 12)), at: .nearest)
        hidden.engine.resize(width: 300, height: 200)
        #expect(hidden.slot(912)?.frame?.x == 6)
    }

    @Test(arguments: [false, true]) func itsArrowsTurnAPageAndChooseNothing(isRightToLeft: Bool)
        throws
    {
        view.engine.resize(width: 300, height: 200, isRightToLeft: isRightToLeft)
        view.show(items(0..<6))
        view.pointer.hover(at: view.centre(1))
        let onwards = try #require(view.displayList.slideButtons.first)
        #expect(view.displayList.slideButtons.count == 1)
        #expect(
            onwards.quarterTurns == (isRightToLeft ? 3 : 1)
                && (onwards.frame.x < 150) == isRightToLeft)
        let point = Point(x: onwards.frame.x + 9, y: onwards.frame.y + 9)
        for _ in 0..<3 {
            view.pointer.press(at: point)
            view.pointer.release(at: point)
        }
        #expect(view.ids == [3, 4, 5] && view.highlighted == [])
        #expect(view.displayList.slideButtons.map(\.quarterTurns) == [isRightToLeft ? 1 : 3])
        let beside = Point(x: point.x + 2, y: point.y)
        for (time, chosen) in [(900, []), (1800, []), (2900, [5])] {
            view.pointer.press(at: beside, time: time)
            view.pointer.release(at: beside)
            #expect(view.highlighted == chosen)
        }
    }

    @Test func aShelfWithNoIDKeepsItsPositionByItsItems() {
        var all = shelves(3)
        let source = view.show([])
        source.apply(all)
        view.pointer.slide(at: view.centre(1), by: 450)
        all.insert(items(900..<930), at: 0)
        all[1].removeFirst()
        source.apply(all)
        #expect(left(900) == 6 && left(5) == 56 && left(100) == 6)
        // Those in view go to another shelf, which stays where it is.
        all[2] += all[1][3..<7]
        all[1].removeSubrange(3..<7)
        source.apply(all)
        #expect(left(100) == 6 && left(1) == nil)
    }

    @Test func theRubberBandTakesWhatIsInView() {
        view.show(titled: shelves())
        view.engine.changeSelection(.setMode(.multiple))
        view.pointer.slide(at: view.centre(1), by: 500)
        view.pointer.press(at: Point(x: 103, y: 40))
        view.pointer.drag(to: Point(x: 290, y: 140))
        #expect(view.highlighted == [6, 7, 101, 102])
    }

    @Test func aDragSlidesItFromItsEnd() {
        var destinations: [IndexPath] = []
        view.show(items(0..<30))
        view.drags.moveItems = { destinations.append($1) }
        view.grab(0)
        view.dragOver(Point(x: 280, y: 45))
        view.pointer.tick(seconds: 2)
        view.drop(at: Point(x: 180, y: 45))
        #expect(view.ids == [10, 11, 12] && destinations == [path(12)])
    }

    @Test func theNextScreenfulIsPrefetched() {
        var announced: [Int] = []
        view.engine.prefetcher.start = { announced += $0.map(\.item) }
        view.show(items(0..<30))
        #expect(announced == [3, 4, 5] && view.engine.upcomingIndexPaths.map(\.item) == announced)
    }
}

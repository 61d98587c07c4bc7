import DataSources
import TestSupport
import Testing

@MainActor
struct UpdateTests {
    let view = Recorder()

    @Test func aRepeatedIDIsReportedWithItsPositions() {
        let source = view.show([])
        var errors: [DataSourceError] = []
        source.errorHandler = { errors.append($0) }
        for ids in [[1, 2, 1], [1, 1], [2], [2, 3], [2, 3, 2]] {
            source.apply(items(ids))
            #expect(view.ids == ids)
        }
        source.apply([items([7]), items([8, 7])])
        #expect(view.ids == [7, 8, 7])
        #expect(
            errors.map(\.indexPaths) == [
                [path(0), path(2)], [path(0), path(1)], [path(0), path(2)], [path(0), path(1, 1)],
            ])
        #expect(
            errors[3].description
                == "The id 7 stands more than once: at section 0 item 0, section 1 item 1.")
        source.apply(titled([items([1])]) + titled([items([2])]))
        #expect(
            errors.last?.description == "The section id 0 stands more than once: at sections 0, 1.")
    }

    @Test(arguments: [false, true]) func emptyToThreeSectionsToEmpty(isShown: Bool) {
        let view = Recorder(width: isShown ? 300 : 0, height: isShown ? 200 : 0)
        let source = view.show(titled: [])
        source.apply(titled([items([1]), [], items([2])]))
        #expect(view.titles == (isShown ? ["S0", "S1", "S2"] : []))
        source.apply(titled([]))
        view.engine.resize(width: 300, height: 200)
        #expect(view.displayList.isEmpty && view.engine.shown.isEmpty)
        source.apply(titled([items([1]), [], items([2])]))
        #expect(view.ids == [1, 2])
    }

    @Test func onlyChangedVisibleCellsAreConfigured() {
        var model = items(0..<100)
        let source = view.show(model)
        view.configured = []
        model[2].version = 1
        model[50].version = 1
        model.insert(Item(id: model.remove(at: 5).id, version: 1), at: 0)
        model.swapAt(7, 8)
        source.apply(model)
        #expect(view.configured.sorted() == [2, 5])
        view.engine.scroll(to: .item(Position(0, 50)), at: .start)
        #expect((view.slot(50)?.cell as? ItemCell)?.item?.version == 1)
        view.configured = []
        source.updateItem(at: path(51), value: Item(id: 51, version: 4))
        source.updateItem(at: path(3), value: Item(id: 2, version: 4))
        source.updateItem(at: path(100), value: Item(id: -1))
        #expect(view.configured == [51])
    }

    @Test(arguments: [[505], [500], [3, 4, 499], Array(490..<503)])
    func deletingAtRow500LeavesTheRestInPlace(removed: [Int]) {
        let view = Recorder(.list())
        let model = (0..<1000).map { Item(id: $0, height: 15 + $0 % 13) }
        let source = view.show(model)
        view.engine.setAnchor(ScrollAnchor(indexPath: path(500)))
        view.engine.changeSelection(.select([path(505)]))
        let before = [view.top(503), view.top(504)]
        source.apply(model.filter { !removed.contains($0.id) })
        #expect([view.top(503), view.top(504)] == before)
        #expect(view.engine.cursor.flatMap(source.item)?.id == (removed == [505] ? 506 : 505))
    }

    @Test func theTopRowSentAwayDoesNotTakeTheViewWithIt() {
        let source = view.show(items(0..<1000))
        view.engine.setAnchor(ScrollAnchor(indexPath: path(500)))
        source.apply(items(0..<1000).filter { $0.id != 500 } + items([500]))
        #expect(view.top(501) == 20)
    }

    @Test(arguments: [30, 0]) func deletingTheSectionsInViewShowsTheNext(count: Int) {
        let sections = titled((0..<100).map { items($0 * 30..<$0 * 30 + count) })
        let source = view.show(titled: [])
        source.apply(sections)
        view.engine.scroll(to: .header(50), at: .start)
        source.apply(sections.filter { !(50..<60).contains($0.id) })
        #expect(view.titles.first == "S60" && view.engine.shown[0].frame?.y == 0)
    }

    @Test func updatingAnItemAsksNothingOfOtherSections() {
        let source = view.show(titled: (0..<500).map { items([$0]) })
        var (asked, errors) = (0, 0)
        source.setHeader(
            TitleCell.self,
            where: { _ in
                asked += 1
                return true
            })
        source.errorHandler = { _ in errors += 1 }
        asked = 0
        source.updateItem(at: path(0), value: Item(id: 1))
        #expect(asked == 0 && view.ids.prefix(2) == [1, 1])
        source.apply(titled((0..<500).map { items([max(1, $0)]) }))
        #expect(errors == 1)
    }

    @Test func aViewAtTheTopStaysThere() {
        view.show(items(0..<50)).apply(items(-5..<50))
        #expect(view.top(-5) == 0)
    }

    @Test func theCursorWaitsOutOfView() {
        let source = view.show(items(0..<1000))
        view.click(3)
        view.engine.scroll(to: .item(Position(0, 800)), at: .start)
        source.apply(items(0..<1000).filter { $0.id != 1 })
        #expect(view.top(800) == 0)
        view.keys.move(.down)
        #expect(view.highlighted == [4])
    }

    @Test func theSelectionFollowsThroughAShuffle() {
        var random = SeededGenerator(seed: 1)
        let source = view.show(items(0..<300))
        var (changes, activations) = (0, 0)
        view.engine.changeSelection(.setMode(.multiple))
        for id in [1, 3, 5] { view.click(id, .control) }
        view.engine.selectionHandler = { _ in changes += 1 }
        source.collectionItemSelectionHandler = { _ in activations += 1 }
        view.engine.setAnchor(ScrollAnchor(indexPath: path(150)))
        #expect(view.highlighted.isEmpty)
        let shuffled = items(0..<300).shuffled(using: &random)
        source.apply(shuffled)
        #expect(changes == 0)
        source.apply(shuffled.filter { $0.id != 3 })
        var seen: Set<Int> = []
        for offset in stride(from: 0, to: 6000, by: 100) {
            view.engine.scroll(toOffset: offset)
            seen.formUnion(view.highlighted)
        }
        #expect(seen == [1, 5] && changes == 1 && activations == 0)
    }

    @Test func updatesFromInsideConfigureWaitAndTheLastWins() {
        let source = view.show([])
        var seen: [Int] = []
        ItemCell.onConfigure = { item, _ in
            seen.append(item.id)
            guard item.id == 1 else { return }
            source.apply(items([8]))
            source.apply(items([9, 10]))
        }
        source.apply(items([1, 2]))
        #expect(view.ids == [9, 10] && seen == [1, 2, 9, 10])
    }

    @Test func aKeyFromInsideConfigureActsOnTheContentThatItWaitedFor() {
        let source = view.show([])
        ItemCell.onConfigure = { [view] item, _ in
            guard item.id == 1 else { return }
            source.apply(items([8, 9]))
            view.keys.move(.end)
        }
        source.apply(items(1..<6))
        #expect(view.ids == [8, 9] && view.highlighted == [9])
    }

    @Test func aConfigureThatAlwaysUpdatesItsItemComesBack() {
        let source = view.show([])
        ItemCell.onConfigure = { source.updateItem(at: $1, value: $0) }
        source.apply(items([1]))
        #expect(view.ids == [1])
    }

    @Test func handlersMayUpdate() {
        let source = view.show(items(0..<5))
        var activated: [Int] = []
        view.engine.selectionHandler = {
            if !$0.isEmpty { source.apply(items((0..<5).reversed())) }
        }
        source.collectionItemSelectionHandler = {
            activated.append(source.item(at: $0)!.id)
            source.apply(items([7]))
            source.apply(items([8]))
        }
        let point = view.centre(2)
        view.pointer.press(at: point)
        view.pointer.release(at: point)
        #expect(activated == [2] && view.ids == [8])
    }

    @Test func aCellBeingEditedIsKeptAndNotConfigured() throws {
        var model = items(0..<500)
        let source = view.show(model)
        let slot = try #require(view.slot(2))
        view.focus = (slot, true)
        view.engine.scroll(toOffset: 5000)
        model[2].version = 1
        source.apply(model.reversed())
        #expect(
            slot.address == .item(Position(0, 497)) && (slot.cell as? ItemCell)?.item == Item(id: 2)
        )
        view.focus = (slot, false)
        view.engine.scroll(to: .item(Position(0, 497)), at: .center)
        #expect(view.slot(2) === slot && (slot.cell as? ItemCell)?.item == model[2])
    }

    @Test func changesOnScreenSlideAndFade() throws {
        view.allowsAnimation = true
        let source = view.show(items(0..<4))
        let (moving, leaving) = (try #require(view.slot(2)), try #require(view.slot(1)))
        source.apply(items([0, 2, 3, 9]))
        let look = { (slot: Slot?) in view.displayList.entries.first { $0.slot === slot } }
        #expect(
            look(moving)?.frame?.y == 40 && look(leaving)?.opacity == 1
                && look(view.slot(9))?.opacity == 0)
        view.engine.animate(to: 0.5)
        #expect(look(moving)?.frame?.y == 30 && look(leaving)?.opacity == 0.5)
        view.engine.animate(to: 1)
        #expect(
            look(moving)?.frame?.y == 20 && look(leaving) == nil && !view.displayList.isAnimating)
        view.allowsAnimation = false
        source.apply(items([2]))
        #expect(look(moving)?.frame?.y == 0 && !view.displayList.isAnimating)
    }

    @Test func renamingMovingAndEmptyingASectionAreChanges() {
        var sections = titled([items([1]), items([2])])
        let source = view.show(titled: [items([1]), items([2])])
        view.configured = []
        sections.swapAt(0, 1)
        sections[0].header = "Renamed"
        sections[1].items = []
        source.apply(sections)
        #expect(view.titles == ["Renamed", "S0"] && view.ids == [2] && view.configured.isEmpty)
    }
}

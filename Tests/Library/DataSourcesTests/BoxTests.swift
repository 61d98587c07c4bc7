import DataSources
import Testing

/// A cell that changes its box is restyled, and loses the focus.
@MainActor
struct BoxTests {
    @Test(arguments: [7, -7]) func scrollingThroughSectionsLeavesCellsInTheirBoxes(step: Int) {
        let view = Recorder(height: 500)
        view.show(titled: (0..<60).map { items($0 * 10..<$0 * 10 + 10) })
        view.engine.scroll(toOffset: 6000)
        var boxes: [ObjectIdentifier: Int] = [:]
        var moves = 0
        for frame in 0..<600 {
            view.engine.scroll(toOffset: view.engine.offset + step)
            for slot in view.engine.shown {
                guard let box = slot.box else { continue }
                let old = boxes.updateValue(box, forKey: ObjectIdentifier(slot))
                if frame > 200, old != box { moves += 1 }
            }
        }
        #expect(moves == 0)
        #expect(view.made <= view.engine.shown.count * 2)
    }

    @Test func theFocusedCellTakesItsBoxToAnotherSection() throws {
        let view = Recorder(height: 500)
        let source = view.show(titled: [items(0..<4), items(4..<8)])
        let focused = try #require(view.slot(1))
        let box = focused.box
        view.focus = (focused, true)
        source.apply(titled([items([0, 2, 3]), items([4, 5, 1, 6, 7])]))
        #expect(view.slot(1) === focused && focused.box == box)
        #expect(view.slot(4)?.box == box && view.slot(0)?.box != box)
    }

    @Test func anInsertedSectionMovesNoOtherCell() {
        let view = Recorder(height: 500)
        let source = view.show(titled: [items(0..<4), items(4..<8)])
        let before = (0..<8).map { view.slot($0)?.box }
        source.apply(titled([items(20..<23), items(0..<4), items(4..<8)]))
        #expect((0..<8).map { view.slot($0)?.box } == before)
    }
}

import TestSupport
import Testing

@testable import DataSources

/// Random edits, scrolls, resizes and keys, against plain arrays.
@MainActor
struct ModelTests {
    typealias Sections = [CollectionSection<Int, String, Item>]

    static func edit(_ model: inout Sections, _ random: inout SeededGenerator, _ nextID: inout Int)
    {
        nextID += 50
        guard !model.isEmpty, !random.chance(0.12) else {
            let new = (0..<random.int(0..<40)).map {
                Item(id: nextID + $0, height: random.int(10..<90))
            }
            return model.insert(
                CollectionSection(id: nextID, header: "S\(nextID)", items: new),
                at: random.int(0..<model.count + 1))
        }
        let (one, other) = (random.int(model.indices), random.int(model.indices))
        let index = random.int(0..<max(1, model[one].items.count))
        switch random.int(0..<10) {
        case 0: model.remove(at: one)
        case 1: model.swapAt(one, other)
        case 2: model[one].header += "'"
        case 3: model[one].items.shuffle(using: &random)
        case 4: model[one].items.insert(Item(id: nextID), at: index)
        case _ where model[one].items.isEmpty: break
        case 5: model[one].items.remove(at: index)
        case 6: model[one].items[index].version += 1
        case 7: model[one].items[index].height = random.int(10..<400)
        default:
            let item = model[one].items.remove(at: index)
            model[other].items.insert(item, at: random.int(0..<model[other].items.count + 1))
        }
    }

    static func layout(_ random: inout SeededGenerator) -> CollectionLayout {
        var layout: CollectionLayout = [
            .list(), .list(), .list(rowHeight: 25),
            .grid(itemWidth: random.int(40..<120), itemHeight: 50),
            .flow(), .justified(rowHeight: random.int(20..<90)), .columns(random.int(1..<5)),
            .carousel(itemWidth: random.int(20..<150), itemHeight: 60),
        ][random.int(0..<8)]
        layout.lineSpacing = random.int(0..<2) * 4
        layout.insets = Insets(all: random.int(0..<2) * 5)
        layout.stickyHeaders = random.chance(0.4)
        layout.axis = random.chance(0.2) ? .horizontal : .vertical
        return layout
    }

    @Test(arguments: 0..<40) func everyCellShowsItsItem(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let view = Recorder(Self.layout(&random))
        let source = view.show(titled: [])
        var (model, nextID, selected): (Sections, Int, Set<Int>) = ([], 0, [])
        source.itemSizeHandler = { [weak view] item, _ in
            // Lists and columns measure their cells.
            guard case .packed = view?.engine.layout.kind else { return nil }
            return item.size
        }
        source.errorHandler = { Issue.record($0) }
        view.allowsAnimation = seed % 2 == 0
        view.engine.changeSelection(.setMode(.multiple))
        let id: (IndexPath) -> Int = { model[$0.section].items[$0.item].id }
        for step in 0..<150 {
            switch random.int(0..<11) {
            case 10:
                let point = Point(x: random.int(0..<100), y: random.int(0..<100))
                view.pointer.slide(at: point, by: random.int(-200..<600))
            case 0: view.engine.scroll(toOffset: random.int(0..<view.displayList.contentExtent + 1))
            case 1: view.engine.scroll(toOffset: view.engine.offset + random.int(-90..<90))
            case 2:
                view.engine.resize(
                    width: random.int(100..<500), height: random.int(100..<400),
                    isRightToLeft: random.chance(0.3))
            case 3: view.engine.setLayout(Self.layout(&random))
            case 4:
                let key = NavigationKey.allCases.randomElement(using: &random)!
                if view.keys.move(key, keys: random.chance(0.5) ? .shift : []), key != .home,
                    key != .end
                {
                    let cursor = try #require(view.engine.cursor)
                    #expect(
                        view.ids.contains(id(cursor)),
                        "step \(step): \(key) left the cursor out of view")
                }
                selected = Set(view.engine.selectedIndexPaths.map(id))
            default:
                let cursor = view.engine.cursor.map(id)
                let wasAtTop = view.engine.offset == 0
                for _ in 0..<random.int(1..<4) { Self.edit(&model, &random, &nextID) }
                source.apply(model)
                let alive = Set(model.flatMap { $0.items.map(\.id) })
                selected.formIntersection(alive)
                if let cursor, alive.contains(cursor) {
                    #expect(view.engine.cursor.map(id) == cursor)
                }
                if wasAtTop { #expect(view.engine.offset == 0) }
            }
            try #require(Set(view.engine.selectedIndexPaths.map(id)) == selected, "step \(step)")
            try check(view, model, selected, step: step)
        }
    }

    /// A carousel in view shows just the items that reach into the view, and leaves no more room at
    /// an end than its inset. Returns the others.
    func checkCarousels(_ view: Recorder, _ model: Sections, step: Int) throws -> Set<CellAddress> {
        let viewport = view.displayList.viewport
        let inset = view.engine.layout.insets.top
        var slidOut: Set<CellAddress> = []
        for section in Set(view.engine.shown.compactMap { $0.address?.position?.section }) {
            let sides = try model[section].items.indices.map { item in
                let frame = try #require(view.engine.layoutStatus.frame(of: path(item, section)))
                let x = viewport.isRightToLeft ? viewport.width - frame.x - frame.width : frame.x
                return viewport.isVertical ? x..<x + frame.width : frame.y..<frame.y + frame.height
            }
            for (item, side) in sides.enumerated() {
                let address = CellAddress.item(Position(section, item))
                let isInView = side.overlaps(0..<viewport.breadth)
                try #require(
                    (view.engine.slot(at: address)?.frame != nil) == isInView, "step \(step)")
                if !isInView { slidOut.insert(address) }
            }
            let (start, end) = (sides[0].lowerBound, sides[sides.count - 1].upperBound)
            try #require(start == inset || (start < inset && end >= viewport.breadth - inset))
        }
        return slidOut
    }

    func check(_ view: Recorder, _ model: Sections, _ selected: Set<Int>, step: Int) throws {
        var all: [CellAddress] = model.enumerated().flatMap { section, value in
            [.header(section)] + value.items.indices.map { .item(Position(section, $0)) }
        }
        for slot in view.engine.shown {
            let address = try #require(slot.address)
            if let position = address.position {
                let item = model[position.section].items[position.item]
                try #require((slot.cell as? ItemCell)?.item == item, "step \(step)")
                try #require(slot.isSelected == selected.contains(item.id), "step \(step)")
            } else {
                try #require(
                    (slot.cell as? TitleCell)?.title == model[address.section].header,
                    "step \(step)")
            }
        }
        // What was kept through all the changes is what a new view would work out.
        if case .packed = view.engine.layout.kind {
            let viewport = view.displayList.viewport
            let fresh = Recorder(view.engine.layout, width: viewport.width, height: viewport.height)
            fresh.engine.resize(
                width: viewport.width, height: viewport.height,
                isRightToLeft: viewport.isRightToLeft)
            let source = fresh.show(titled: [])
            source.itemSizeHandler = { item, _ in item.size }
            source.apply(model)
            fresh.engine.scroll(toOffset: view.engine.offset)
            try #require(fresh.frames == view.frames, "step \(step)")
        }
        if case .carousel = view.engine.layout.kind {
            let slidOut = try checkCarousels(view, model, step: step)
            all.removeAll(where: slidOut.contains)
        }
        // Each section's items stand in one box, which is theirs alone.
        let cells = view.engine.shown.filter { $0.address?.position != nil }
        let tenancies = Set(cells.map { [$0.address?.section, $0.box] })
        try #require(cells.allSatisfy { $0.box != nil }, "step \(step)")
        try #require(tenancies.count == Set(cells.map(\.box)).count, "step \(step)")
        try #require(tenancies.count == Set(cells.map(\.address?.section)).count, "step \(step)")
        // What is shown is an unbroken run of the content, that leaves no hole in the viewport.
        let viewport = view.displayList.viewport
        let run = view.engine.shown.filter { !$0.isStuck }
        guard let start = run.first.flatMap({ all.firstIndex(of: $0.address!) }) else {
            return try #require(all.isEmpty, "step \(step)")
        }
        try #require(run.map(\.address!) == Array(all[start...].prefix(run.count)), "step \(step)")
        let along = { (frame: Rect) in
            let across = viewport.isRightToLeft ? viewport.width - frame.maxX : frame.x
            return viewport.isVertical ? (frame.y, frame.height) : (across, frame.width)
        }
        let stuck = view.engine.shown.first(where: \.isStuck).map { along($0.frame!) }
        var (reached, lineStart) = (stuck.map(+) ?? 0, Int.min)
        for (begin, extent) in run.map({ along($0.frame!) }) {
            try #require(begin <= reached + 10 && begin < viewport.extent, "step \(step)")
            try #require(
                lineStart == .min || begin == lineStart || begin >= reached, "step \(step)")
            (reached, lineStart) = (max(begin == lineStart ? reached : .min, begin + extent), begin)
        }
        let isAllShown = start + run.count == all.count && view.engine.offset == 0
        try #require(isAllShown || reached >= viewport.extent - 10, "step \(step)")
    }
}

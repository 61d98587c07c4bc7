// The changes that are stated, and not found by a diff.
extension ContentChange {
    /// Some items of a section give way to others, and the rest stay as they are.
    static func splice(in section: Int, removed: Range<Int>, inserted: Int) -> ContentChange {
        ContentChange(
            item: { old in
                guard old.section == section else { return old }
                return index(old.item, removing: removed, inserting: inserted)
                    .map { Position(section, $0) }
            }, isItemChanged: { _, _ in false }, touchedItems: { $0 == section ? nil : [] })
    }

    static func move(from: Position, to: Position) -> ContentChange {
        ContentChange(
            item: { old in
                if old == from { return to }
                var new: Position = old
                if new.section == from.section, new.item > from.item { new.item -= 1 }
                if new.section == to.section, new.item >= to.item { new.item += 1 }
                return new
            }, isMoved: { $0 == from }, isItemChanged: { _, _ in false },
            touchedItems: { $0 == from.section || $0 == to.section ? nil : [] })
    }

    static func spliceSections(removed: Range<Int>, inserted: Int) -> ContentChange {
        renumberingSections { index($0, removing: removed, inserting: inserted) }
    }

    static func moveSection(from: Int, to: Int) -> ContentChange {
        var change: ContentChange = renumberingSections { old in
            let closed: Int = old > from ? old - 1 : old
            return old == from ? to : closed >= to ? closed + 1 : closed
        }
        change.isMoved = { $0.section == from }
        return change
    }

    /// One step after another.
    init(steps: [ContentChange]) {
        if steps.count == 1 {
            self = steps[0]
            return
        }
        let path: (CellAddress) -> [CellAddress] = { Self.path(of: $0, through: steps) }
        let end: (CellAddress) -> CellAddress? = { path($0).element(at: steps.count) }
        let isChanged: (CellAddress) -> Bool = { address in
            let stops: [CellAddress] = path(address)
            return stops.indices.dropLast().contains {
                steps[$0].isChanged(stops[$0], stops[$0 + 1])
            }
        }
        self.init(
            reach: steps.map(\.reach).max() ?? .items,
            section: { end(.header($0))?.section }, item: { end(.item($0))?.position },
            isMoved: { old in
                let start: CellAddress = old.item < 0 ? .header(old.section) : .item(old)
                return zip(steps, path(start)).contains { $0.isMoved(at: $1) }
            },
            isItemChanged: { old, _ in isChanged(.item(old)) },
            isSectionChanged: { old, _ in isChanged(.header(old)) },
            touchedItems: { old in
                let each: [[Int]?] = zip(steps, path(.header(old))).map {
                    $0.touchedItems($1.section)
                }
                return each.contains(nil) ? nil : each.flatMap { $0 ?? [] }
            })
    }

    /// Where something is at first and after each step, until it leaves.
    private static func path(of start: CellAddress, through steps: [ContentChange]) -> [CellAddress]
    {
        var stops: [CellAddress] = [start]
        for step in steps {
            guard let next: CellAddress = step.destination(of: stops[stops.count - 1]) else {
                break
            }
            stops.append(next)
        }
        return stops
    }

    private static func renumberingSections(_ section: @escaping (Int) -> Int?) -> ContentChange {
        ContentChange(
            section: section, item: { old in section(old.section).map { Position($0, old.item) } },
            isItemChanged: { _, _ in false }, touchedItems: { _ in [] })
    }

    private static func index(_ old: Int, removing: Range<Int>, inserting: Int) -> Int? {
        if old < removing.lowerBound { return old }
        return removing.contains(old) ? nil : old + inserting - removing.count
    }
}

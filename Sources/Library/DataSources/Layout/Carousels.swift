/// The carousels of some content, each with how far it has slid.
struct Carousels {
    private var rows: [Int: CarouselRow] = [:]
    /// The sections that are not at their start.
    private var slid: Set<Int> = []

    /// The items that hold the positions through an update.
    var anchors: [Position] {
        slid.flatMap { section in
            (rows[section]?.visibleItems ?? 0..<0).map { Position(section, $0) }
        }
    }

    subscript(section: Int) -> CarouselRow? {
        get { rows[section] }
        set {
            rows[section] = newValue
            if newValue?.shift ?? 0 > 0 { slid.insert(section) } else { slid.remove(section) }
        }
    }

    /// Slides each so that the first item that was in view, and has stayed among its neighbours,
    /// is where it was. One that was at its start stays there.
    mutating func keepPositions(of old: Carousels, through change: ContentChange) {
        for oldSection in old.slid {
            guard let before: CarouselRow = old[oldSection],
                let section: Int = change.section(oldSection), var row: CarouselRow = rows[section]
            else { continue }
            row.slide(to: before.shift)
            for item in before.visibleItems {
                let position = Position(oldSection, item)
                guard let new: Position = change.item(position), new.section == section,
                    !change.isMoved(position)
                else { continue }
                row.put(new.item, atDistance: before.distance(of: item))
                break
            }
            self[section] = row
        }
    }
}

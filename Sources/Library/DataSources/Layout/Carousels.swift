/// The carousels of some content, each with how far it has slid.
struct Carousels {
    private var rows: [Int: CarouselRow] = [:]
    /// The sections that are not at their start.
    private var slid: Set<Int> = []

    /// The items that hold the positions through an update.
    var anchors: [Position] { slid.flatMap(landmarks) }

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
        // Sections without ids keep their numbers, so their items tell better where one went.
        var followed: [(from: Int, to: Int)] = []
        for from in old.slid.sorted() {
            let reached = Set(old.landmarks(in: from).compactMap { change.item($0)?.section })
            if reached.count == 1, let to: Int = reached.first {
                followed.append((from, to))
            } else if let to: Int = change.section(from) {
                keepPosition(of: old, from: from, to: to, through: change)
            }
        }
        for (from, to) in followed { keepPosition(of: old, from: from, to: to, through: change) }
    }

    private mutating func keepPosition(
        of old: Carousels, from: Int, to: Int, through change: ContentChange
    ) {
        guard let before: CarouselRow = old[from], var row: CarouselRow = rows[to] else { return }
        row.slide(to: before.shift)
        let haveAllMoved: Bool = change.section(from) != to
        for item in before.visibleItems {
            let position = Position(from, item)
            guard let new: Position = change.item(position), new.section == to,
                haveAllMoved || !change.isMoved(position)
            else { continue }
            row.put(new.item, atDistance: before.distance(of: item))
            break
        }
        self[to] = row
    }

    /// The items in view, and those at both ends.
    private func landmarks(in section: Int) -> [Position] {
        guard let row: CarouselRow = rows[section] else { return [] }
        return ([0, row.count - 1] + row.visibleItems).map { Position(section, $0) }
    }
}

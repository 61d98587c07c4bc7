/// How new content relates to old. Its questions are asked only of what is shown or selected.
@usableFromInline
package struct ContentChange {
    /// The most that a change touches, so that the engine can skip the rest.
    enum Reach {
        /// Only what some items show.
        case items
        /// Also counts, headers and layouts, but whatever is left keeps its position.
        case shape
        case positions
    }

    var reach: Reach = .positions
    /// The new number of an old section; nil if it left.
    var section: (Int) -> Int? = { $0 }
    /// The new position of an old item; nil if it left. The engine checks the bounds.
    var item: (Position) -> Position? = { $0 }
    /// Whether an old item left its neighbours.
    var isMoved: (Position) -> Bool = { _ in false }
    /// Whether the cell of an old item, now at the second position, must be configured again.
    var isItemChanged: (Position, Position) -> Bool = { _, _ in true }
    /// The same for the header and footer of an old section, now at the second number.
    var isSectionChanged: (Int, Int) -> Bool = { _, _ in true }

    /// Everything keeps its position and is configured again.
    @usableFromInline package static var reload: ContentChange { ContentChange(reach: .shape) }

    /// Everything keeps its position, and only `positions` are configured again.
    static func updating(_ positions: Set<Position>, reach: Reach = .items) -> ContentChange {
        ContentChange(
            reach: reach,
            isItemChanged: { old, _ in positions.contains(old) },
            isSectionChanged: { _, _ in false })
    }

    func destination(of place: Place) -> Place? {
        switch place {
        case .header(let old): section(old).map(Place.header)
        case .footer(let old): section(old).map(Place.footer)
        case .item(let old): item(old).map(Place.item)
        }
    }

    func isChanged(_ old: Place, _ new: Place) -> Bool {
        guard let from: Position = old.position, let to: Position = new.position else {
            return isSectionChanged(old.section, new.section)
        }
        return isItemChanged(from, to)
    }

    /// This change to a child, as its parent sees it. The child had the sections `old`, and now
    /// has `growth` more.
    func embedded(in old: Range<Int>, growth: Int) -> ContentChange {
        let first: Int = old.lowerBound
        let local: (Position) -> Position = { Position($0.section - first, $0.item) }
        let outside: (Int) -> Int = { $0 < first ? $0 : $0 + growth }
        let inside: (Int) -> Int? = { $0 < old.count + growth ? $0 + first : nil }
        return ContentChange(
            reach: growth == 0 ? reach : .positions,
            section: { old.contains($0) ? section($0 - first).flatMap(inside) : outside($0) },
            item: { position in
                guard old.contains(position.section) else {
                    return Position(outside(position.section), position.item)
                }
                guard let new: Position = item(local(position)) else { return nil }
                return inside(new.section).map { Position($0, new.item) }
            },
            isMoved: { old.contains($0.section) && isMoved(local($0)) },
            isItemChanged: { old.contains($0.section) && isItemChanged(local($0), local($1)) },
            isSectionChanged: { old.contains($0) && isSectionChanged($0 - first, $1 - first) })
    }
}

extension ContentChange {
    @usableFromInline
    init(
        _ diff: SectionedDiff, isItemChanged: @escaping (Position, Position) -> Bool,
        isSectionChanged: @escaping (Int, Int) -> Bool
    ) {
        self.init(
            section: diff.sections.newIndex, item: diff.destination, isMoved: diff.isMoved,
            isItemChanged: isItemChanged, isSectionChanged: isSectionChanged)
    }
}

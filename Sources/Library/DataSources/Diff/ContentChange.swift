/// How new content relates to old. Its questions are asked only of what is shown or selected.
@usableFromInline
package struct ContentChange {
    /// The most that a change touches, so that the engine can skip the rest.
    enum Reach: Comparable {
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
    /// For an old item that left, the new position of the one that stands for it, as a collapsed
    /// row does for its children; nil if none does.
    var heir: (Position) -> Position? = { _ in nil }
    /// Whether an old item left its neighbours.
    var isMoved: (Position) -> Bool = { _ in false }
    /// Whether the cell of an old item, now at the second position, must be configured again.
    var isItemChanged: (Position, Position) -> Bool = { _, _ in true }
    /// The same for the header and footer of an old section, now at the second number.
    var isSectionChanged: (Int, Int) -> Bool = { _, _ in true }
    /// The only items of an old section that may differ, if it has neither gained, lost nor
    /// moved any; nil if that is not known.
    var touchedItems: (Int) -> [Int]? = { _ in nil }
    /// Set if the change only adds sections, to the number that there were.
    var appendsAfter: Int?

    /// Everything keeps its position and is configured again.
    @usableFromInline package static var reload: ContentChange { ContentChange(reach: .shape) }

    /// Everything keeps its position, and only `positions` are configured again.
    static func updating(_ positions: Set<Position>, reach: Reach = .items) -> ContentChange {
        let bySection: [Int: [Position]] = Dictionary(grouping: positions, by: \.section)
        return ContentChange(
            reach: reach,
            isItemChanged: { old, _ in positions.contains(old) },
            isSectionChanged: { _, _ in false },
            touchedItems: { bySection[$0]?.map(\.item) ?? [] })
    }

    func destination(of address: CellAddress) -> CellAddress? {
        switch address {
        case .header(let old): section(old).map(CellAddress.header)
        case .footer(let old): section(old).map(CellAddress.footer)
        case .item(let old): item(old).map(CellAddress.item)
        }
    }

    func isChanged(_ old: CellAddress, _ new: CellAddress) -> Bool {
        guard let from: Position = old.position, let to: Position = new.position else {
            return isSectionChanged(old.section, new.section)
        }
        return isItemChanged(from, to)
    }

    func isMoved(at address: CellAddress) -> Bool {
        // A header or footer is asked about as the item before its section's first.
        isMoved(address.position ?? Position(address.section, -1))
    }
}

extension ContentChange {
    @usableFromInline
    init(
        _ diff: SectionedDiff, isItemChanged: @escaping (Position, Position) -> Bool,
        isSectionChanged: @escaping (Int, Int) -> Bool,
        hasSameItems: @escaping (Int, Int) -> Bool
    ) {
        self.init(
            section: diff.sections.newIndex, item: diff.destination, isMoved: diff.isMoved,
            isItemChanged: isItemChanged, isSectionChanged: isSectionChanged,
            touchedItems: { old in
                diff.sections.newIndex(of: old).flatMap { hasSameItems(old, $0) ? [] : nil }
            })
    }
}

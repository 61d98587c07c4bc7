/// Says what a cell shows: an item, or a section's header or footer.
package enum CellAddress: Hashable, Sendable {
    case header(Int)
    case item(Position)
    case footer(Int)

    package var section: Int {
        switch self {
        case .header(let section), .footer(let section): section
        case .item(let position): position.section
        }
    }

    var isOdd: Bool { position?.item.isMultiple(of: 2) == false }

    package var position: Position? {
        if case .item(let position) = self { position } else { nil }
    }
}

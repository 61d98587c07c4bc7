/// One header, one footer, one row of a list or one row of tiles.
struct Line {
    enum Kind: Int { case header, items, footer }

    let index: Int
    let section: Int
    let kind: Kind
    /// Empty for a header or footer. Of a carousel, only those in view.
    let items: Range<Int>
    var start: Int
    var extent: Int

    var end: Int { start + extent }

    var addresses: [CellAddress] {
        switch kind {
        case .header: [.header(section)]
        case .footer: [.footer(section)]
        case .items: items.map { .item(Position(section, $0)) }
        }
    }
}

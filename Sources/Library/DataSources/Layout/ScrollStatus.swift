/// How far a view is scrolled, and what it shows.
public struct ScrollStatus: Equatable, Sendable {
    /// The pixels scrolled from the start.
    public let offset: Int
    /// The offset at the very end. It is an estimate while some rows have not been measured.
    public let maxOffset: Int
    /// From the first item that is at least partly in view to the last; nil if none is.
    public let visibleRange: ClosedRange<IndexPath>?
}

/// Where an item lies, in pixels from the view's top left corner.
public struct ItemFrame: Equatable, Sendable {
    /// The distance of its left edge; negative if that is out of view to the left.
    public let x: Int
    /// The distance of its top edge; negative if that is above the view.
    public let y: Int
    /// Its width.
    public let width: Int
    /// Its height.
    public let height: Int
}

/// Answers a program's questions about the layout, as it was at one moment.
package struct LayoutStatus {
    let scroll: ScrollState

    /// Nil if there is no such item, or the view has no size yet.
    package func frame(of indexPath: IndexPath) -> ItemFrame? {
        let address = CellAddress.item(Position(indexPath))
        guard !scroll.viewport.isEmpty, scroll.geometry.contains(address) else { return nil }
        let rect: Rect = scroll.viewport.rect(
            scroll.geometry.span(of: address), offset: scroll.offset)
        return ItemFrame(x: rect.x, y: rect.y, width: rect.width, height: rect.height)
    }

    package func columnCount(in section: Int) -> Int? { scroll.geometry.columnCount(in: section) }
}

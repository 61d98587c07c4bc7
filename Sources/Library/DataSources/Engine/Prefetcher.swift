/// Says which items are about to come into view, and which no longer are.
@MainActor
package final class Prefetcher {
    package var start: (([IndexPath]) -> Void)?
    package var cancel: (([IndexPath]) -> Void)?
    private var announced: Set<Position> = []
    /// The first item in view at the last look.
    private var lastFirst: Position?
    private var isForward: Bool = true

    func relocate(by remap: Remap) {
        announced = Set(announced.compactMap(remap.position))
        lastFirst = lastFirst.flatMap(remap.position)
    }

    func reset() { (announced, lastFirst, isForward) = ([], nil, true) }

    /// Notes the direction of scrolling from the `first` item in view, and tells the handlers.
    func update(_ scroll: ScrollState, first: Position?) {
        if let lastFirst, let first, first != lastFirst { isForward = first > lastFirst }
        if scroll.offset == 0 { isForward = true }
        lastFirst = first
        guard start != nil || cancel != nil else { return }
        let ahead: [Position] = ahead(in: scroll)
        let new: [Position] = ahead.filter { !announced.contains($0) }
        let dropped: [Position] = announced.subtracting(ahead)
            .subtracting(Self.positions(scroll.visibleLines)).sorted()
        announced = Set(ahead)
        if !dropped.isEmpty { cancel?(dropped.map(\.indexPath)) }
        if !new.isEmpty { start?(new.map(\.indexPath)) }
    }

    /// One screen in the direction of the last scrolling, the nearest first; then the next
    /// screenful of each carousel in view.
    func ahead(in scroll: ScrollState) -> [Position] {
        guard !scroll.viewport.isEmpty else { return [] }
        let visible: [Line] = scroll.visibleLines
        let shown = Set(visible.map(\.index))
        let screen: Int = scroll.viewport.extent
        let from: Int = scroll.offset + (isForward ? screen : -screen)
        var ahead: [Position] = Self.positions(
            scroll.geometry.lines(in: from..<from + screen).filter { !shown.contains($0.index) })
        if !isForward { ahead.reverse() }
        for line in visible where line.kind == .items {
            let beside: Range<Int> = scroll.geometry.carousels[line.section]?.upcomingItems ?? 0..<0
            ahead += beside.map { Position(line.section, $0) }
        }
        return ahead
    }

    private static func positions(_ lines: [Line]) -> [Position] {
        lines.flatMap(\.addresses).compactMap(\.position)
    }
}

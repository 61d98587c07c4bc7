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

    /// Looks one screen ahead in the direction of the last scrolling.
    func update(_ scroll: ScrollState) {
        guard start != nil || cancel != nil, !scroll.viewport.isEmpty else { return }
        let visible: Set<Position> = Set(Self.positions(scroll.visibleLines))
        let first: Position? = visible.min()
        if let lastFirst, let first, first != lastFirst { isForward = first > lastFirst }
        if scroll.offset == 0 { isForward = true }
        lastFirst = first
        let screen: Int = scroll.viewport.extent
        let from: Int = scroll.offset + (isForward ? screen : -screen)
        var ahead: [Position] = Self.positions(scroll.geometry.lines(in: from..<from + screen))
            .filter { !visible.contains($0) }
        if !isForward { ahead.reverse() }
        let new: [Position] = ahead.filter { !announced.contains($0) }
        let dropped: [Position] = announced.subtracting(ahead).subtracting(visible).sorted()
        announced = Set(ahead)
        if !dropped.isEmpty { cancel?(dropped.map(\.indexPath)) }
        if !new.isEmpty { start?(new.map(\.indexPath)) }
    }

    private static func positions(_ lines: [Line]) -> [Position] {
        lines.flatMap(\.addresses).compactMap(\.position)
    }
}

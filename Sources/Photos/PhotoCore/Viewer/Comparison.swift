/// Two to four pictures side by side, of which the viewer's is the one that keys act on.
package struct Comparison {
    package static let counts: ClosedRange<Int> = 2...4

    /// Their indices in the grid's snapshot, from left to right.
    package private(set) var panes: [Int]
    /// Those that have yet to be brought in.
    private var upcoming: PhotoSelection
    private var snapshot: Snapshot

    /// Of a few selected pictures, it shows them all, and goes on with those after them. Of many, it
    /// shows the first four, and goes on with the rest. Nil with fewer than two pictures.
    init?(_ selected: RangeSet<Int>, in snapshot: Snapshot) {
        let walk = Walk(indices: selected)
        panes = walk.indices(atSteps: 0..<Self.counts.upperBound)
        guard let first: Int = panes.first, snapshot.count >= Self.counts.lowerBound else {
            return nil
        }
        if panes.count == 1 {
            panes = first + 1 < snapshot.count ? [first, first + 1] : [first - 1, first]
        }
        let rest = RangeSet((panes.last ?? 0) + 1..<snapshot.count)
        upcoming = PhotoSelection(
            indices: walk.count > panes.count ? selected.intersection(rest) : rest)
        self.snapshot = snapshot
    }

    package var tiles: [Tile] { panes.compactMap(snapshot.tile(at:)) }

    /// The one that a drop would bring in.
    package var next: Tile? { upcoming.first.flatMap(snapshot.tile(at:)) }

    package var upcomingCount: Int { upcoming.count }

    /// The next takes its place, if there is one.
    mutating func drop(pane: Int) {
        guard let next: Int = upcoming.first else {
            panes.remove(at: pane)
            return
        }
        upcoming.indices.remove(contentsOf: next..<next + 1)
        panes[pane] = next
    }

    /// Puts a picture into a pane, unless it is in one. The one that was there comes in again later.
    mutating func bringBack(_ index: Int, into pane: Int) {
        guard !panes.contains(index) else { return }
        upcoming.indices.remove(contentsOf: index..<index + 1)
        upcoming.indices.insert(contentsOf: panes[pane]..<panes[pane] + 1)
        panes[pane] = index
    }

    /// A picture that has gone is dropped.
    mutating func follow(into new: Snapshot) {
        let moved: [Int?] = panes.map { snapshot.follow($0, into: new) }
        upcoming.follow(from: snapshot, to: new)
        snapshot = new
        for pane in moved.indices.reversed() {
            if let index: Int = moved[pane] { panes[pane] = index } else { drop(pane: pane) }
        }
    }
}

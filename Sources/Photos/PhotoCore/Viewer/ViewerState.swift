import DataSources

/// Which picture the viewer shows, and which come before and after it.
package struct ViewerState {
    /// The picture's index in the grid's snapshot.
    package private(set) var index: Int
    package private(set) var tile: Tile
    /// Whether a slideshow is running.
    package private(set) var isPlaying: Bool = false
    private var snapshot: Snapshot
    private var walk: Walk
    private(set) var walksSelection: Bool
    private var isGoingForwards: Bool = true
    private var shuffle: Shuffle?
    private var repeats: Bool = true

    /// It walks through the selection if that has several pictures, and this is one of them.
    init?(at index: Int, in grid: GridState) {
        guard let tile: Tile = grid.snapshot.tile(at: index) else { return nil }
        self.index = index
        self.tile = tile
        snapshot = grid.snapshot
        walksSelection = grid.selection.count > 1 && grid.selection.contains(index)
        walk = Walk(indices: walksSelection ? grid.selection.indices : RangeSet(0..<snapshot.count))
    }

    /// Counts from 1, through the pictures that can be stepped to.
    package var number: Int { walk.step(of: index) + 1 }
    package var count: Int { walk.count }

    /// The picture with up to `reach` on each side, in order, for a filmstrip.
    package func strip(reach: Int) -> [(index: Int, tile: Tile)] {
        walk.indices(atSteps: number - 1 - reach..<number + reach).compactMap { index in
            snapshot.tile(at: index).map { (index, $0) }
        }
    }

    /// So many pictures that follow it, the nearest first.
    func upcoming(_ count: Int) -> [Tile] {
        walk.indices(atSteps: number..<number + count).compactMap(snapshot.tile(at:))
    }

    /// The pictures to decode ahead, the likeliest first.
    var neighbours: [Tile] {
        let direction: Int = isGoingForwards ? 1 : -1
        var indices: [Int] = [direction, -direction, 2 * direction].compactMap {
            walk.index(atStep: number - 1 + $0)
        }
        if let upcoming: Int = shuffle?.upcoming {
            indices = [upcoming] + indices.filter { $0 != upcoming }.prefix(2)
        }
        return indices.compactMap(snapshot.tile(at:))
    }

    /// A picture outside the selection ends the walk through that.
    mutating func go(to target: Int?) {
        guard let target, let tile: Tile = snapshot.tile(at: target) else { return }
        index = target
        self.tile = tile
        if !walk.indices.contains(target) {
            walksSelection = false
            walk = Walk(indices: RangeSet(0..<snapshot.count))
        }
        shuffle?.plan(after: target, on: walk, in: snapshot, repeats: repeats)
    }

    /// Does nothing beyond the ends.
    mutating func go(toNumber target: Int) { go(to: walk.index(atStep: target - 1)) }

    mutating func step(_ direction: Int) {
        isGoingForwards = direction > 0
        go(toNumber: number + direction)
    }

    /// Nil pauses.
    mutating func play(_ options: SlideshowOptions?) {
        isPlaying = options != nil
        repeats = options?.repeats ?? true
        shuffle = options?.shuffles == true ? Shuffle() : nil
        go(to: index)
    }

    /// After the last picture of a slideshow that doesn't repeat, it stops.
    mutating func advance() {
        guard isPlaying else { return }
        isGoingForwards = true
        let inOrder: Int? = walk.index(atStep: number) ?? (repeats ? walk.index(atStep: 0) : nil)
        let next: Int? = shuffle == nil ? inOrder : shuffle?.upcoming
        if next == nil && !repeats { play(nil) } else { go(to: next) }
    }

    /// Stays on the same picture. If that has gone, it is the one that followed it, else the one
    /// before; nil if all those near it have gone too.
    func following(_ grid: GridState) -> ViewerState? {
        guard let kept: Int = snapshot.follow(index, into: grid.snapshot) ?? heir(in: grid.snapshot)
        else { return nil }
        var next: ViewerState = self
        next.shuffle?.follow(from: snapshot, to: grid.snapshot)
        next.snapshot = grid.snapshot
        next.walksSelection = walksSelection && grid.selection.isDeliberate
        next.walk = Walk(
            indices: next.walksSelection
                ? grid.selection.indices : RangeSet(0..<grid.snapshot.count))
        next.go(to: kept)
        return next
    }

    private func heir(in next: Snapshot) -> Int? {
        let after: [Int] = walk.indices(atSteps: number..<number + PhotoSelection.reach)
        let before: [Int] = walk.indices(atSteps: number - 1 - PhotoSelection.reach..<number - 1)
        return snapshot.firstSurvivor(of: after + before.reversed(), in: next)
    }
}

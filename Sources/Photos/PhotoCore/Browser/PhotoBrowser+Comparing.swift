extension PhotoBrowser {
    package var canCompare: Bool {
        comparison == nil && snapshot.count >= Comparison.counts.lowerBound && targetCount > 0
    }

    /// Which of the compared pictures the keys act on.
    package var activePane: Int? { viewer.flatMap { comparison?.panes.firstIndex(of: $0.index) } }

    /// The selected pictures, or else one picture and the next.
    package func compare() {
        showLateResults()
        let chosen: RangeSet<Int> =
            viewer?.walksSelection == true ? selection.indices : targetIndices
        guard let new = Comparison(chosen, in: snapshot) else { return }
        comparison = new
        activate(pane: 0)
    }

    /// Beyond the ends, it is the nearest.
    package func activate(pane: Int) {
        guard let panes: [Int] = comparison?.panes else { return }
        viewer =
            panes.isEmpty
            ? nil : ViewerState(at: panes[min(max(pane, 0), panes.count - 1)], in: grid)
        // The last one left is the winner, and is shown alone.
        if panes.count < Comparison.counts.lowerBound { comparison = nil }
        publish(.viewer)
    }

    /// Takes a picture out of the comparison, and brings in the next. Its file is left alone.
    package func drop(pane: Int) {
        guard comparison?.panes.indices.contains(pane) == true else { return }
        comparison?.drop(pane: pane)
        activate(pane: pane)
    }

    /// Call it when the grid has a new snapshot.
    func followWithViewer() {
        guard let pane: Int = activePane else {
            viewer = viewer?.following(grid)
            return
        }
        comparison?.follow(into: snapshot)
        activate(pane: pane)
    }
}

/// Finds the anchor that holds most of what was in view still through an update.
///
/// An item that was sent elsewhere doesn't take the view with it, unless all were.
struct AnchorSearch {
    /// Something that was in view, and how far into the viewport it began.
    private struct Candidate {
        let address: CellAddress
        let distance: Int
    }

    /// As it was before the update.
    let scroll: ScrollState
    let remap: Remap

    func newAnchor() -> ScrollState.Anchor {
        if scroll.viewport.isEmpty { return anchorOfHiddenView() }
        guard scroll.offset > 0, let held: CellAddress = scroll.anchor.address else {
            return .start
        }
        if let anchor: ScrollState.Anchor = anchorOfCollapsedSection() { return anchor }
        for candidate in bestFirst(candidates(from: held)) {
            if let moved: CellAddress = remap.address(candidate.address) {
                return .pinned(moved, distance: candidate.distance)
            }
        }
        guard let near: CellAddress = remap.survivor(near: held) else { return .start }
        return .pinned(near, distance: scroll.geometry.line(of: held).start - scroll.offset)
    }

    /// A view that has no size yet keeps what it was asked to show.
    private func anchorOfHiddenView() -> ScrollState.Anchor {
        guard let moved: CellAddress = scroll.anchor.address.flatMap(remap.address) else {
            return .start
        }
        return switch scroll.anchor {
        case .aligned(_, let alignment): .aligned(moved, alignment)
        case .pinned(_, let distance): .pinned(moved, distance: distance)
        case .start, .end: .start
        }
    }

    /// A section that was collapsed under its stuck header leaves that header where it is.
    private func anchorOfCollapsedSection() -> ScrollState.Anchor? {
        guard let header: Line = scroll.stuckHeader, remap.old.count(in: header.section) > 0,
            let kept: CellAddress = remap.address(.header(header.section)),
            remap.new.numbering.count(in: kept.section) == 0
        else { return nil }
        return .pinned(kept, distance: header.start - scroll.offset)
    }

    /// The old anchor, then what was in view from its line on, then what was before that.
    private func candidates(from held: CellAddress) -> [Candidate] {
        let heldLine: Line = scroll.geometry.line(of: held)
        let visible: [Line] = scroll.visibleLines
        let onwards: [Line] = visible.filter { $0.index >= heldLine.index }
        let before: [Line] = visible.filter { $0.index < heldLine.index }
        var found: [Candidate] = [
            Candidate(address: held, distance: heldLine.start - scroll.offset)
        ]
        for line in onwards + before {
            let distance: Int = line.start - scroll.offset
            found += line.addresses.map { Candidate(address: $0, distance: distance) }
        }
        return found
    }

    /// Puts first what stayed among its neighbours.
    private func bestFirst(_ candidates: [Candidate]) -> [Candidate] {
        let staying: [Candidate] = candidates.filter { !remap.change.isMoved(at: $0.address) }
        let survivors: Int = candidates.count { remap.address($0.address) != nil }
        // In a shuffle a few items stay in order by chance; they are no better than the anchor.
        let isShuffle: Bool = staying.count * 4 < survivors
        if isShuffle { return candidates }
        let stayingItems: [Candidate] = staying.filter { $0.address.position != nil }
        return Array(staying.prefix(1)) + stayingItems + candidates
    }
}

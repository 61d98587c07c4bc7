/// Carries positions from the old content to the new.
struct Remap {
    let change: ContentChange
    let old: Outline
    let new: Geometry

    func place(_ old: Place) -> Place? {
        change.destination(of: old).flatMap { new.contains($0) ? $0 : nil }
    }

    func position(_ old: Position) -> Position? { place(.item(old))?.position }

    /// The item itself, else the next that is left, else the one before.
    func survivor(near start: Position) -> Position? {
        let number: Int = old.number(of: start)
        let follow: (Int) -> Position? = { position(old.position(of: $0)) }
        for later in number..<old.itemCount {
            if let found: Position = follow(later) { return found }
        }
        for earlier in (0..<number).reversed() {
            if let found: Position = follow(earlier) { return found }
        }
        return nil
    }

    /// - Complexity: O(k log k) for k numbers, unless nothing moved.
    func numbers(_ numbers: RangeSet<Int>) -> RangeSet<Int> {
        if change.reach != .positions, old == new.outline { return numbers }
        var moved: [Int] = []
        for number in numbers.ranges.joined() {
            if let position: Position = position(old.position(of: number)) {
                moved.append(new.outline.number(of: position))
            }
        }
        return RangeSet(numbers: moved)
    }

    /// The anchor that holds most of what was in view still.
    ///
    /// An item that was sent elsewhere doesn't take the view with it, unless all were.
    func anchor(after scroll: ScrollState) -> ScrollState.Anchor {
        if scroll.viewport.isEmpty {
            guard let moved: Place = scroll.anchor.place.flatMap(place) else { return .start }
            if case .aligned(_, let alignment) = scroll.anchor { return .aligned(moved, alignment) }
            if case .place(_, let distance) = scroll.anchor {
                return .place(moved, distance: distance)
            }
        }
        guard scroll.offset > 0, let held: Place = scroll.anchor.place else { return .start }
        let heldLine: Line = scroll.geometry.line(of: held)
        // A section that was collapsed under its stuck header leaves that header where it is.
        if let header: Line = scroll.stuckHeader, old.count(in: header.section) > 0,
            let kept: Place = place(.header(header.section)),
            new.outline.count(in: kept.section) == 0
        {
            return .place(kept, distance: header.start - scroll.offset)
        }
        let lines: [Line] = scroll.visibleLines
        let ordered: [Line] =
            lines.filter { $0.index >= heldLine.index } + lines.filter { $0.index < heldLine.index }
        let candidates: [(place: Place, line: Line)] =
            [(held, heldLine)] + ordered.flatMap { line in line.places.map { ($0, line) } }
        let staying: [(place: Place, line: Line)] = candidates.filter {
            !change.isMoved($0.place.position ?? Position($0.place.section, -1))
        }
        let stayingItems: [(place: Place, line: Line)] = staying.filter { $0.place.position != nil }
        // In a shuffle a few items stay in order by chance; they are no better than the anchor.
        let isShuffle: Bool =
            staying.count * 4 < candidates.count { place($0.place) != nil }
        for candidate in (isShuffle ? [] : staying.prefix(1) + stayingItems) + candidates {
            if let moved: Place = place(candidate.place) {
                return .place(moved, distance: candidate.line.start - scroll.offset)
            }
        }
        guard
            let near: Place = held.position.flatMap(survivor).map(Place.item)
                ?? section(near: held.section)
        else { return .start }
        return .place(near, distance: heldLine.start - scroll.offset)
    }

    /// The first line of the section itself, else of the next that is left, else of the one before.
    private func section(near start: Int) -> Place? {
        for number in Array(start..<old.sectionCount) + (0..<start).reversed() {
            guard let section: Int = change.section(number),
                let shape: Geometry.SectionShape = new.sections.element(at: section),
                shape.firstLine < shape.endLine
            else { continue }
            return new.line(shape.firstLine).places[0]
        }
        return nil
    }
}

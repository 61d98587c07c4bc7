/// Finds the places where a drag at one point could land, the likeliest first.
@MainActor
struct DropFinder {
    /// The gap between items that is nearest to the point.
    private struct Gap {
        /// What the dragged items would go before.
        let next: Position
        let marker: Span
    }

    private static let thickness: Int = 2

    private let scroll: ScrollState
    private let source: DataSource?
    /// The view's own items that are being dragged, in order.
    private let dragged: [Position]
    private let spot: Span
    private var geometry: Geometry { scroll.geometry }

    init(at point: Point, in scroll: ScrollState, source: DataSource?, dragged: [Position]) {
        self.scroll = scroll
        self.source = source
        self.dragged = dragged
        spot = scroll.viewport.span(point, offset: scroll.offset)
    }

    /// The first place that a rule accepts.
    func choose(by rules: [DropRule]) -> (target: DropTarget, rule: DropRule)? {
        for rule in rules {
            let found: DropTarget? = targets(rule.places).first { rule.accepts($0.position) }
            if let found { return (found, rule) }
        }
        return nil
    }

    private func targets(_ places: DropRule.Places) -> [DropTarget] {
        guard let line: Line = geometry.line(at: spot.start) else {
            let whole = Rect(
                x: 0, y: 0, width: scroll.viewport.width, height: scroll.viewport.height)
            let start: DropPosition =
                places == .anywhere && isTree(0)
                ? .inside(parent: nil, index: 0, depth: 0) : .before(IndexPath(item: 0, section: 0))
            return [DropTarget(position: start, outline: whole)]
        }
        if places == .betweenSections { return [sectionGap(near: line.section)] }
        let gap: Gap = gap(near: line)
        let before = DropTarget(position: .before(gap.next.indexPath), marker: rect(gap.marker))
        let gaps: [DropTarget] = depths(of: gap) ?? [before]
        if places == .betweenItems { return gaps.isEmpty ? [] : [before] }
        guard let (item, span) = item(in: line), !isCarried(item) else { return gaps }
        let onto = DropTarget(position: .onto(item.indexPath), outline: rect(span))
        let (into, size): (Int, Int) =
            geometry.standsSideBySide(in: line.section)
            ? (spot.side - span.side, span.breadth) : (spot.start - span.start, span.extent)
        let isInMiddle: Bool = (size / 4..<size - size / 4).contains(into)
        return isInMiddle ? [onto] + gaps : gaps + [onto]
    }

    /// The item under the point, unless a stuck header covers it.
    private func item(in line: Line) -> (Position, Span)? {
        guard spot.start >= scroll.stuckHeader?.end ?? 0 else { return nil }
        return zip(line.items, geometry.spans(in: line)).first { $1.touches(spot) }
            .map { (Position(line.section, $0), $1) }
    }

    /// Whether an item is dragged, or lies under a row that is. It can't take the drop in.
    private func isCarried(_ item: Position) -> Bool {
        guard !dragged.isEmpty else { return false }
        let lineage: UnfoldFirstSequence<Position> = sequence(first: item) { row in
            source?.treeRow(at: row).flatMap {
                source?.treeGap(before: row, depth: $0.depth)?.parent
            }
        }
        return lineage.contains { row in
            dragged.element(at: dragged.prefixLength { $0 < row }) == row
        }
    }

    private func isTree(_ section: Int) -> Bool {
        source?.treeGap(before: Position(section, 0), depth: 0) != nil
    }

    /// In a tree, each depth that the gap can stand for, the nearest to the point first.
    private func depths(of gap: Gap) -> [DropTarget]? {
        guard isTree(gap.next.section) else { return nil }
        let above: Int? = source?.treeRow(at: Position(gap.next.section, gap.next.item - 1))?.depth
        let below: Int? = source?.treeRow(at: gap.next)?.depth
        let least: Int = below ?? 0
        let pointed: Int = (spot.side - gap.marker.side) / TreeRow.indentation - 1
        let depths: [Int] = (least...max(least, above ?? 0))
            .sorted { abs($0 - pointed) < abs($1 - pointed) }
        return depths.prefix(TreeRow.deepest).compactMap { depth in
            guard let place: TreeGap = source?.treeGap(before: gap.next, depth: depth),
                place.parent.map(isCarried) != true
            else { return nil }
            var marker: Span = gap.marker
            let indent: Int = min(marker.breadth / 2, TreeRow.indent(atDepth: depth) + 24)
            marker.side += indent
            marker.breadth -= indent
            return DropTarget(
                position: .inside(
                    parent: place.parent?.indexPath, index: place.index, depth: depth),
                marker: rect(marker),
                outline: place.parent.map { rect(geometry.span(of: .item($0))) })
        }
    }

    private func gap(near line: Line) -> Gap {
        let count: Int = geometry.numbering.count(in: line.section)
        guard count > 0 else {
            let span: Span = geometry.span(of: line.addresses[0])
            let edge: Int = line.kind == .header ? span.end : span.start
            return Gap(next: Position(line.section, 0), marker: rule(at: edge, across: span))
        }
        let isAcross: Bool = geometry.standsSideBySide(in: line.section)
        let (item, isAfter): (Int, Bool) = neighbour(in: line, count: count, isAcross: isAcross)
        var span: Span = geometry.span(of: .item(Position(line.section, item)))
        if isAcross {
            span.side += isAfter ? span.breadth + 1 : -1 - Self.thickness
            span.breadth = Self.thickness
        } else {
            span = rule(at: isAfter ? span.end : span.start, across: span)
        }
        return Gap(next: Position(line.section, item + (isAfter ? 1 : 0)), marker: span)
    }

    /// The item beside the nearest gap, and on which side of it that lies.
    private func neighbour(in line: Line, count: Int, isAcross: Bool) -> (Int, isAfter: Bool) {
        if line.kind == .header { return (0, false) }
        if line.kind == .footer || (spot.start >= line.end && line.items.upperBound == count) {
            return (count - 1, true)
        }
        let spans: [Span] = geometry.spans(in: line)
        let index: Int = spans.lastIndex { $0.side <= spot.side } ?? 0
        let span: Span = spans[index]
        return (
            line.items.lowerBound + index,
            isAcross ? spot.side >= span.middle : spot.start >= span.start + span.extent / 2
        )
    }

    /// Only the section of its position counts.
    private func sectionGap(near section: Int) -> DropTarget {
        let start: Int = geometry.line(geometry.sections[section].firstLine).start
        let end: Int = geometry.end(ofSection: section)
        let isAfter: Bool = spot.start >= (start + end) / 2
        let whole = Span(start: 0, extent: 0, side: 0, breadth: scroll.viewport.breadth)
        return DropTarget(
            position: .before(IndexPath(item: 0, section: section + (isAfter ? 1 : 0))),
            marker: rect(rule(at: isAfter ? end : start, across: whole)))
    }

    private func rule(at offset: Int, across span: Span) -> Span {
        let start: Int = (offset - Self.thickness / 2).clamped(
            scroll.offset, scroll.offset + scroll.viewport.extent - Self.thickness)
        return Span(start: start, extent: Self.thickness, side: span.side, breadth: span.breadth)
    }

    private func rect(_ span: Span) -> Rect { scroll.viewport.rect(span, offset: scroll.offset) }
}

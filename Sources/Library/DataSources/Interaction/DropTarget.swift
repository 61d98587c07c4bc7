/// Where a drag would land, and the line that marks it.
struct DropTarget {
    /// What the dragged items go before, counted with them still in place. For a dragged section,
    /// only its `section` counts.
    let position: Position
    let marker: Rect

    private static let thickness: Int = 2

    /// The gap between items that is nearest to `point`.
    init?(forItemsAt point: Point, in scroll: ScrollState) {
        let geometry: Geometry = scroll.geometry
        let spot: Span = scroll.viewport.span(point, offset: scroll.offset)
        guard let line: Line = geometry.line(at: spot.start) else { return nil }
        let count: Int = geometry.numbering.count(in: line.section)
        var item: Int = line.kind == .header ? 0 : count - 1
        var isAfter: Bool = line.kind == .footer
        let isAcross: Bool = geometry.standsSideBySide(in: line.section) && count > 0
        if line.kind == .items {
            let spans: [Span] = geometry.spans(in: line)
            let index: Int = spans.lastIndex { $0.side <= spot.side } ?? 0
            item = line.items.lowerBound + index
            let span: Span = spans[index]
            isAfter =
                isAcross
                ? spot.side >= span.middle
                : spot.start >= span.start + span.extent / 2
            if spot.start >= line.end, line.items.upperBound == count {
                (item, isAfter) = (count - 1, true)
            }
        }
        position = Position(line.section, count == 0 ? 0 : item + (isAfter ? 1 : 0))
        var span: Span = geometry.span(
            of: count == 0 ? line.addresses[0] : .item(Position(line.section, item)))
        if count == 0 { isAfter = line.kind == .header }
        if isAcross {
            span.side += isAfter ? span.breadth + 1 : -1 - Self.thickness
            span.breadth = Self.thickness
        } else {
            span = Self.rule(at: isAfter ? span.end : span.start, across: span, in: scroll)
        }
        marker = scroll.viewport.rect(span, offset: scroll.offset)
    }

    /// The gap between sections that is nearest to `point`.
    init?(forSectionAt point: Point, in scroll: ScrollState) {
        let geometry: Geometry = scroll.geometry
        let spot: Span = scroll.viewport.span(point, offset: scroll.offset)
        guard let section: Int = geometry.line(at: spot.start)?.section else { return nil }
        let start: Int = geometry.line(geometry.sections[section].firstLine).start
        let end: Int = geometry.end(ofSection: section)
        let isAfter: Bool = spot.start >= (start + end) / 2
        let whole: Span = Span(start: 0, extent: 0, side: 0, breadth: scroll.viewport.breadth)
        position = Position(section + (isAfter ? 1 : 0), 0)
        marker = scroll.viewport.rect(
            Self.rule(at: isAfter ? end : start, across: whole, in: scroll), offset: scroll.offset)
    }

    private static func rule(at offset: Int, across span: Span, in scroll: ScrollState) -> Span {
        let start: Int = (offset - thickness / 2).clamped(
            scroll.offset, scroll.offset + scroll.viewport.extent - thickness)
        return Span(start: start, extent: thickness, side: span.side, breadth: span.breadth)
    }
}

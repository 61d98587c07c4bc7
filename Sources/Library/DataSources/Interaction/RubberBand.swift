/// The rectangle that is drawn to select tiles.
struct RubberBand {
    /// Where it began, as if the view had never scrolled.
    let origin: Span
    var corner: Point
    /// The selection that it adds to.
    var base: RangeSet<Int>

    func rect(in scroll: ScrollState) -> Rect {
        let start: Rect = scroll.viewport.rect(origin, offset: scroll.travel)
        return Rect(from: Point(x: start.x, y: start.y), to: corner)
    }

    /// The base and the items that the band touches.
    func numbers(in scroll: ScrollState) -> RangeSet<Int> {
        let area: Span = scroll.viewport.span(rect(in: scroll), offset: scroll.offset)
        let geometry: Geometry = scroll.geometry
        var touched: [Range<Int>] = []
        for line in geometry.lines(in: area.start..<area.end + 1) where line.kind == .items {
            let columns: Range<Int> = geometry.metrics(in: line.section)
                .columns(touching: area.side...area.side + area.breadth)
                .clamped(to: 0..<line.items.count)
            let first: Int = geometry.numbering.number(
                of: Position(line.section, line.items.lowerBound))
            touched.append(first + columns.lowerBound..<first + columns.upperBound)
        }
        return base.union(RangeSet(touched))
    }
}

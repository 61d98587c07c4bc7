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
            let first: Int = geometry.numbering.number(
                of: Position(line.section, line.items.lowerBound))
            for (number, span) in zip(first..., geometry.spans(in: line)) where span.touches(area) {
                if let run: Range<Int> = touched.last, run.upperBound == number {
                    touched[touched.count - 1] = run.lowerBound..<number + 1
                } else {
                    touched.append(number..<number + 1)
                }
            }
        }
        return base.union(RangeSet(touched))
    }
}

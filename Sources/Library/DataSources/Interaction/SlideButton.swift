/// An arrow at one end of the carousel under the pointer, for a mouse with one wheel.
package struct SlideButton: Equatable {
    private static let side: Int = 32
    private static let margin: Int = 8

    package let frame: Rect
    /// Where the arrow points, in quarter turns clockwise from up.
    package let quarterTurns: Int
    let section: Int
    /// How far a click slides.
    let step: Int

    /// One for each end at which there is more to see.
    static func all(near point: Point, in scroll: ScrollState) -> [SlideButton] {
        guard let (line, row) = scroll.carousel(at: point) else { return [] }
        let viewport: Viewport = scroll.viewport
        var directions: [Int] = []
        if row.shift > 0 { directions.append(-1) }
        if row.shift < row.maxShift { directions.append(1) }
        return directions.map { direction in
            let span = Span(
                start: line.start + (line.extent - side) / 2, extent: side,
                side: direction < 0 ? margin : viewport.breadth - margin - side, breadth: side)
            let turns: Int =
                viewport.isVertical
                ? ((direction > 0) != viewport.isRightToLeft ? 1 : 3) : (direction > 0 ? 2 : 0)
            return SlideButton(
                frame: viewport.rect(span, offset: scroll.offset), quarterTurns: turns,
                section: line.section, step: direction * row.page)
        }
    }
}

extension ScrollState {
    /// The carousel that is drawn at `point`.
    func carousel(at point: Point) -> (line: Line, row: CarouselRow)? {
        let along: Int = viewport.span(point, offset: offset).start
        guard let line: Line = geometry.line(at: along), line.kind == .items,
            let row: CarouselRow = geometry.carousels[line.section],
            (line.start..<line.end).contains(along), along >= stuckHeader?.end ?? 0
        else { return nil }
        return (line, row)
    }
}

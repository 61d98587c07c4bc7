/// What the pointer is in the middle of. It follows its items through updates.
struct Gesture {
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
                let first: Int = geometry.outline.number(
                    of: Position(line.section, line.items.lowerBound))
                touched.append(first + columns.lowerBound..<first + columns.upperBound)
            }
            return base.union(RangeSet(touched))
        }
    }

    var hover: Point?
    /// What the button went down on.
    var pressed: Place?
    var band: RubberBand?
    var dragged: [Position] = []
    var draggedSection: Int?
    var dropPoint: Point?
    /// Says whether dragged items may land before an index path.
    var acceptsDrop: (([IndexPath], IndexPath) -> Bool)?

    mutating func follow(_ remap: Remap) {
        pressed = pressed.flatMap(remap.place)
        dragged = dragged.compactMap(remap.position).sorted()
        draggedSection = draggedSection.flatMap { remap.place(.header($0))?.section }
        if let base: RangeSet<Int> = band?.base { band?.base = remap.numbers(base) }
    }
}

extension CollectionEngine {
    func extendRubberBand() {
        guard let band: Gesture.RubberBand = gesture.band else { return }
        selection.set(band.numbers(in: scroll))
        present()
    }

    /// Selects an item alone, unless it is part of the selection already.
    func includeInSelection(_ position: Position) {
        let number: Int = outline.number(of: position)
        edit { $0.numbers.contains(number) ? $0.focus(number) : $0.choose(number, keys: []) }
    }
}

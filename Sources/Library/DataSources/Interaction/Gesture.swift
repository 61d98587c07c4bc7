/// One step of a gesture.
enum GestureCommand {
    /// Nil when the pointer has left.
    case hover(Point?)
    /// The button went down on this, or on no cell.
    case press(CellAddress?)
    /// The first of these begins the band; an adding band keeps what was selected then.
    case stretchRubberBand(from: Point, to: Point, isAdding: Bool)
    /// Drags the selection if the item is part of it, else the item.
    case dragItem(Position)
    case dragSection(Int)
    /// A drag from anywhere; nil when it is over something else.
    case dragOver(DragOver?)
    case end
}

/// What the pointer is in the middle of. It keeps hold of its items through updates.
struct Gesture {
    private(set) var hover: Point?
    /// What the button went down on.
    private(set) var pressed: CellAddress?
    private(set) var band: RubberBand?
    private(set) var dragged: [Position] = []
    private(set) var draggedSection: Int?
    private(set) var dragOver: DragOver?

    mutating func perform(_ command: GestureCommand, scroll: ScrollState, selection: Selection) {
        switch command {
        case .hover(let point):
            hover = point
        case .press(let address):
            pressed = address
        case .stretchRubberBand(let start, let corner, let isAdding):
            if band == nil {
                band = RubberBand(
                    origin: scroll.viewport.span(start, offset: scroll.travel), corner: corner,
                    base: isAdding ? selection.numbers : RangeSet())
            }
            band?.corner = corner
        case .dragItem(let position):
            let numbering: ItemNumbering = scroll.geometry.numbering
            guard numbering.contains(position) else { return }
            let isSelected: Bool = selection.numbers.contains(numbering.number(of: position))
            dragged = isSelected ? selection.positions(in: numbering) : [position]
            hover = nil
        case .dragSection(let section):
            draggedSection = section
            hover = nil
        case .dragOver(let drag):
            dragOver = drag
        case .end:
            self = Gesture(hover: hover)
        }
    }

    mutating func relocate(by remap: Remap) {
        pressed = pressed.flatMap(remap.address)
        dragged = dragged.compactMap(remap.position).sorted()
        draggedSection = draggedSection.flatMap { remap.address(.header($0))?.section }
        if let base: RangeSet<Int> = band?.base { band?.base = remap.numbers(base) }
    }
}

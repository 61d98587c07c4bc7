/// A key that moves the cursor.
package enum NavigationKey: CaseIterable, Sendable {
    case up, down, left, right, pageUp, pageDown, home, end
}

/// What a key means for the cursor, whatever the axis. A direction is -1 or 1.
enum CursorMove {
    case byLine(Int)
    case byItem(Int)
    case byPage(Int)
    case toFirst
    case toLast
    case toNumber(Int)
}

/// Works out where a key takes the cursor.
struct Navigation {
    /// Where a move ends.
    struct Landing {
        let number: Int
        /// Where across the view further moves between lines aim.
        var side: Int?
        /// Where the view jumps to, if it does more than bring the item in.
        var anchor: ScrollState.Anchor?
    }

    let cursor: Int?
    private let keptSide: Int?
    private let scroll: ScrollState
    private var geometry: Geometry { scroll.geometry }
    var numbering: ItemNumbering { geometry.numbering }

    init(scroll: ScrollState, cursor: Int?, keptSide: Int?) {
        self.scroll = scroll
        self.cursor = cursor
        self.keptSide = keptSide
    }

    /// The cursor's item, else the first that begins in view; nil if there are no items.
    var start: Int? {
        guard numbering.itemCount > 0 else { return nil }
        if let cursor { return cursor }
        let lines: [Line] = scroll.visibleLines.filter { $0.kind == .items }
        let top: Int = scroll.stuckHeader?.end ?? scroll.offset
        let first: Line? = lines.first { $0.start >= top } ?? lines.first
        return first.map { numbers(in: $0).lowerBound } ?? 0
    }

    /// Nil if the key means nothing here: there are no items, or it points across a list.
    func move(for key: NavigationKey) -> CursorMove? {
        guard let start else { return nil }
        let rightwards: Int = scroll.viewport.isRightToLeft ? -1 : 1
        let isVertical: Bool = scroll.viewport.isVertical
        let move: CursorMove =
            switch key {
            case .up: isVertical ? .byLine(-1) : .byItem(-1)
            case .down: isVertical ? .byLine(1) : .byItem(1)
            case .left: isVertical ? .byItem(-rightwards) : .byLine(-rightwards)
            case .right: isVertical ? .byItem(rightwards) : .byLine(rightwards)
            case .pageUp: .byPage(-1)
            case .pageDown: .byPage(1)
            case .home: .toFirst
            case .end: .toLast
            }
        if case .byItem = move, !geometry.holdsTiles(in: line(of: start).section) { return nil }
        return move
    }

    /// Whether a key that points across a list points the way that a tree's rows are indented.
    func pointsInwards(_ key: NavigationKey) -> Bool {
        key == .down || key == (scroll.viewport.isRightToLeft ? .left : .right)
    }

    func landing(after move: CursorMove) -> Landing? {
        guard let start else { return nil }
        let side: Int = keptSide ?? side(of: start)
        switch move {
        // With no cursor yet, an arrow only puts it at the start.
        case .byLine where cursor == nil, .byItem where cursor == nil:
            return Landing(number: start)
        case .byLine(let direction):
            return Landing(number: nextLine(direction, from: start, side: side), side: side)
        case .byItem(let direction):
            return Landing(number: (start + direction).clamped(0, last))
        case .byPage(let direction):
            let target: Int = nextPage(direction, from: start, side: side)
            return Landing(
                number: target, side: side, anchor: anchor(putting: target, at: start))
        case .toFirst:
            return Landing(number: 0, anchor: .start)
        case .toLast:
            return Landing(number: last, anchor: .end)
        case .toNumber(let number):
            return Landing(number: number.clamped(0, last), side: number == cursor ? side : nil)
        }
    }

    private var last: Int { numbering.itemCount - 1 }

    private func nextLine(_ direction: Int, from start: Int, side: Int) -> Int {
        let line: Line = line(of: start)
        let own: Range<Int> = geometry.allItems(in: line)
        let beyond: Int = numbering.number(
            of: Position(line.section, direction > 0 ? own.upperBound : own.lowerBound - 1))
        return (0...last).contains(beyond) ? number(inLineOf: beyond, side: side) : start
    }

    private func nextPage(_ direction: Int, from start: Int, side: Int) -> Int {
        let own: Line = line(of: start)
        let page: Int = max(1, scroll.viewport.extent - own.extent)
        let far: Line = geometry.line(at: own.start + own.extent / 2 + direction * page) ?? own
        let paged: Int = number(
            inLineOf: numbers(in: far).lowerBound.clamped(0, last), side: side)
        let next: Int = nextLine(direction, from: start, side: side)
        return direction > 0 ? max(paged, next) : min(paged, next)
    }

    /// The anchor that shows one item as far into the view as another is now.
    private func anchor(putting target: Int, at start: Int) -> ScrollState.Anchor {
        let distance: Int = line(of: start).start - scroll.offset
        return .pinned(
            .item(numbering.position(of: target)),
            distance: distance.clamped(0, scroll.viewport.extent - 1))
    }

    private func line(of number: Int) -> Line {
        geometry.line(of: .item(numbering.position(of: number)))
    }

    private func number(inLineOf member: Int, side: Int) -> Int {
        let line: Line = line(of: member)
        let distances: [Int] = geometry.spans(in: line).map { $0.distance(to: side) }
        let nearest: Int = distances.indices.min { distances[$0] < distances[$1] } ?? 0
        return numbers(in: line).lowerBound + nearest
    }

    /// A tile's middle. A list's row leads to the first tile of a line.
    private func side(of number: Int) -> Int {
        let position: Position = numbering.position(of: number)
        let span: Span = geometry.span(of: .item(position))
        return geometry.holdsTiles(in: position.section) ? span.middle : span.side
    }

    private func numbers(in line: Line) -> Range<Int> {
        let item: Int =
            line.kind == .footer ? numbering.count(in: line.section) : line.items.lowerBound
        let first: Int = numbering.number(of: Position(line.section, item))
        return first..<first + line.items.count
    }
}

/// A key that moves the cursor.
package enum NavigationKey: CaseIterable, Sendable {
    case up, down, left, right, pageUp, pageDown, home, end
}

/// Works out where a key takes the cursor.
struct Navigation {
    enum Step: Equatable {
        case line(Int)
        case item(Int)
        case page(Int)
        case first
        case last
    }

    let scroll: ScrollState
    private var geometry: Geometry { scroll.geometry }
    private var outline: Outline { scroll.geometry.outline }

    func step(for key: NavigationKey) -> Step {
        let rightwards: Int = scroll.viewport.isRightToLeft ? -1 : 1
        let isVertical: Bool = scroll.viewport.isVertical
        return switch key {
        case .up: isVertical ? .line(-1) : .item(-1)
        case .down: isVertical ? .line(1) : .item(1)
        case .left: isVertical ? .item(-rightwards) : .line(-rightwards)
        case .right: isVertical ? .item(rightwards) : .line(rightwards)
        case .pageUp: .page(-1)
        case .pageDown: .page(1)
        case .home: .first
        case .end: .last
        }
    }

    /// The first item that begins in view, where the cursor starts if there is none.
    var firstInView: Int {
        let lines: [Line] = scroll.visibleLines.filter { $0.kind == .items }
        let top: Int = scroll.stuckHeader?.end ?? scroll.offset
        return (lines.first { $0.start >= top } ?? lines.first).map { numbers(in: $0).lowerBound }
            ?? 0
    }

    func line(of number: Int) -> Line { geometry.line(of: .item(outline.position(of: number))) }

    func column(of number: Int) -> Int { number - numbers(in: line(of: number)).lowerBound }

    func target(of step: Step, from cursor: Int, column: Int) -> Int {
        let last: Int = outline.itemCount - 1
        switch step {
        case .first: return 0
        case .last: return last
        case .item(let direction): return (cursor + direction).clamped(0, last)
        case .line(let direction):
            let own: Range<Int> = numbers(in: line(of: cursor))
            let beyond: Int = direction > 0 ? own.upperBound : own.lowerBound - 1
            return (0...last).contains(beyond) ? number(inLineOf: beyond, column: column) : cursor
        case .page(let direction):
            let own: Line = line(of: cursor)
            let page: Int = max(1, scroll.viewport.extent - own.extent)
            let far: Line = geometry.line(at: own.start + own.extent / 2 + direction * page) ?? own
            let paged: Int = number(
                inLineOf: numbers(in: far).lowerBound.clamped(0, last), column: column)
            let next: Int = target(of: .line(direction), from: cursor, column: column)
            return direction > 0 ? max(paged, next) : min(paged, next)
        }
    }

    private func number(inLineOf member: Int, column: Int) -> Int {
        let line: Range<Int> = numbers(in: line(of: member))
        return min(line.lowerBound + column, line.upperBound - 1)
    }

    private func numbers(in line: Line) -> Range<Int> {
        let item: Int =
            line.kind == .footer ? outline.count(in: line.section) : line.items.lowerBound
        let first: Int = outline.number(of: Position(line.section, item))
        return first..<first + line.items.count
    }
}

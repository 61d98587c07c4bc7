/// Binds and measures the lines in view, outwards from the anchor, and gives each cell its frame.
@MainActor
struct LayoutPass {
    let binder: CellBinder
    var scroll: ScrollState
    /// The extents found in this pass, by line.
    private var extents: [Int: Int] = [:]

    init(binder: CellBinder, scroll: ScrollState) {
        self.binder = binder
        self.scroll = scroll
    }

    mutating func recycleLeavers() {
        scroll.resolve()
        binder.unbindAll(but: Set(scroll.shownLines.flatMap(\.addresses))).forEach(binder.recycle)
    }

    /// Returns the cells in view, in order.
    mutating func run() -> [Slot] {
        repeat { scroll.resolve() } while measureUntilSomethingMoves()
        for slot in binder.bound.values { slot.frame = nil }
        var shown: [Slot] = []
        for line in scroll.shownLines {
            let isStuck: Bool =
                line.kind == .header && line.start != scroll.geometry.line(line.index).start
            for (address, span) in zip(line.addresses, scroll.geometry.spans(in: line)) {
                guard let slot: Slot = binder.slot(for: address, role: role(of: line)) else {
                    continue
                }
                slot.frame = scroll.viewport.rect(span, offset: scroll.offset)
                slot.isStuck = isStuck
                shown.append(slot)
            }
        }
        return shown
    }

    private mutating func measureUntilSomethingMoves() -> Bool {
        let anchor: Int = scroll.anchorLine
        let lines: [Line] = scroll.shownLines.filter(scroll.geometry.needsMeasuring)
        let outwards: [Line] =
            lines.filter { $0.index >= anchor } + lines.filter { $0.index < anchor }.reversed()
        for line in outwards {
            let extent: Int = extents[line.index] ?? measure(line)
            extents[line.index] = extent
            if scroll.geometry.record(extent, for: line) { return true }
        }
        return false
    }

    /// A line is as high as its highest cell.
    private func measure(_ line: Line) -> Int {
        var extents: [Int] = []
        for (address, span) in zip(line.addresses, scroll.geometry.spans(in: line)) {
            guard let slot: Slot = binder.slot(for: address, role: role(of: line)),
                let extent: Int = extent(of: slot, breadth: span.breadth)
            else { continue }
            extents.append(extent)
        }
        return max(1, extents.max() ?? line.extent)
    }

    private func extent(of slot: Slot, breadth: Int) -> Int? {
        let viewport: Viewport = scroll.viewport
        let stated: CellSize? = slot.statedSize(viewport.isVertical ? breadth : viewport.width)
        return stated.map { viewport.turned($0).height }
            ?? binder.surface?.measure(slot, breadth: breadth, isVertical: viewport.isVertical)
    }

    private func role(of line: Line) -> Slot.Role {
        switch line.kind {
        case .header: .header
        case .footer: .footer
        case .items: scroll.geometry.holdsTiles(in: line.section) ? .tile : .row
        }
    }
}

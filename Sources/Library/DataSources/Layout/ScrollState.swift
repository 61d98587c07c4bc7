/// Where in the view to put an item.
public enum ScrollPosition: Sendable {
    /// Wherever takes the least scrolling; none if it is in view.
    case nearest
    /// At the top, or the leading edge, clear of a sticky header.
    case start
    /// In the middle.
    case center
    /// At the bottom, or the trailing edge.
    case end
}

/// A scroll position that outlasts changes of size and content.
public struct ScrollAnchor: Equatable, Sendable {
    /// An item in view.
    public var indexPath: IndexPath
    /// The pixels from the view's top, or leading edge, to the item's.
    public var offset: Int

    /// Makes an anchor.
    public init(indexPath: IndexPath, offset: Int = 0) {
        self.indexPath = indexPath
        self.offset = offset
    }
}

/// The geometry as seen through the viewport. The anchor is the truth; the offset follows from it,
/// which is why measuring a line late moves the scrollbar and never the content.
struct ScrollState {
    enum Anchor: Equatable {
        case start
        case end
        /// The cell begins this far into the viewport.
        case pinned(CellAddress, distance: Int)
        case aligned(CellAddress, ScrollPosition)

        init(_ anchor: ScrollAnchor) {
            self = .pinned(.item(Position(anchor.indexPath)), distance: anchor.offset)
        }

        var address: CellAddress? {
            switch self {
            case .start, .end: nil
            case .pinned(let address, _), .aligned(let address, _): address
            }
        }
    }

    var geometry: Geometry = Geometry()
    var viewport: Viewport = Viewport()
    var hasStickyHeaders: Bool = false
    var anchor: Anchor = .start
    private(set) var offset: Int = 0
    /// The sum of all scrolling, which unlike the offset ignores corrections.
    private(set) var travel: Int = 0

    var maxOffset: Int { max(0, geometry.extent - viewport.extent) }
    var visibleLines: [Line] { geometry.lines(in: offset..<offset + viewport.extent) }

    /// The header that stays at the edge, where it is drawn.
    var stuckHeader: Line? {
        guard hasStickyHeaders, let section: Int = geometry.line(at: offset)?.section,
            geometry.sections[section].hasHeader
        else { return nil }
        var header: Line = geometry.line(of: .header(section))
        header.start = offset.clamped(
            header.start, geometry.end(ofSection: section) - header.extent)
        return header
    }

    /// The lines to show, in order, with the stuck header among them.
    var shownLines: [Line] {
        guard let header: Line = stuckHeader else { return visibleLines }
        return [header] + visibleLines.filter { $0.index != header.index }
    }

    /// The index of the line that the anchor holds.
    var anchorLine: Int {
        anchor.address.map { geometry.line(of: $0).index }
            ?? (anchor == .end ? geometry.lineCount : 0)
    }

    /// The anchor as a program sees it: its item, or `fallback` if it holds none.
    func itemAnchor(fallback: Position?) -> ScrollAnchor? {
        guard let position: Position = anchor.address?.position ?? fallback else { return nil }
        var distance: Int = 0
        if !viewport.isEmpty {
            distance = geometry.line(of: .item(position)).start - offset
        } else if case .pinned(_, let asked) = anchor {
            distance = asked
        }
        return ScrollAnchor(indexPath: position.indexPath, offset: distance)
    }

    /// Makes the anchor fit a new geometry.
    mutating func mendAnchor() {
        if let address: CellAddress = anchor.address, !geometry.contains(address) {
            anchor = .start
        }
        guard case .pinned(let address, let distance) = anchor, distance < 0 else { return }
        // A line that shrank must not take the anchor out of view.
        let line: Line = geometry.line(of: address)
        if !geometry.needsMeasuring(line) {
            anchor = .pinned(address, distance: max(distance, 1 - line.extent))
        }
    }

    /// Works out the offset from the anchor.
    mutating func resolve() { offset = wantedOffset.clamped(0, maxOffset) }

    /// Anchors to the first line that begins in view, unless the anchor is in view and unmoved.
    mutating func settle(keepingAnchor: Bool) {
        let lines: [Line] = visibleLines
        if keepingAnchor, case .pinned(let address, _) = anchor {
            let index: Int = geometry.line(of: address).index
            if lines.contains(where: { $0.index == index }) { return }
        }
        guard offset > 0, let first: Line = lines.first(where: { $0.start >= offset }) ?? lines.last
        else {
            anchor = offset > 0 ? anchor : .start
            return
        }
        // An item that was asked for stays the anchor, so that it holds through a resize.
        let asked: CellAddress? = keepingAnchor ? anchor.address : nil
        let line: Line = asked.map(geometry.line(of:)) ?? first
        anchor = .pinned(asked ?? first.addresses[0], distance: line.start - offset)
    }

    mutating func scroll(to target: Int) {
        let target: Int = target.clamped(0, maxOffset)
        let step: Int = target - offset
        travel += step
        if target == 0 || target == maxOffset {
            anchor = target == 0 ? .start : .end
            return
        }
        // A short step is taken from a line in view, whose extent is known, so it is exact.
        let known: Line? = step < 0 ? visibleLines.first : visibleLines.last
        if let line: Line = (abs(step) <= viewport.extent ? known : nil)
            ?? geometry.line(at: target)
        {
            anchor = .pinned(line.addresses[0], distance: line.start - target)
        }
    }

    /// Brings an item of a carousel in from the side. Says whether it moved.
    @discardableResult
    mutating func slide(to address: CellAddress, at alignment: ScrollPosition) -> Bool {
        guard let position: Position = address.position,
            let old: Int = geometry.carousels[position.section]?.shift
        else { return false }
        geometry.carousels[position.section]?.reveal(position.item, at: alignment)
        return geometry.carousels[position.section]?.shift != old
    }

    mutating func scroll(to address: CellAddress, at alignment: ScrollPosition) {
        let line: Line = geometry.line(of: address)
        guard alignment == .nearest, !viewport.isEmpty else {
            anchor = .aligned(address, alignment == .nearest ? .start : alignment)
            return
        }
        if line.start < offset + clearance(above: line) {
            anchor = .aligned(address, .start)
        } else if line.end > offset + viewport.extent {
            anchor = .aligned(address, .nearest)
        }
    }

    /// The room to leave above a line at the top: for a stuck header, or for its own.
    private func clearance(above line: Line) -> Int {
        let shape: Geometry.SectionShape = geometry.sections[line.section]
        if line.index == 0 { return line.start }
        guard shape.hasHeader, line.kind != .header else { return 0 }
        let header: Line = geometry.line(shape.firstLine)
        if line.index == shape.firstRow { return line.start - header.start }
        return hasStickyHeaders ? header.extent : 0
    }

    private var wantedOffset: Int {
        switch anchor {
        case .start: return 0
        case .end: return maxOffset
        case .pinned(let address, let distance): return geometry.line(of: address).start - distance
        case .aligned(let address, let alignment):
            let line: Line = geometry.line(of: address)
            let atStart: Int = line.start - clearance(above: line)
            let isLast: Bool = line.index == geometry.lineCount - 1
            let atEnd: Int = (isLast ? geometry.extent : line.end) - viewport.extent
            return switch alignment {
            case .start: atStart
            case .center: line.start + (line.extent - viewport.extent) / 2
            case .end: atEnd
            case .nearest: min(atStart, atEnd)
            }
        }
    }
}

/// A rectangle in terms of scrolling: `start` and `extent` along it, `side` and `breadth` across.
struct Span: Equatable {
    var start: Int
    var extent: Int
    var side: Int
    var breadth: Int

    var end: Int { start + extent }
    var middle: Int { side + breadth / 2 }

    /// How far this lies from a side, across the scrolling; 0 if it covers it.
    func distance(to other: Int) -> Int { max(0, side - other, other - (side + breadth - 1)) }

    /// Whether it has a pixel in `area`, whose far edges count too.
    func touches(_ area: Span) -> Bool {
        side <= area.side + area.breadth && side + breadth > area.side && start <= area.end
            && end > area.start
    }
}

/// The visible area. It alone knows which way is "along", so the rest is free of axis and mirroring.
package struct Viewport: Equatable {
    package var width: Int = 0
    package var height: Int = 0
    package var isRightToLeft: Bool = false
    package var axis: CollectionLayout.Axis = .vertical

    package var isVertical: Bool { axis == .vertical }
    package var extent: Int { isVertical ? height : width }
    var breadth: Int { isVertical ? width : height }
    var isEmpty: Bool { width <= 0 || height <= 0 }

    func rect(_ span: Span, offset: Int) -> Rect {
        let start: Int = span.start - offset
        var rect: Rect =
            isVertical
            ? Rect(x: span.side, y: start, width: span.breadth, height: span.extent)
            : Rect(x: start, y: span.side, width: span.extent, height: span.breadth)
        if isRightToLeft { rect.x = width - rect.maxX }
        return rect
    }

    func span(_ rect: Rect, offset: Int) -> Span {
        let x: Int = isRightToLeft ? width - rect.maxX : rect.x
        return isVertical
            ? Span(start: rect.y + offset, extent: rect.height, side: x, breadth: rect.width)
            : Span(start: x + offset, extent: rect.width, side: rect.y, breadth: rect.height)
    }

    func span(_ point: Point, offset: Int) -> Span {
        span(Rect(from: point, to: point), offset: offset)
    }

    /// The insets with `top` and `bottom` along the scrolling, and the other two across it.
    func turned(_ insets: Insets) -> Insets {
        isVertical
            ? insets
            : Insets(
                top: insets.leading, leading: insets.top, bottom: insets.trailing,
                trailing: insets.bottom)
    }

    /// The size with `height` along the scrolling.
    func turned(_ size: CellSize) -> CellSize {
        isVertical ? size : CellSize(width: size.height, height: size.width)
    }
}

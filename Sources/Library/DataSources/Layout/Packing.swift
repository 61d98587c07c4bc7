/// An item's stated size, in half the memory of a ``CellSize``.
@usableFromInline
struct ItemSize: Equatable {
    @usableFromInline let width: Int32
    @usableFromInline let height: Int32

    /// A size that is missing, or has no area, is kept as zero.
    @inlinable
    init(_ size: CellSize?) {
        guard let size, size.width > 0, size.height > 0 else {
            (width, height) = (0, 0)
            return
        }
        (width, height) = (Int32(clamping: size.width), Int32(clamping: size.height))
    }

    var isStated: Bool { width > 0 }
}

/// A way to fill rows with items of different sizes.
enum Packing: Equatable {
    /// Each item keeps its size, and a row is as high as its highest.
    case flow
    /// Items keep their shape, and each row is scaled to end flush.
    case justified(rowExtent: Int)

    /// What a flow gives an item that states no size.
    static let fallbackSide: Int = 100
    /// A justified item is at most this many times as broad as it is high, and the other way round.
    /// Beyond that, it would be too thin to click or make its row so.
    private static let broadest: Double = 6
    private static let narrowest: Double = 1 / 3

    /// The row that begins with the first of `sizes`: how many items it takes, and its extent.
    func nextRow(of sizes: ArraySlice<ItemSize>, in frame: SectionFrame) -> (
        count: Int, extent: Int
    ) {
        switch self {
        case .flow: Self.nextFlowRow(of: sizes, in: frame)
        case .justified(let wanted): Self.nextJustifiedRow(of: sizes, near: wanted, in: frame)
        }
    }

    /// Where the items of a row lie. Only a section's last row may end short.
    func spans(of sizes: ArraySlice<ItemSize>, in line: Line, frame: SectionFrame, isLast: Bool)
        -> [Span]
    {
        var side: Int = frame.side
        func span(breadth: Int, extent: Int) -> Span {
            defer { side += breadth + frame.gap }
            return Span(start: line.start, extent: extent, side: side, breadth: breadth)
        }
        guard case .justified(let wanted) = self else {
            return sizes.map { Self.flowSize(of: $0, in: frame) }
                .map { span(breadth: $0.width, extent: $0.height) }
        }
        let shapes: [Double] = sizes.map { Self.shape(of: $0, in: frame) }
        var scale = Double(frame.breadth - frame.gap * (shapes.count - 1)) / shapes.reduce(0, +)
        if isLast { scale = min(scale, Double(wanted)) }
        // Rounding the edges, and not each breadth, makes the row end exactly.
        var (sum, edge): (Double, Int) = (0, 0)
        return shapes.map { shape in
            sum += shape
            let previous: Int = exchange(&edge, with: Int((sum * scale).rounded()))
            return span(breadth: max(1, edge - previous), extent: line.extent)
        }
    }

    private static func nextFlowRow(of sizes: ArraySlice<ItemSize>, in frame: SectionFrame)
        -> (count: Int, extent: Int)
    {
        var (count, extent, used): (Int, Int, Int) = (0, 0, 0)
        for size in sizes {
            let item: CellSize = flowSize(of: size, in: frame)
            if used + item.width > frame.breadth { break }
            count += 1
            extent = max(extent, item.height)
            used += item.width + frame.gap
        }
        return (count, extent)
    }

    /// Takes items until the row would have to shrink, and then keeps the last or leaves it,
    /// whichever brings the extent nearer to `wanted`.
    private static func nextJustifiedRow(
        of sizes: ArraySlice<ItemSize>, near wanted: Int, in frame: SectionFrame
    ) -> (count: Int, extent: Int) {
        let target = Double(wanted)
        var (count, shapes, stretched): (Int, Double, Double) = (0, 0, .infinity)
        for size in sizes {
            shapes += shape(of: size, in: frame)
            let extent: Double = Double(frame.breadth - frame.gap * count) / shapes
            if extent <= target {
                let isNearer: Bool = extent * stretched > target * target
                let chosen: Double = isNearer ? extent : stretched
                return (isNearer ? count + 1 : count, max(1, Int(chosen.rounded())))
            }
            count += 1
            stretched = extent
        }
        return (count, wanted)
    }

    /// With `height` along the scrolling.
    private static func flowSize(of size: ItemSize, in frame: SectionFrame) -> CellSize {
        let width: Int = size.isStated ? Int(size.width) : fallbackSide
        let height: Int = size.isStated ? Int(size.height) : fallbackSide
        return CellSize(
            width: min(frame.isVertical ? width : height, frame.breadth),
            height: frame.isVertical ? height : width)
    }

    /// Breadth over extent. An item that states no size is a square.
    private static func shape(of size: ItemSize, in frame: SectionFrame) -> Double {
        guard size.isStated else { return 1 }
        let ratio: Double = Double(size.width) / Double(size.height)
        return (frame.isVertical ? ratio : 1 / ratio).clamped(narrowest, broadest)
    }
}

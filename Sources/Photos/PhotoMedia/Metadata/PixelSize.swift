/// A width and height in pixels.
package struct PixelSize: Hashable, Sendable, Codable {
    package var width: Int
    package var height: Int

    package init(_ width: Int, _ height: Int) {
        self.width = width
        self.height = height
    }

    package init(square side: Int) { self.init(side, side) }

    /// The number of pixels, which a header can claim to be beyond any integer.
    package var area: Double { Double(width) * Double(height) }

    package var longSide: Int { max(width, height) }
    package var shortSide: Int { min(width, height) }
    package var aspect: Double { Double(width) / Double(height) }
    package var transposed: PixelSize { PixelSize(height, width) }

    /// The size after an EXIF orientation, or before it.
    package func oriented(_ orientation: Int) -> PixelSize { orientation >= 5 ? transposed : self }

    package func scaled(by factor: Double) -> PixelSize {
        PixelSize(
            max(1, Int((Double(width) * factor).rounded())),
            max(1, Int((Double(height) * factor).rounded())))
    }

    /// The factor that shrinks this into `box`; 1 if it fits already.
    package func scale(toFit box: PixelSize) -> Double {
        min(1, Double(box.width) / Double(width), Double(box.height) / Double(height))
    }

    package func fitted(in box: PixelSize) -> PixelSize { scaled(by: scale(toFit: box)) }

    /// The largest part of this that has the shape of `other`.
    package func cropped(toShapeOf other: PixelSize) -> PixelSize {
        let part: PixelSize = other.scaled(
            by: min(Double(width) / Double(other.width), Double(height) / Double(other.height)))
        return PixelSize(min(part.width, width), min(part.height, height))
    }

    /// Whether the two have one shape, but for rounding.
    package func hasShape(of other: PixelSize) -> Bool { abs(aspect / other.aspect - 1) < 0.025 }
}

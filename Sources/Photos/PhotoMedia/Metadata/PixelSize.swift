/// A width and height in pixels.
package struct PixelSize: Hashable, Sendable {
    package var width: Int
    package var height: Int

    package init(_ width: Int, _ height: Int) {
        self.width = width
        self.height = height
    }

    package init(square side: Int) { self.init(side, side) }

    /// The number of pixels, which a header can claim to be beyond any integer.
    package var area: Double { Double(width) * Double(height) }

    var longSide: Int { max(width, height) }
    var shortSide: Int { min(width, height) }
    var aspect: Double { Double(width) / Double(height) }
    var transposed: PixelSize { PixelSize(height, width) }

    /// The size after an EXIF orientation, or before it.
    func oriented(_ orientation: Int) -> PixelSize { orientation >= 5 ? transposed : self }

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
}

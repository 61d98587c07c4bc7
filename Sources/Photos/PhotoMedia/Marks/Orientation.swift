/// One of the eight ways to turn and mirror a picture.
package struct Orientation: Hashable, Sendable {
    /// EXIF's numbers, by the quarter turns, and then the same for a mirrored picture.
    private static let numbers: [Int] = [1, 6, 3, 8, 2, 7, 4, 5]

    /// Left and right are swapped first.
    package let isMirrored: Bool
    /// Clockwise, from 0 to 3.
    package let quarters: Int

    package init(quarters: Int = 0, isMirrored: Bool = false) {
        self.quarters = (quarters % 4 + 4) % 4
        self.isMirrored = isMirrored
    }

    package init?(exif number: Int) {
        guard let index: Int = Self.numbers.firstIndex(of: number) else { return nil }
        self.init(quarters: index, isMirrored: index >= 4)
    }

    package var exif: Int { Self.numbers[quarters + (isMirrored ? 4 : 0)] }

    package var swapsSides: Bool { quarters % 2 == 1 }

    var inverse: Orientation { isMirrored ? self : Orientation(quarters: -quarters) }

    /// This one, followed by `next`.
    func then(_ next: Orientation) -> Orientation {
        Orientation(
            quarters: next.quarters + (next.isMirrored ? -quarters : quarters),
            isMirrored: isMirrored != next.isMirrored)
    }
}

extension PixelSize {
    /// The size after a turn, or before it.
    package func turned(_ turn: Orientation) -> PixelSize { turn.swapsSides ? transposed : self }
}

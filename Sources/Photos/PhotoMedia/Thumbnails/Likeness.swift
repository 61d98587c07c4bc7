import Glibc

/// 64 bits that are nearly the same for pictures that look alike: the signs of a thumbnail's
/// lowest frequencies, about their median.
package struct Likeness: Hashable, Sendable {
    private static let side: Int = 32
    private static let frequencies: Int = 8
    /// Below this, the strongest frequency is noise: about one level of grey.
    private static let leastStrength: Float = 256
    private static let cosines: [Float] = (0..<frequencies * side).map { index in
        cosf(Float.pi * Float(index / side + 1) * (Float(index % side) + 0.5) / Float(side))
    }

    package let bits: UInt64

    package init(bits: UInt64) { self.bits = bits }

    /// Nil for a picture that is too plain to be told from others.
    init?(_ thumbnail: Pixbuf, turn: Orientation) {
        guard
            let small: Pixbuf = thumbnail.scaled(to: PixelSize(square: Self.side))?.flattened()?
                .oriented(turn.exif)
        else { return nil }
        var grey: [Float] = []
        for y in 0..<Self.side {
            let row: UnsafeMutablePointer<UInt8> = small.row(y)
            for x in stride(from: 0, to: Self.side * 3, by: 3) {
                grey.append(
                    0.3 * Float(row[x]) + 0.59 * Float(row[x + 1]) + 0.11 * Float(row[x + 2]))
            }
        }
        let strengths: [Float] = Self.transformed(Self.transformed(grey))
        guard strengths.contains(where: { abs($0) > Self.leastStrength }) else { return nil }
        let median: Float = strengths.sorted()[strengths.count / 2]
        bits = strengths.reduce(0) { $0 << 1 | ($1 > median ? 1 : 0) }
    }

    package func distance(to other: Likeness) -> Int { (bits ^ other.bits).nonzeroBitCount }

    /// The cosine transform of each row, as the columns of the result.
    private static func transformed(_ rows: [Float]) -> [Float] {
        var result: [Float] = []
        for frequency in 0..<frequencies {
            for start in stride(from: 0, to: rows.count, by: side) {
                var sum: Float = 0
                for x in 0..<side { sum += rows[start + x] * cosines[frequency * side + x] }
                result.append(sum)
            }
        }
        return result
    }
}

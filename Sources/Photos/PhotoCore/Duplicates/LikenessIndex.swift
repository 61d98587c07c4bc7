import PhotoMedia

/// Finds the likenesses near one without looking at them all. Of two that differ in up to seven
/// bits, some quarter differs in one at most. So each is filed under each of its quarters.
package struct LikenessIndex {
    /// Copies that were shrunk and compressed come within this, and unrelated pictures seldom do.
    package static let greatestDistance: Int = 6
    private static let quarterBits: Int = 16

    private let all: [Likeness]
    /// By quarter and its value, the first of a chain that `next` goes on with; -1 for none.
    private var first = [Int32](repeating: -1, count: 4 << quarterBits)
    private var next: [Int32]
    /// How many pairs have been compared.
    package private(set) var comparisons: Int = 0

    package init(_ all: [Likeness]) {
        self.all = all
        next = Array(repeating: -1, count: 4 * all.count)
        for (number, likeness) in all.enumerated().reversed() {
            for quarter in 0..<4 {
                let slot: Int = Self.slot(of: likeness, quarter: quarter)
                next[4 * number + quarter] = exchange(&first[slot], with: Int32(number))
            }
        }
    }

    /// Each group is its first member and all those near it that no earlier group has. So all in a
    /// group look like its first, and a long burst is no single group.
    package mutating func groups() -> [[Int]] {
        var isTaken = [Bool](repeating: false, count: all.count)
        var groups: [[Int]] = []
        for leader in all.indices where !isTaken[leader] {
            isTaken[leader] = true
            var group: [Int] = [leader]
            for quarter in 0..<4 {
                let own: Int = Self.slot(of: all[leader], quarter: quarter)
                for flipped in 0...Self.quarterBits {
                    var other = Int(first[flipped == Self.quarterBits ? own : own ^ (1 << flipped)])
                    while other >= 0 {
                        comparisons += 1
                        if !isTaken[other],
                            all[leader].distance(to: all[other]) <= Self.greatestDistance
                        {
                            isTaken[other] = true
                            group.append(other)
                        }
                        other = Int(next[4 * other + quarter])
                    }
                }
            }
            if group.count > 1 { groups.append(group.sorted()) }
        }
        return groups
    }

    private static func slot(of likeness: Likeness, quarter: Int) -> Int {
        quarter << quarterBits
            | Int(UInt16(truncatingIfNeeded: likeness.bits >> (quarterBits * quarter)))
    }
}

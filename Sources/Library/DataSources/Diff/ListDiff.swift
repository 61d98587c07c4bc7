/// What turns one array of ids into another, with the fewest moves.
public struct ListDiff: Sendable {
    /// An id that both arrays hold, but out of order with the ids that stay.
    public struct Move: Equatable, Sendable {
        /// The index in the old array.
        public let from: Int
        /// The index in the new array.
        public let to: Int
    }

    /// The indices, in the old array, of the ids that left; ascending.
    public let removed: [Int]
    /// The indices, in the new array, of the ids that came; ascending.
    public let inserted: [Int]
    /// The ids that moved, in their old order.
    public let moved: [Move]

    private let prefix: Int
    private let targets: [Int]
    private let oldCount: Int

    /// Compares two arrays. An id that stands twice gives a right but perhaps longer result.
    ///
    /// - Complexity: O(n log n); one pass with no hashing for one insert, removal or move.
    @inlinable
    public init<ID: Hashable>(from old: [ID], to new: [ID]) {
        let (prefix, suffix): (Int, Int) = Matching.commonEnds(old, new) { $0 }
        let newMiddle: [ID] = Array(new[prefix..<new.count - suffix])
        let targets: [Int] = Matching.targets(Array(old[prefix..<old.count - suffix]), newMiddle)
        self.init(prefix: prefix, targets: targets, middle: newMiddle.count, oldCount: old.count)
    }

    /// The difference between two arrays whose elements are known by their index alone.
    @usableFromInline
    init(fromCount old: Int, toCount new: Int) {
        self.init(
            prefix: min(old, new), targets: Array(repeating: -1, count: max(0, old - new)),
            middle: max(0, new - old), oldCount: old)
    }

    @usableFromInline
    init(prefix: Int, targets: [Int], middle: Int, oldCount: Int) {
        var stays: [Bool] = Array(repeating: false, count: targets.count)
        Matching.markStaying(targets, in: targets.indices, allowed: 0..<middle, stays: &stays)
        var removed: [Int] = []
        var moved: [Move] = []
        moved.reserveCapacity(targets.count { $0 >= 0 } - stays.count(where: \.self))
        for index in targets.indices where !stays[index] {
            if targets[index] < 0 {
                removed.append(prefix + index)
            } else {
                moved.append(Move(from: prefix + index, to: prefix + targets[index]))
            }
        }
        self.removed = removed
        self.moved = moved
        self.inserted = Matching.unmatched(targets, count: middle).map { prefix + $0 }
        self.prefix = prefix
        self.targets = targets
        self.oldCount = oldCount
    }

    /// Where the id at `oldIndex` stands in the new array; nil if it left or never was there.
    ///
    /// - Complexity: O(1).
    public func newIndex(of oldIndex: Int) -> Int? {
        guard oldIndex >= 0, oldIndex < oldCount else { return nil }
        if oldIndex < prefix { return oldIndex }
        guard let target: Int = targets.element(at: oldIndex - prefix) else {
            return oldIndex + inserted.count - removed.count
        }
        return target < 0 ? nil : prefix + target
    }

    func isMoved(_ oldIndex: Int) -> Bool {
        moved.element(at: moved.prefixLength { $0.from < oldIndex })?.from == oldIndex
    }
}

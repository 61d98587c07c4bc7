extension Array {
    /// How many leading elements pass `test`, which must pass for a prefix and fail for the rest.
    ///
    /// - Complexity: O(log n).
    func prefixLength(while test: (Element) -> Bool) -> Int {
        var low: Int = 0
        var high: Int = count
        while low < high {
            let middle: Int = (low + high) / 2
            if test(self[middle]) { low = middle + 1 } else { high = middle }
        }
        return low
    }

    /// Whether both are copies of one array, and so equal without a look at the elements.
    @inlinable
    func sharesStorage(with other: [Element]) -> Bool {
        withUnsafeBufferPointer { own in
            other.withUnsafeBufferPointer { own.baseAddress == $0.baseAddress }
        }
    }

    package func element(at index: Int) -> Element? { indices.contains(index) ? self[index] : nil }

    package func item<T>(at position: Position) -> T? where Element == [T] {
        element(at: position.section)?.element(at: position.item)
    }
}

extension Comparable {
    /// The nearest value from `low` to `high`; `low` wins when they cross.
    func clamped(_ low: Self, _ high: Self) -> Self { max(low, min(self, high)) }
}

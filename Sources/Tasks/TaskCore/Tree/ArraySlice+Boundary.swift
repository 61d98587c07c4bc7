extension ArraySlice {
    /// The index of the first element that fails `isBefore`, when all that pass it come first.
    /// Complexity: O(log n).
    func boundary(_ isBefore: (Element) -> Bool) -> Int {
        var low: Int = startIndex
        var high: Int = endIndex
        while low < high {
            let middle: Int = (low + high) / 2
            if isBefore(self[middle]) { low = middle + 1 } else { high = middle }
        }
        return low
    }
}

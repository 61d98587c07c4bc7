extension RangeSet<Int> {
    /// - Complexity: O(k log k) for k numbers, in any order.
    init(numbers: [Int]) {
        var runs: [Range<Int>] = []
        for number in numbers.sorted() {
            if let last: Range<Int> = runs.last, last.upperBound >= number {
                runs[runs.count - 1] = last.lowerBound..<number + 1
            } else {
                runs.append(number..<number + 1)
            }
        }
        self.init(runs)
    }

    var count: Int { ranges.reduce(0) { $0 + $1.count } }
}

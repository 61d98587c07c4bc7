/// Sorts indexes by a number, and keeps the order of those that share one.
///
/// It is a radix sort, so that opening a large place stays linear.
struct KeySort {
    private struct Entry {
        let key: Int
        let value: Int32
    }

    private static let digitBits: Int = 11
    private var entries: [Entry] = []

    mutating func add(_ value: Int32, key: Int) {
        entries.append(Entry(key: key, value: value))
    }

    func sorted() -> [Int32] {
        let least: Int = entries.reduce(.max) { min($0, $1.key) }
        let usedBits: Int = entries.reduce(0) { $0 | ($1.key - least) }
        let mask: Int = 1 << Self.digitBits - 1
        var result: [Entry] = entries
        for shift in stride(from: 0, to: Int.bitWidth, by: Self.digitBits)
        where (usedBits >> shift) & mask != 0 {
            result = Self.sort(result) { (($0.key - least) >> shift) & mask }
        }
        return result.map(\.value)
    }

    private static func sort(_ entries: [Entry], by digit: (Entry) -> Int) -> [Entry] {
        var nextIndexes = [Int](repeating: 0, count: 1 << digitBits)
        for entry in entries { nextIndexes[digit(entry)] += 1 }
        var total: Int = 0
        for value in nextIndexes.indices {
            total += exchange(&nextIndexes[value], with: total)
        }
        var sorted: [Entry] = entries
        for entry in entries {
            sorted[nextIndexes[digit(entry)]] = entry
            nextIndexes[digit(entry)] += 1
        }
        return sorted
    }
}

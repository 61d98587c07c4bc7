/// Sorts tasks by due date, and keeps the order of those that share one.
///
/// It is a radix sort, so that grouping a large list stays linear. Every day of the calendar has
/// two digits in base 2,048.
struct DaySorter {
    private struct Entry {
        let day: Int32
        let task: TaskTree.RecordIndex
    }

    private static let base: Int32 = 2048
    private var entries: [Entry] = []

    mutating func add(_ task: TaskTree.RecordIndex, due: Day) {
        entries.append(Entry(day: Int32(due.number - Day.earliest.number), task: task))
    }

    func sorted() -> [TaskTree.RecordIndex] {
        let byLowDigit: [Entry] = Self.sort(entries) { Int($0.day % Self.base) }
        return Self.sort(byLowDigit) { Int($0.day / Self.base) }.map(\.task)
    }

    private static func sort(_ entries: [Entry], by digit: (Entry) -> Int) -> [Entry] {
        var counts = [Int](repeating: 0, count: Int(base))
        for entry in entries { counts[digit(entry)] += 1 }
        var nextIndexes: [Int] = [0]
        for value in counts.indices { nextIndexes.append(nextIndexes[value] + counts[value]) }
        var sorted: [Entry] = entries
        for entry in entries {
            sorted[nextIndexes[digit(entry)]] = entry
            nextIndexes[digit(entry)] += 1
        }
        return sorted
    }
}

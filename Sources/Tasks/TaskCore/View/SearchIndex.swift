import Glibc
import Platform

/// Every task's title, notes and tags, without case or accents, in one buffer.
struct SearchIndex: Sendable {
    private typealias Result = (needles: [[UInt8]], found: [Bool])

    private static let recentLimit: Int = 32

    /// The queries on the way to the last one, as it was typed.
    private var recent: [Result] = []
    private var text: [UInt8] = []
    /// By record index. Tasks past its end have not been indexed yet.
    private var spans: [Range<Int>] = []
    /// By record index: which letters and digits the text has. That answers a search's first key.
    private var letters: [UInt64] = []
    private var staleBytes: Int = 0

    /// Indexes up to `limit` more tasks, and returns whether any are left.
    @discardableResult
    mutating func extend(over tree: TaskTree, limit: Int = .max) -> Bool {
        for task in tree.records[spans.count...].prefix(limit) {
            let span: Range<Int> = append(task)
            spans.append(span)
            letters.append(SearchIndex.letters(in: text[span]))
        }
        return spans.count < tree.records.count
    }

    mutating func refresh(_ recordIndexes: [TaskTree.RecordIndex], in tree: TaskTree) {
        recent = []
        for recordIndex in recordIndexes.map(Int.init) where recordIndex < spans.count {
            staleBytes += spans[recordIndex].count
            spans[recordIndex] = append(tree.records[recordIndex])
            letters[recordIndex] = SearchIndex.letters(in: text[spans[recordIndex]])
        }
        if staleBytes > max(1 << 20, text.count / 2) { self = SearchIndex() }
    }

    /// By record index, whether the task meets all of `filter`.
    mutating func matches(_ filter: TaskFilter, in tree: TaskTree) -> [Bool] {
        if filter.text.isEmpty { return tree.nodes.map(filter.admits) }
        let found: [Bool] = matches(filter.text, in: tree)
        return filter.hasConditions ? zip(found, tree.nodes).map { $0 && filter.admits($1) } : found
    }

    /// By record index, whether the task holds every word of `query`.
    ///
    /// Complexity: O(n). Only the tasks that a shorter query found are read again.
    private mutating func matches(_ query: String, in tree: TaskTree) -> [Bool] {
        extend(over: tree)
        let needles: [[UInt8]] = query.split(whereSeparator: \.isWhitespace).map {
            String($0).searchFolded
        }
        recent.removeAll { earlier in
            earlier.found.count != spans.count
                || !earlier.needles.allSatisfy { start in
                    needles.contains { $0.starts(with: start) }
                }
        }
        if let last: Result = recent.last, last.needles == needles { return last.found }
        var found: [Bool] = recent.last?.found ?? Array(repeating: true, count: spans.count)
        for needle in needles where recent.last?.needles.contains(needle) != true {
            guard let first: UInt8 = needle.first else { continue }
            let wanted: UInt64 = SearchIndex.letters(in: needle[...])
            found = zip(found, letters).map { $0 && $1 & wanted == wanted }
            if needle.count == 1, wanted != 0 { continue }
            text.withUnsafeBufferPointer { text in
                for recordIndex in spans.indices where found[recordIndex] {
                    found[recordIndex] = SearchIndex.contains(
                        needle, first: first,
                        in: UnsafeBufferPointer(rebasing: text[spans[recordIndex]]))
                }
            }
        }
        recent = recent.suffix(SearchIndex.recentLimit) + [(needles, found)]
        return found
    }

    /// A bit for each of 0 to 9 and a to z.
    private static func letters(in bytes: ArraySlice<UInt8>) -> UInt64 {
        bytes.reduce(0) { bits, byte in
            switch byte {
            case 0x30...0x39: bits | 1 &<< UInt64(byte - 0x30)
            case 0x61...0x7A: bits | 1 &<< UInt64(byte - 0x61 + 10)
            default: bits
            }
        }
    }

    /// For texts as short as a title, this is several times quicker than `memmem`.
    private static func contains(
        _ needle: [UInt8], first: UInt8, in text: UnsafeBufferPointer<UInt8>
    ) -> Bool {
        guard var start = text.baseAddress.map(UnsafeRawPointer.init) else { return false }
        let end: UnsafeRawPointer = start + (text.count - needle.count + 1)
        while start < end, let hit = memchr(start, Int32(first), end - start) {
            if memcmp(hit, needle, needle.count) == 0 { return true }
            start = UnsafeRawPointer(hit) + 1
        }
        return false
    }

    private mutating func append(_ task: TaskRecord) -> Range<Int> {
        let start: Int = text.count
        for part in [task.title, task.notes] + task.tags.map({ "@" + $0 }) where !part.isEmpty {
            part.appendSearchFolded(to: &text)
            text.append(UInt8(ascii: "\n"))
        }
        return start..<text.count
    }
}

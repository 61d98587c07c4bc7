/// The lines whose real extent differs from the estimate, in order.
///
/// Only those near the last one measured are kept, so memory and time are bounded. Forgetting is
/// harmless: the anchor holds the content still, and a line is measured again when it is shown.
struct Measurements {
    struct Entry {
        let line: Int
        /// Where the line would start if all had their estimated extent.
        let estimatedStart: Int
        let extent: Int
        let excess: Int
        var excessBefore: Int = 0

        var start: Int { estimatedStart + excessBefore }
        var excessThrough: Int { excessBefore + excess }
    }

    private static let limit: Int = 2048
    private var entries: [Entry] = []

    var totalExcess: Int { entries.last?.excessThrough ?? 0 }

    func last(upToLine line: Int) -> Entry? {
        entries.element(at: entries.prefixLength { $0.line <= line } - 1)
    }

    func last(upToOffset offset: Int) -> Entry? {
        entries.element(at: entries.prefixLength { $0.start <= offset } - 1)
    }

    mutating func set(_ entry: Entry) {
        var index: Int = entries.prefixLength { $0.line < entry.line }
        if entries.element(at: index)?.line == entry.line {
            entries[index] = entry
        } else {
            entries.insert(entry, at: index)
        }
        if entries.count > 4 * Self.limit {
            entries = Array(
                entries[max(0, index - Self.limit)..<min(entries.count, index + Self.limit)])
            index = 0
        }
        var sum: Int = entries.element(at: index - 1)?.excessThrough ?? 0
        for later in index..<entries.count {
            entries[later].excessBefore = sum
            sum += entries[later].excess
        }
    }
}

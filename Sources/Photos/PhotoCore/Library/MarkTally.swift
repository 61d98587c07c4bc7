import PhotoMedia
import Platform

/// How many pictures are picked, and how many have each tag or one within it.
struct MarkTally {
    private(set) var picks: Int = 0
    /// By key, with the first spelling that was met.
    private var tags: [String: (tag: Tag, count: Int)] = [:]

    var isEmpty: Bool { picks == 0 && tags.isEmpty }

    mutating func add(_ marks: Marks, times count: Int) {
        if marks.flag == .pick { picks += count }
        for tag in marks.tags.flatMap(\.lineage).uniqued(by: \.key) { add(tag, times: count) }
    }

    /// With a `sign` of -1, it takes them away.
    mutating func add(_ other: MarkTally, sign: Int) {
        picks += sign * other.picks
        for (tag, count) in other.tags.values { add(tag, times: sign * count) }
    }

    /// The outermost tags, by name. Complexity: O(tags log tags).
    var tree: [Outline.Keyword] {
        let sorted = tags.values.map { (order: $0.tag.name.searchFolded, entry: $0) }
            .sorted { $0.order.lexicographicallyPrecedes($1.order) }.map(\.entry)
        let byParent = Dictionary(grouping: sorted) { $0.tag.lineage.dropLast().last?.key }
        func keywords(within parent: String?) -> [Outline.Keyword] {
            byParent[parent, default: []].map { tag, count in
                Outline.Keyword(tag: tag, count: count, children: keywords(within: tag.key))
            }
        }
        return keywords(within: nil)
    }

    private mutating func add(_ tag: Tag, times count: Int) {
        let key: String = tag.key
        tags[key, default: (tag, 0)].count += count
        if tags[key]?.count == 0 { tags[key] = nil }
    }
}

/// Where each item of some sections went, by id and across sections.
///
/// Each section's common ends are trimmed first. What is left of all sections, their "middles",
/// is matched in one go, so a small edit hashes only the few ids that it touched.
@usableFromInline
struct SectionedDiff {
    /// The untrimmed part of one section.
    @usableFromInline
    struct Middle {
        /// Its items' numbers in the section.
        let items: Range<Int>
        /// Where it starts among all middles laid end to end.
        let start: Int

        @usableFromInline
        init(items: Range<Int>, start: Int) {
            self.items = items
            self.start = start
        }

        var flat: Range<Int> { start..<start + items.count }
    }

    let sections: ListDiff
    private let old: [Middle]
    private let new: [Middle]
    private let targets: [Int]
    private var stays: [Bool]

    @inlinable
    init<T, ID: Hashable>(from old: [[T]], to new: [[T]], sections: ListDiff, id: (T) -> ID) {
        var newEnds: [(prefix: Int, suffix: Int)] = Array(repeating: (0, 0), count: new.count)
        var (oldIDs, newIDs): ([ID], [ID]) = ([], [])
        var (oldMiddles, newMiddles): ([Middle], [Middle]) = ([], [])
        for (section, items) in old.enumerated() {
            var ends: (prefix: Int, suffix: Int) = (0, 0)
            if let target: Int = sections.newIndex(of: section) {
                ends = Matching.commonEnds(items, new[target], id: id)
                newEnds[target] = ends
            }
            let middle: Range<Int> = ends.prefix..<items.count - ends.suffix
            oldMiddles.append(Middle(items: middle, start: oldIDs.count))
            oldIDs += items[middle].map(id)
        }
        for (items, ends) in zip(new, newEnds) {
            let middle: Range<Int> = ends.prefix..<items.count - ends.suffix
            newMiddles.append(Middle(items: middle, start: newIDs.count))
            newIDs += items[middle].map(id)
        }
        self.init(
            sections: sections, old: oldMiddles, new: newMiddles,
            targets: Matching.targets(oldIDs, newIDs))
    }

    @usableFromInline
    init(sections: ListDiff, old: [Middle], new: [Middle], targets: [Int]) {
        self.sections = sections
        self.old = old
        self.new = new
        self.targets = targets
        stays = Array(repeating: false, count: targets.count)
        for (section, middle) in old.enumerated() where !middle.items.isEmpty {
            guard let target: Int = sections.newIndex(of: section) else { continue }
            Matching.markStaying(targets, in: middle.flat, allowed: new[target].flat, stays: &stays)
        }
    }

    /// The new positions of the items that came, or nil if there are more than `limit`.
    @usableFromInline
    func inserted(limit: Int) -> [Position]? {
        let count: Int = new.last?.flat.upperBound ?? 0
        if count - targets.count(where: { $0 >= 0 }) > limit { return nil }
        return Matching.unmatched(targets, count: count).map(newPosition)
    }

    /// - Complexity: O(log n) in the number of sections.
    func destination(of position: Position) -> Position? {
        if let flat: Int = flatIndex(of: position) {
            return targets[flat] < 0 ? nil : newPosition(targets[flat])
        }
        guard let section: Int = sections.newIndex(of: position.section) else { return nil }
        let middle: Range<Int> = old[position.section].items
        let growth: Int = new[section].items.count - middle.count
        return Position(section, position.item + (position.item < middle.lowerBound ? 0 : growth))
    }

    /// Whether the item left its neighbours, alone or with its section.
    func isMoved(_ position: Position) -> Bool {
        sections.isMoved(position.section) || flatIndex(of: position).map { !stays[$0] } == true
    }

    private func flatIndex(of position: Position) -> Int? {
        guard let middle: Middle = old.element(at: position.section),
            middle.items.contains(position.item)
        else { return nil }
        return middle.start + position.item - middle.items.lowerBound
    }

    private func newPosition(_ flat: Int) -> Position {
        let section: Int = new.prefixLength { $0.start <= flat } - 1
        return Position(section, new[section].items.lowerBound + flat - new[section].start)
    }
}

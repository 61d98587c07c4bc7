/// The rows of a tree that are not under a collapsed one, from top to bottom.
struct FlatTree<T: Identifiable> {
    private(set) var items: [T] = []
    private(set) var depths: [Int] = []
    /// The rows that are expanded.
    private(set) var openIDs: Set<T.ID> = []

    /// `children` gives those of an item that is to be expanded, and nil for any other. Without it,
    /// none is.
    init(_ roots: [T] = [], depth: Int = 0, children: ((T) -> [T]?)? = nil) {
        guard let children else {
            items = roots
            depths = Array(repeating: depth, count: roots.count)
            return
        }
        // A stack, as a tree may be deeper than calls can go.
        var pending: [ArraySlice<T>] = [roots[...]]
        while !pending.isEmpty {
            guard let item: T = pending[pending.count - 1].popFirst() else {
                pending.removeLast()
                continue
            }
            items.append(item)
            depths.append(depth + pending.count - 1)
            // An id that comes again stays collapsed, so a cycle ends.
            if let below: [T] = children(item), openIDs.insert(item.id).inserted {
                pending.append(below[...])
            }
        }
    }

    var roots: [T] { zip(items, depths).filter { $1 == 0 }.map(\.0) }

    func isExpanded(_ row: Int) -> Bool { depths.element(at: row + 1) ?? 0 > depths[row] }

    /// The rows under a row, at any depth.
    func descendants(of row: Int) -> Range<Int> {
        let end: Int = depths[(row + 1)...].firstIndex { $0 <= depths[row] } ?? depths.count
        return row + 1..<end
    }

    func parent(of row: Int) -> Int? { depths[..<row].lastIndex { $0 < depths[row] } }

    /// Where a new row at `depth` would stand if it were put before `row`.
    func gap(before row: Int, depth: Int) -> TreeGap {
        let parent: Int? = depths[..<row].lastIndex { $0 < depth }
        return TreeGap(
            parent: parent.map { Position(0, $0) },
            index: depths[(parent ?? 0)..<row].count { $0 == depth })
    }

    mutating func insert(_ rows: FlatTree, under row: Int) {
        items.insert(contentsOf: rows.items, at: row + 1)
        depths.insert(contentsOf: rows.depths, at: row + 1)
        openIDs.formUnion(rows.openIDs)
        openIDs.insert(items[row].id)
    }

    /// Returns the rows that went.
    mutating func collapse(_ row: Int) -> Range<Int> {
        let below: Range<Int> = descendants(of: row)
        for open in row..<below.upperBound where isExpanded(open) { openIDs.remove(items[open].id) }
        items.removeSubrange(below)
        depths.removeSubrange(below)
        return below
    }
}

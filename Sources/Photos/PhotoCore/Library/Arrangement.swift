import PhotoMedia
import Platform

/// The sections of one query, kept up to date. A change costs only the sections that it touches.
final class Arrangement {
    private struct Counts {
        var shown: Int = 0
        var waiting: Int = 0
        var unscanned: Int = 0
    }

    let query: PhotoQuery
    let scope: Scope
    private(set) var sections: [PhotoSection] = []
    private let tree: FolderTree
    private let placeFilter: PhotoFilter
    private let filter: PhotoFilter
    /// The folders that have pictures in each section.
    private var members: [PhotoSection.Key: [FolderNode]] = [:]
    private var counts: [FolderNode: Counts] = [:]
    private var sum = Counts()

    /// Complexity: O(n log n), and O(n) where each folder's names are in the order of its dates.
    init(
        _ query: PhotoQuery, scope: Scope, tree: FolderTree, dayTexts: DayTexts,
        unless isOvertaken: () -> Bool = { false }
    ) {
        self.query = query
        self.scope = scope
        self.tree = tree
        placeFilter = PhotoFilter(query.terms, in: query, dayTexts: dayTexts)
        filter = PhotoFilter(PhotoSearch(query.options.filter).terms, in: query, dayTexts: dayTexts)
        sections = build(nil, from: scope.nodes, unless: isOvertaken).sorted {
            query.options.precedes($0.id, $1.id)
        }
    }

    /// The number of pictures before filtering.
    var total: Int { sum.shown }
    /// How many dates are still to be read.
    var waiting: Int { sum.waiting }
    var isScanned: Bool { sum.unscanned == 0 }

    /// Says whether any section changed.
    func update(_ news: FolderTree.News) -> Bool {
        var stale: Set<PhotoSection.Key> = []
        var sources: Set<FolderNode> = []
        for (node, days) in news.days where counts[node] != nil || scope.covers(node) {
            for day in days {
                stale.insert(query.options.sectionKey(date: WallTime(day: day), folder: node.path))
            }
            sources.insert(node)
        }
        for key in stale { sources.formUnion(members.removeValue(forKey: key) ?? []) }
        for node in sources where !scope.covers(node) {
            setCounts(nil, of: node)
            sources.remove(node)
        }
        let ordered: [FolderNode] = sources.sorted { $0.path < $1.path }
        return replace(stale, with: build(stale, from: ordered))
    }

    private func replace(_ stale: Set<PhotoSection.Key>, with built: [PhotoSection]) -> Bool {
        var new = Dictionary(uniqueKeysWithValues: built.map { ($0.id, $0) })
        var emptied: Set<Int> = []
        var isChanged: Bool = false
        for key in stale {
            let index: Int = sections.indices.partitionPoint {
                !query.options.precedes(sections[$0].id, key)
            }
            guard index < sections.count, sections[index].id == key else { continue }
            guard let section: PhotoSection = new.removeValue(forKey: key) else {
                emptied.insert(index)
                continue
            }
            if section.tiles == sections[index].tiles, section.days == sections[index].days {
                continue
            }
            sections[index] = section
            isChanged = true
        }
        guard !emptied.isEmpty || !new.isEmpty else { return isChanged }
        var merged: [PhotoSection] = []
        var rest = sections.indices.filter { !emptied.contains($0) }.map { sections[$0] }[...]
        for section in new.values.sorted(by: { query.options.precedes($0.id, $1.id) }) {
            let end: Int = rest.indices.partitionPoint {
                query.options.precedes(section.id, rest[$0].id)
            }
            merged += rest[..<end]
            merged.append(section)
            rest = rest[end...]
        }
        sections = merged + rest
        return true
    }

    /// Makes the sections with those keys, or all, in no order.
    private func build(
        _ keys: Set<PhotoSection.Key>?, from nodes: [FolderNode],
        unless isOvertaken: () -> Bool = { false }
    ) -> [PhotoSection] {
        // Loading one folder may take pictures from another, so all are loaded first.
        for node in nodes { _ = tree.listing(of: node) }
        var builder = SectionBuilder(options: query.options, keys: keys)
        for node in nodes where !isOvertaken() {
            let listing: Listing = tree.listing(of: node)
            let own: [UInt32] = placeFilter.matches(
                scope.positions(in: listing, of: node), in: listing, at: node.path)
            let picks: [UInt32] =
                keys?.isEmpty == true ? [] : filter.matches(own, in: listing, at: node.path)
            for key in builder.add(picks, of: listing, in: node) {
                members[key, default: []].append(node)
            }
            let isUnscanned: Bool = !node.record.isScanned && !node.record.isAway
            setCounts(
                Counts(shown: own.count, waiting: node.waiting, unscanned: isUnscanned ? 1 : 0),
                of: node)
        }
        return builder.finish(unless: isOvertaken)
    }

    private func setCounts(_ new: Counts?, of node: FolderNode) {
        let old: Counts = counts[node] ?? Counts()
        counts[node] = new
        sum.shown += (new?.shown ?? 0) - old.shown
        sum.waiting += (new?.waiting ?? 0) - old.waiting
        sum.unscanned += (new?.unscanned ?? 0) - old.unscanned
    }
}

import PhotoMedia
import Platform

/// Keeps the library's outline up to date. A change costs its folder and the way up from there.
final class OutlineBuilder {
    let scope: Scope
    private let tree: FolderTree
    /// The folders still to be counted.
    private var waiting: Set<FolderNode>
    /// Each folder's pictures by the digits YYYYMM, and the sum of those.
    private var counts: [FolderNode: [Int: Int]] = [:]
    private var months: [Int: Int] = [:]
    /// Of the folders that have picks or tags, and the sum of those.
    private var tallies: [FolderNode: MarkTally] = [:]
    private var tally = MarkTally()
    /// Nil once the tally has changed.
    private var keywords: [Outline.Keyword]?
    private var built: [FolderNode: Outline.Folder] = [:]
    /// The subfolders by name, kept until one comes or goes.
    private var ordered: [FolderNode: [FolderNode]] = [:]
    private var last: Outline?
    /// Folders that have a row even with no pictures.
    var shownWhileEmpty: Set<BytePath> = []

    init(scope: Scope, tree: FolderTree) {
        self.scope = scope
        self.tree = tree
        waiting = Set(scope.nodes)
    }

    var hasNews: Bool { !waiting.isEmpty || last == nil }

    func note(_ news: FolderTree.News) {
        for node in news.days.keys where counts[node] != nil || scope.covers(node) {
            waiting.insert(node)
        }
    }

    /// Counts some of the folders that wait, and gives them. It loads them if need be.
    func countSome() -> [FolderNode] {
        let nodes = Array(waiting.prefix(200))
        // An empty set that was once large would still be walked from end to end.
        defer { if waiting.isEmpty { waiting = [] } }
        for node in nodes {
            waiting.remove(node)
            let old: [Int: Int]? = counts[node]
            let new: [Int: Int]? = scope.covers(node) ? countMonths(of: node) : nil
            counts[node] = new
            months.merge((old ?? [:]).mapValues { -$0 }, uniquingKeysWith: +)
            months.merge(new ?? [:], uniquingKeysWith: +)
            countMarks(of: node, isCovered: new != nil)
            if new == nil { ordered[node] = nil }
            for above in sequence(first: node, next: \.parent) { built[above] = nil }
        }
        return nodes
    }

    /// Nil while folders wait to be counted, and if it is as it was the last time.
    func changedOutline() -> Outline? {
        guard waiting.isEmpty else { return nil }
        let monthCounts: [(WallTime, Int)] = months.filter { $0.value > 0 }.map {
            (WallTime(day: $0 * 100 + 1), $1)
        }
        var outline = Outline(
            folders: scope.roots.map(folder),
            monthCounts: Dictionary(monthCounts, uniquingKeysWith: +))
        keywords = keywords ?? tally.tree
        (outline.keywords, outline.picks) = (keywords ?? [], tally.picks)
        defer { last = outline }
        return outline == last ? nil : outline
    }

    private func countMonths(of node: FolderNode) -> [Int: Int] {
        let listing: Listing = tree.listing(of: node)
        var months: [Int: Int] = [:]
        var (month, count): (Int, Int) = (0, 0)
        for entry in listing.entries where !entry.isOdd || scope.shows(entry, of: listing, in: node)
        {
            if entry.day / 100 != month {
                if count > 0 { months[month, default: 0] += count }
                (month, count) = (entry.day / 100, 0)
            }
            count += 1
        }
        if count > 0 { months[month, default: 0] += count }
        return months
    }

    private func countMarks(of node: FolderNode, isCovered: Bool) {
        var new = MarkTally()
        if isCovered, let listing: Listing = node.listing,
            listing.facts.all.contains(where: \.marks.sortsPicture)
        {
            var uses = [Int](repeating: 0, count: listing.facts.all.count)
            for position in scope.positions(in: listing, of: node) {
                let entry: Entry = listing.entries[Int(position)]
                if let marks: Marks = listing.marksWithRaw(of: entry) {
                    new.add(marks, times: 1)
                } else {
                    uses[Int(entry.facts)] += 1
                }
            }
            for (facts, count) in zip(listing.facts.all, uses) where count > 0 {
                new.add(facts.marks, times: count)
            }
        }
        guard !new.isEmpty || tallies[node] != nil else { return }
        tally.add(tallies[node] ?? MarkTally(), sign: -1)
        tally.add(new, sign: 1)
        (tallies[node], keywords) = (new.isEmpty ? nil : new, nil)
    }

    private func folder(_ node: FolderNode) -> Outline.Folder {
        if let known: Outline.Folder = built[node] { return known }
        let children: [Outline.Folder] = subfolders(of: node).filter(\.record.isListed).map(folder)
            .filter { $0.total > 0 || !$0.children.isEmpty || shownWhileEmpty.contains($0.path) }
        let count: Int = counts[node]?.values.reduce(0, +) ?? 0
        let made = Outline.Folder(
            path: node.path, count: count, total: children.reduce(count) { $0 + $1.total },
            isAway: node.record.isAway, children: children)
        built[node] = made
        return made
    }

    private func subfolders(of node: FolderNode) -> [FolderNode] {
        var nodes: [FolderNode] = (ordered[node] ?? []).filter { !$0.isRemoved }
        if nodes.count != node.children.count {
            // Those known are in order, which leaves the sort little to do.
            nodes += Set(node.children.values).subtracting(nodes)
            nodes.sort { NaturalOrder.precedes($0.path, $1.path) }
        }
        ordered[node] = nodes
        return nodes
    }
}

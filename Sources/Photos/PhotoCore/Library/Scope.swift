import Platform

/// Which folders of the tree a query or the library takes in, and which of their pictures.
final class Scope {
    let roots: [FolderNode]
    let isDeep: Bool
    /// A file that is shown even if a scan would skip it.
    let picture: BytePath?
    private let rootSet: Set<FolderNode>
    /// Asked of the disk only if there are links.
    private lazy var realRoots: [BytePath] = roots.map { $0.path.real ?? $0.path }

    init(roots: [FolderNode] = [], isDeep: Bool = true, picture: BytePath? = nil) {
        self.roots = roots
        self.isDeep = isDeep
        self.picture = picture
        rootSet = Set(roots)
    }

    /// Each folder once. Complexity: O(folders).
    var nodes: [FolderNode] {
        roots.flatMap { isDeep ? $0.subtree(listedOnly: true) : [$0] }
            .uniqued()
    }

    /// Complexity: O(depth).
    func covers(_ node: FolderNode) -> Bool {
        rootSet.contains(node)
            || (isDeep && node.record.isListed && node.parent.map(covers) == true)
    }

    /// Those of the entries that it shows.
    func positions(in listing: Listing, of node: FolderNode) -> [UInt32] {
        let all = Array(0..<UInt32(listing.entries.count))
        guard listing.entries.contains(where: \.isOdd) else { return all }
        return all.filter {
            !listing.entries[Int($0)].isOdd
                || shows(listing.entries[Int($0)], of: listing, in: node)
        }
    }

    /// For an entry that `isOdd`. A companion shows only if it was opened by name. A link
    /// stands for its target, unless that is shown in its own right.
    func shows(_ entry: Entry, of listing: Listing, in node: FolderNode) -> Bool {
        let name: ArraySlice<UInt8> = listing.name(of: entry)
        if let picture, picture.name == name, picture.parent == node.path { return true }
        guard let target: BytePath = listing.target(of: entry), PictureNames.isPicture(name) else {
            return false
        }
        return !realRoots.contains { PictureNames.scan(of: $0, isDeep: isDeep, lists: target) }
    }
}

import Platform

/// The part of the catalog that is in memory, and what has happened to it since the last snapshot.
final class FolderTree {
    struct News {
        /// The folders that changed in any way, with the days that gained or lost a picture.
        var days: [FolderNode: Set<Int>] = [:]
        /// The pictures whose files came, changed or went, as against a scan's late results.
        var changedFiles: Set<Tile.ID> = []
    }

    let catalog: Catalog
    /// The ids in all loaded listings. None is in two.
    var loadedIDs = IDSet()
    var news = News()
    /// The folders whose pairs are to be found anew, and whether it is a file's change that calls for it.
    var unpaired: [FolderNode: Bool] = [:]
    private(set) var nodes: [BytePath: FolderNode] = [:]
    /// The folders whose subtrees have been taken from the catalog.
    private var opened: [BytePath] = []

    init(catalog: Catalog) { self.catalog = catalog }

    /// The folder, with all that the catalog knows above and below it.
    func open(_ path: BytePath) -> FolderNode {
        if !opened.contains(where: path.isInside) {
            opened.append(path)
            for record in catalog.folders(around: path) {
                let node: FolderNode = node(at: record.path)
                if node.record == FolderRecord(path: record.path) { node.record = record }
            }
        }
        return node(at: path)
    }

    /// Makes it, and those above it, if they are new.
    func node(at path: BytePath) -> FolderNode {
        if let known: FolderNode = nodes[path] { return known }
        let above: BytePath = path.parent
        let parent: FolderNode? = above.bytes.count < path.bytes.count ? node(at: above) : nil
        let node = FolderNode(path: path, parent: parent)
        parent?.children[Array(path.name)] = node
        nodes[path] = node
        return node
    }

    /// Notes and stores new facts of folders.
    func update(_ nodes: [FolderNode], _ change: (inout FolderRecord) -> Void) {
        var changed: [FolderRecord] = []
        for node in nodes {
            let old: FolderRecord = node.record
            change(&node.record)
            guard node.record != old else { continue }
            changed.append(node.record)
            touch(node)
            if node.record.isAway != old.isAway { touchAll(in: node, isFileChange: true) }
            if node.record.isListed != old.isListed {
                for inner in node.subtree(listedOnly: true) {
                    _ = listing(of: inner)
                    touchAll(in: inner, isFileChange: false)
                }
            }
        }
        catalog.save(changed)
    }

    /// Takes out a folder that has gone, with all below it. Those in `kept` stay, but empty.
    func remove(_ folder: FolderNode, keeping kept: Set<FolderNode>) {
        let removed: [FolderNode] = folder.subtree(listedOnly: false)
        catalog.remove(removed.map(\.path))
        for node in removed.reversed() {
            touchAll(in: node, isFileChange: true)
            unload(node)
            node.record = FolderRecord(path: node.path, isScanned: true)
            node.listing = Listing()
            guard !kept.contains(node), node.children.isEmpty else { continue }
            node.isRemoved = true
            node.parent?.children[Array(node.path.name)] = nil
            nodes[node.path] = nil
        }
        if let parent: FolderNode = folder.parent { touch(parent) }
    }

    func touch(_ node: FolderNode) { if news.days[node] == nil { news.days[node] = [] } }

    func touch(_ entries: [Entry], in node: FolderNode, isFileChange: Bool) {
        var days: Set<Int> = news.days.removeValue(forKey: node) ?? []
        var last: Int?
        for entry in entries {
            if entry.day != last { days.insert(entry.day) }
            last = entry.day
            if isFileChange { news.changedFiles.insert(entry.id) }
        }
        news.days[node] = days
    }

    private func touchAll(in node: FolderNode, isFileChange: Bool) {
        touch(node.listing?.entries ?? [], in: node, isFileChange: isFileChange)
    }
}

import Platform

extension FolderTree {
    /// Finds the pairs anew in the folders that have changed. It takes a look at each of their files,
    /// so it is done once for many changes.
    func pairUp() {
        for (node, isFileChange) in exchange(&unpaired, with: [:]) {
            guard let changed: [Entry] = node.listing?.pairUp(), !changed.isEmpty else { continue }
            touch(changed, in: node, isFileChange: isFileChange)
        }
    }

    func noteUnpaired(_ node: FolderNode, isFileChange: Bool) {
        unpaired[node] = isFileChange || unpaired[node] == true
    }

    /// The RAW files and clips that an item stands for.
    func companions(of record: FileRecord) -> [FileRecord] {
        let listing: Listing? = record.folder.flatMap { nodes[$0]?.listing }
        guard let pairs: ArraySlice<Pair> = listing?.pairs(of: record.id), !pairs.isEmpty else {
            return []
        }
        return catalog.records(of: pairs.map { Int($0.companion) }).filter {
            $0.folder == record.folder
        }
    }
}

import Platform

extension FolderTree {
    /// Finds the pairs anew in the folders that have changed. It takes a look at each of their files,
    /// so it is done once for many changes.
    func pairUp() {
        for (node, isFileChange) in exchange(&unpaired, with: [:]) {
            guard let changed: [Entry] = node.listing?.pairUp(unreadable: node.failed),
                !changed.isEmpty
            else { continue }
            touch(changed, in: node, isFileChange: isFileChange)
        }
    }

    func noteUnpaired(_ node: FolderNode, isFileChange: Bool) {
        unpaired[node] = isFileChange || unpaired[node] == true
    }

    /// Those of its companions that have been read and do belong to it. The pairs may be older than that.
    func confirmed(_ companions: [FileRecord], of record: FileRecord) -> [FileRecord] {
        guard !companions.isEmpty,
            let listing: Listing = record.folder.flatMap({ nodes[$0]?.listing }),
            let picture: Entry = listing.entry(named: record.file.name), picture.isRead
        else { return [] }
        return companions.filter { companion in
            listing.entry(named: companion.file.name).map {
                $0.isRead && Pairing.belongs($0, with: picture, in: listing)
            } == true
        }
    }

    /// What must be read to know whether these items' pairs are true ones.
    func jobsToConfirmPairs(of ids: [Tile.ID]) -> [DateJob] {
        catalog.records(of: ids).flatMap { record -> [DateJob] in
            let companions: [FileRecord] = companions(of: record)
            guard !companions.isEmpty, !record.isAway, let folder: BytePath = record.folder else {
                return []
            }
            return ([record] + companions).filter { !$0.isRead }.map {
                DateJob($0, in: folder)
            }
        }
    }

    /// The RAW files and clips that are hidden behind an item.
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

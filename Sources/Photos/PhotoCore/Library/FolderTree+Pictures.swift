import Platform

extension FolderTree {
    /// Loads it if need be.
    func listing(of node: FolderNode) -> Listing {
        if let loaded: Listing = node.listing { return loaded }
        let listing: Listing = catalog.listing(of: node.path)
        // Another process may have moved some here from a folder that is loaded.
        evict(listing.entries.lazy.map(\.id), from: [])
        node.listing = listing
        count(listing.entries, into: node)
        return listing
    }

    func unload(_ node: FolderNode) {
        discount(node.listing?.entries ?? [], from: node)
        node.listing = nil
        node.isChecked = false
    }

    /// Takes in what the catalog now says of some names in a folder. `sources` are the folders
    /// that any of them may have left.
    func put(
        _ records: [FileRecord], gone: [DiskFile.Name] = [], in node: FolderNode,
        sources: Set<BytePath> = [], isFileChange: Bool
    ) {
        guard !records.isEmpty || !gone.isEmpty else { return }
        _ = listing(of: node)
        remove(Set(gone.compactMap { node.listing?.entry(named: $0)?.id }), from: node)
        let arrivals: [Tile.ID] = records.filter {
            node.listing?.entry(named: $0.file.name)?.id != $0.id
        }.map(\.id)
        evict(arrivals, from: sources.compactMap { nodes[$0] })
        let changes: [(old: Entry?, new: Entry)] = node.listing?.put(records) ?? []
        let (old, new): ([Entry], [Entry]) = (changes.compactMap(\.old), changes.map(\.new))
        discount(old, from: node)
        count(new, into: node)
        touch(old + new, in: node, isFileChange: false)
        noteUnpaired(node, isFileChange: isFileChange)
        for (old, new) in changes {
            guard old.map({ $0.seal != new.seal || $0.id != new.id }) ?? isFileChange else {
                continue
            }
            news.changedFiles.formUnion([old?.id ?? new.id, new.id])
        }
    }

    /// Stores the metadata of those that could be read, and takes it in.
    func store(_ readings: [DateJob.Reading]) {
        let records: [FileRecord] = catalog.store(readings.filter { $0.metadata != nil })
        for (folder, records) in Dictionary(grouping: records, by: \.folder) {
            guard let folder, let node: FolderNode = nodes[folder] else { continue }
            let current: [FileRecord] = records.filter {
                let entry: Entry? = node.listing?.entry(named: $0.file.name)
                return entry?.id == $0.id && entry?.seal == $0.file.seal
            }
            put(current, in: node, isFileChange: false)
        }
    }

    func id(at path: BytePath) -> Tile.ID? {
        nodes[path.parent].flatMap { listing(of: $0).entry(named: Array(path.name))?.id }
    }

    func photos(of ids: [Tile.ID]) -> [Photo] {
        catalog.records(of: ids).compactMap { record in
            guard let folder: BytePath = record.folder else { return nil }
            let node: FolderNode = nodes[folder] ?? FolderNode(path: folder, parent: nil)
            let mask: UInt32 = node.versionMask ^ (node.listing?.versionMask(of: record.id) ?? 0)
            let hidden: [FileRecord] = companions(of: record)
            let confirmed: [FileRecord] = confirmed(hidden, of: record)
            var photo = Photo(
                record, in: folder, companions: confirmed, versionMask: mask,
                isAway: node.record.isAway)
            photo.isPairInDoubt = confirmed.count < hidden.count
            return photo
        }
    }

    /// Takes pictures out of whichever listings hold them, trying the `likely` ones first.
    private func evict(_ ids: some Sequence<Tile.ID>, from likely: [FolderNode]) {
        var held: Set<Tile.ID> = []
        for id in ids where loadedIDs.contains(id) { held.insert(id) }
        for node in likely { remove(held, from: node) }
        held = held.filter(loadedIDs.contains)
        guard let low: Tile.ID = held.min(), let high: Tile.ID = held.max() else { return }
        for node in nodes.values where node.idBounds.low <= high && node.idBounds.high >= low {
            remove(held, from: node)
        }
    }

    private func remove(_ ids: Set<Tile.ID>, from node: FolderNode) {
        guard let removed: [Entry] = node.listing?.remove(ids), !removed.isEmpty else { return }
        discount(removed, from: node)
        touch(removed, in: node, isFileChange: true)
        noteUnpaired(node, isFileChange: true)
    }

    private func count(_ entries: [Entry], into node: FolderNode) {
        var (bounds, ids, unread) = (node.idBounds, IDSet(), 0)
        // Held here for the loop, which spares a check of exclusive access for each picture.
        swap(&ids, &loadedIDs)
        for entry in entries {
            ids.insert(entry.id)
            bounds = (min(bounds.low, entry.id), max(bounds.high, entry.id))
            if !entry.isRead { unread += 1 }
        }
        loadedIDs = ids
        node.idBounds = bounds
        node.unread += unread
    }

    private func discount(_ entries: [Entry], from node: FolderNode) {
        for entry in entries {
            loadedIDs.remove(entry.id)
            guard !entry.isRead else { continue }
            node.unread -= 1
            node.failed.remove(entry.id)
        }
    }
}

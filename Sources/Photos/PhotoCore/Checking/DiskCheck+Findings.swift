import Platform

extension DiskCheck {
    /// How many files go into one transaction, between which the window's questions are answered.
    private static let filesAtOnce: Int = 1024

    func take(_ finding: FolderJob.Finding, of step: Pass.Step, in pass: Pass) {
        let node: FolderNode = step.node
        switch finding {
        case .away:
            node.isChecked = false
            guard absent.insert(node).inserted || !node.record.isAway else { return }
            // The watches stay, as one may yet say that the folder was deleted.
            let nodes: [FolderNode] = node.subtree(listedOnly: true)
            for inner in nodes { inner.isChecked = false }
            tree.update(nodes) { $0.isAway = true }
        case .gone where !pass.isFinal:
            pass.doubts.append(Pass.Step(node: node, work: .folder(isDeep: true)))
        case .gone:
            let roots = Set(scopes.flatMap(\.roots))
            let nodes: [FolderNode] = node.subtree(listedOnly: false)
            for inner in nodes { unwatch(inner) }
            // A root that waits for its return has nothing more to lose.
            if nodes.contains(where: { $0.record != FolderRecord(path: $0.path, isScanned: true) })
            {
                tree.remove(node, keeping: roots)
            }
            absent.formUnion(roots.intersection(nodes))
        case .present(let contents):
            guard covers(node) else { return unwatch(node) }
            if let names: OpenFolder.Names = contents.names {
                takeFolder(contents, names: names, of: step, in: pass)
            }
            takeFiles(contents, in: node, pass: pass)
        }
    }

    func unwatch(_ node: FolderNode) {
        watcher?.remove(node.path)
        node.isWatched = false
        node.isChecked = false
    }

    /// Takes in files that are new or changed, leaving what is beyond one transaction to a next step.
    func enter(
        _ files: ArraySlice<DiskFile>, gone: [DiskFile.Name] = [], in node: FolderNode, pass: Pass
    ) {
        let now = Array(files.prefix(Self.filesAtOnce))
        if files.count > now.count {
            pass.steps.append(Pass.Step(node: node, work: .enter(files.dropFirst(now.count))))
        }
        let filing: Catalog.Filing = tree.catalog.enter(
            now, gone: gone, in: node.record, isFinal: pass.isFinal)
        if !filing.putOff.isEmpty {
            pass.doubts.append(Pass.Step(node: node, work: .files(filing.putOff)))
        }
        for source in filing.sources { pass.moves.note(from: tree.nodes[source], to: node) }
        let isFileChange: Bool = pass.isLive || node.record.isScanned
        tree.put(
            filing.records, gone: gone, in: node, sources: filing.sources,
            isFileChange: isFileChange)
        let unread: [FileRecord] = filing.records.filter { !$0.isRead }
        guard isFileChange, unread.count <= pass.readsLeft else { return }
        pass.readsLeft -= unread.count
        tree.store(DateJob.readBriefly(unread.map { DateJob($0, in: node.path) }))
    }

    private func takeFolder(
        _ contents: FolderJob.Contents, names: OpenFolder.Names, of step: Pass.Step, in pass: Pass
    ) {
        let node: FolderNode = step.node
        let wasAway: Bool = node.record.isAway
        node.isWatched = contents.watch == .watched
        if contents.watch == .noneToSpare { isOutOfWatches = true }
        absent.remove(node)
        _ = tree.listing(of: node)
        tree.update([node]) {
            ($0.isAway, $0.inode, $0.drive) = (false, contents.inode, contents.drive)
        }
        let present: [FolderNode] = names.subfolders.map { tree.node(at: node.path.appending($0)) }
        let new = Set(present.filter { !$0.record.isListed })
        tree.update(present) { $0.isListed = true }
        for child in Set(node.children.values).subtracting(present) where child.record.isListed {
            pass.doubts.append(Pass.Step(node: child, work: .folder(isDeep: true)))
        }
        var isDeep: Bool = wasAway
        if case .folder(isDeep: true) = step.work { isDeep = true }
        for child in present.reversed() where (isDeep || new.contains(child)) && covers(child) {
            pass.steps.append(Pass.Step(node: child, work: .folder(isDeep: true)))
        }
        pass.steps.append(Pass.Step(node: node, work: .finish))
    }

    private func takeFiles(_ contents: FolderJob.Contents, in node: FolderNode, pass: Pass) {
        let gone: [DiskFile.Name]
        var changed: [DiskFile] = []
        do {
            // The listing is let go before it is changed, which would otherwise copy it.
            let listing: Listing = tree.listing(of: node)
            var known: Int = 0
            for file in contents.files {
                let entry: Entry? = listing.entry(named: file.name)
                if entry != nil { known += 1 }
                if entry?.seal != file.seal { changed.append(file) }
            }
            if let names: OpenFolder.Names = contents.names, known < listing.entries.count {
                let there = Set(names.pictures).subtracting(contents.gone)
                gone = listing.entries.map { Array(listing.name(of: $0)) }.filter {
                    !there.contains($0)
                }
            } else {
                gone = contents.gone.filter { listing.entry(named: $0) != nil }
            }
        }
        if changed.count > Self.filesAtOnce {
            // The newest come first in the grid, so the first screen is right from the start.
            changed.sort {
                $0.modified != $1.modified
                    ? $0.modified > $1.modified : $0.name.compare($1.name) < 0
            }
        }
        if pass.isFinal {
            enter(changed[...], gone: gone, in: node, pass: pass)
        } else {
            if !gone.isEmpty { pass.doubts.append(Pass.Step(node: node, work: .files(gone))) }
            enter(changed[...], in: node, pass: pass)
        }
        // Taken next, as it may hold newer files than those that wait to be entered.
        if !contents.rest.isEmpty {
            pass.steps.append(
                Pass.Step(node: node, work: .files(contents.rest, sidecars: contents.sidecars)))
        }
    }
}

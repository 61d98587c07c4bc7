import Platform

/// Decides whose metadata is read next. It has no threads.
final class DateQueue {
    /// After about two minutes of failures, a date is left for the next time the folder is opened.
    private static let tryLimit: Int = 11

    private let tree: FolderTree
    private var folders: ArraySlice<FolderNode> = []
    private var queued: Set<FolderNode> = []
    private var hurried: [Tile.ID] = []
    /// Those that have been handed out, and not yet given to `take`.
    private var out: Set<Tile.ID> = []
    /// How often each could not be read.
    private var failures: [Tile.ID: Int] = [:]

    init(tree: FolderTree) { self.tree = tree }

    var isEmpty: Bool { hurried.isEmpty && folders.allSatisfy { $0.waiting == 0 } }

    /// Queues those of `nodes` that have dates to read, before or after the rest.
    func add(_ nodes: some Sequence<FolderNode>, first: Bool) {
        let wanting: [FolderNode] = nodes.filter { $0.waiting > 0 }
        if first, !wanting.isEmpty {
            let urgent = Set(wanting)
            folders = ArraySlice(wanting + folders.filter { !urgent.contains($0) })
            queued.formUnion(urgent)
        } else {
            folders += wanting.filter { queued.insert($0).inserted }
        }
    }

    /// They are also tried if they have failed before.
    func hurry(_ ids: [Tile.ID]) { hurried = ids + hurried.prefix(1024) }

    func next(limit: Int) -> [DateJob] {
        let jobs: [DateJob] = choose(limit: limit)
        out.formUnion(jobs.map(\.id))
        return jobs
    }

    private func choose(limit: Int) -> [DateJob] {
        guard !hurried.isEmpty || !folders.isEmpty else { return [] }
        let asked: [FileRecord] = tree.catalog.records(of: Array(Set(hurried)))
        var jobs: [DateJob] = (asked + asked.flatMap(tree.companions))
            .filter { !out.contains($0.id) }
            .compactMap { record in
                guard let folder: BytePath = record.folder,
                    let node: FolderNode = tree.nodes[folder],
                    !node.record.isAway,
                    let entry: Entry = node.listing?.entry(named: record.file.name),
                    !entry.isRead
                else { return nil }
                return DateJob(
                    id: entry.id, seal: entry.seal, folder: folder, name: record.file.name,
                    sidecars: record.file.sidecars)
            }
        hurried = []
        guard jobs.isEmpty else { return jobs }
        while let node: FolderNode = folders.first, node.waiting == 0 {
            queued.remove(folders.removeFirst())
        }
        for node in folders.prefix(limit) where node.waiting > 0 {
            guard let listing: Listing = node.listing else { continue }
            for entry in listing.entries where !entry.isRead {
                if out.contains(entry.id) || node.failed.contains(entry.id) { continue }
                let name = Array(listing.name(of: entry))
                var job = DateJob(id: entry.id, seal: entry.seal, folder: node.path, name: name)
                if entry.traits.contains(.hasSidecars) {
                    job.sidecars = tree.catalog.records(of: [entry.id]).first?.file.sidecars ?? []
                }
                jobs.append(job)
                if jobs.count == limit { return jobs }
            }
        }
        return jobs
    }

    /// Gives those that failed and should be hurried again, by the milliseconds to wait first.
    func take(_ readings: [DateJob.Reading]) -> [Int: [Tile.ID]] {
        tree.store(readings)
        out.subtract(readings.map(\.job.id))
        var retries: [Int: [Tile.ID]] = [:]
        for job in readings.map(\.job) {
            guard let node: FolderNode = tree.nodes[job.folder],
                let entry: Entry = node.listing?.entry(named: job.name), !entry.isRead,
                entry.id == job.id, entry.seal == job.seal
            else {
                failures[job.id] = nil
                continue
            }
            if node.failed.insert(job.id).inserted {
                tree.touch(node)
                tree.noteUnpaired(node, isFileChange: false)
            }
            let count: Int = failures[job.id, default: 0] + 1
            failures[job.id] = count
            guard count < Self.tryLimit else { continue }
            retries[Retry.milliseconds(afterFailures: count), default: []].append(job.id)
        }
        return retries
    }
}

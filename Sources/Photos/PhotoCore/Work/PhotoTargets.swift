import Platform

/// The pictures that a job is about. They are fixed when the user asks, and looked up by their ids
/// when the job's turn comes, since the job before may have moved them.
package struct PhotoTargets: Sendable {
    /// It may take long, so it runs on the job's queue.
    let ids: @Sendable (PhotoLibrary) -> [Tile.ID]

    package static var none: PhotoTargets { PhotoTargets([]) }

    init(ids: @escaping @Sendable (PhotoLibrary) -> [Tile.ID]) { self.ids = ids }

    package init(_ ids: [Tile.ID]) { self.ids = { _ in ids } }

    /// - Parameter first: Indices to put before the rest, if they are among them.
    init(_ indices: RangeSet<Int>, of snapshot: Snapshot, first: [Int] = []) {
        ids = { _ in
            let early: [Int] = first.filter(indices.contains)
            let rest: RangeSet<Int> = indices.subtracting(RangeSet(early.map { $0..<$0 + 1 }))
            return (early + rest.ranges.joined()).compactMap { snapshot.tile(at: $0)?.id }
        }
    }

    /// All that the library has of a collection.
    package init(_ collection: PhotoCollection) {
        ids = { $0.waitForIDs(matching: collection.terms) }
    }
}

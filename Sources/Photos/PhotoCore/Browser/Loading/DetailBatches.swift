import Platform

/// The details of many tiles, a batch at a time, so that memory stays small and the library can
/// answer others in between.
struct DetailBatches: Sendable {
    private static let size: Int = 1000

    let library: PhotoLibrary
    let snapshot: Snapshot
    let cancellation: Cancellation
    /// The indices of the tiles, in the order wanted.
    var remaining: ArraySlice<Range<Int>>

    /// Nil at the end, and once cancelled.
    mutating func next() async -> [Photo]? {
        var ids: [Tile.ID] = []
        while ids.count < Self.size, let run: Range<Int> = remaining.popFirst() {
            ids += run.prefix(Self.size).compactMap { snapshot.tile(at: $0)?.id }
            if run.count > Self.size {
                remaining.insert(run.dropFirst(Self.size), at: remaining.startIndex)
            }
        }
        guard !ids.isEmpty, !cancellation.isCancelled else { return nil }
        return await withCheckedContinuation { [library, ids] continuation in
            library.settledDetails(of: ids) { continuation.resume(returning: $0) }
        }
    }
}

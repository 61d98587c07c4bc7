import PhotoMedia
import Platform

/// The pictures that a job is about. They are fixed when the user asks, and looked up by their ids
/// when the job's turn comes, since the job before may have moved them.
package struct PhotoTargets: Sendable {
    /// It may take long, so it runs on the job's queue.
    let ids: @Sendable (PhotoLibrary) -> [Tile.ID]

    /// Whether to take them by date, and not in the order of their ids.
    var startsWithOldest: Bool = false

    /// What a picture must still be like when the job's turn comes.
    var condition: @Sendable (Photo) -> Bool = { _ in true }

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

    /// Waits for the library. Those that it no longer has are missing from `photos`.
    func lookUp(in library: PhotoLibrary, until cancellation: Cancellation) -> (
        photos: [Photo], asked: Int
    ) {
        let ids: [Tile.ID] = ids(library)
        let found: [Photo] = library.waitForDetails(of: ids, until: cancellation)
        let photos: [Photo] = found.filter(condition)
        let asked: Int = ids.count - found.count + photos.count
        guard startsWithOldest else { return (photos, asked) }
        let dated: [(date: PhotoDate, photo: Photo)] = photos.map { ($0.dating, $0) }
        func name(of photo: Photo) -> BytePath { BytePath("/").appending(photo.path.name) }
        let sorted = dated.sorted {
            let (left, right) = (
                ($0.date.time, $0.date.milliseconds), ($1.date.time, $1.date.milliseconds)
            )
            return left == right
                ? NaturalOrder.precedes(name(of: $0.photo), name(of: $1.photo)) : left < right
        }
        return (sorted.map(\.photo), asked)
    }
}

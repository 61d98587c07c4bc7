import Dispatch
import PhotoMedia
import Platform
import Synchronization

/// Pictures that are the same, or look so. The one most worth keeping comes first.
package struct DuplicateGroup: Sendable {
    package let photos: [Photo]
    /// Whether their files have the same bytes.
    package let isExact: Bool

    package var title: String {
        isExact
            ? trn("%'d equal file", "%'d equal files", photos.count)
            : trn("%'d picture that looks alike", "%'d pictures that look alike", photos.count)
    }
}

package struct DuplicateFinder {
    private let caches: PhotoCaches
    private let work: Work

    package init(caches: PhotoCaches, _ work: Work) { (self.caches, self.work) = (caches, work) }

    /// Links are left out: to keep one and trash what it leads to would lose the picture. What
    /// can't be read is left out too, and is among the work's failures.
    package func groups(among all: [Photo], includingSimilar: Bool) -> [DuplicateGroup] {
        let photos: [Photo] = all.filter {
            !$0.isAway && $0.stamp.size > 0
                && $0.path.status(followingLinks: false)?.isRegular == true
        }
        .map { (rank: Keepability($0), photo: $0) }.sorted { $0.rank > $1.rank }.map(\.photo)
        let equal: [[Int]] = equalFiles(among: photos)
        var groups: [Int: [Int]] = Dictionary(uniqueKeysWithValues: equal.map { ($0[0], $0) })
        var inexact: Set<Int> = []
        if includingSimilar {
            let copies = Set(equal.flatMap { $0.dropFirst() })
            let others: [Int] = photos.indices.filter {
                !copies.contains($0) && photos[$0].kind != .video
            }
            for like in likePictures(others, of: photos) {
                groups[like[0]] = like.flatMap { groups.removeValue(forKey: $0) ?? [$0] }.sorted()
                inexact.insert(like[0])
            }
        }
        return groups.map {
            DuplicateGroup(photos: $1.map { photos[$0] }, isExact: !inexact.contains($0))
        }
        .sorted { $0.photos[0].path < $1.photos[0].path }
    }

    /// By their sizes, then their starts, and then all their bytes.
    private func equalFiles(among photos: [Photo]) -> [[Int]] {
        var groups: [[Int]] = Dictionary(grouping: photos.indices) { photos[$0].stamp.size }.values
            .filter { $0.count > 1 }
        for limit in [FileContent.startSize, .max] {
            var parts: [String: [Int]] = [:]
            work.each(groups.flatMap { $0 }) { number in
                let sum: String = try FileContent.checksum(
                    of: photos[number].path, limit: limit, work)
                parts["\(photos[number].stamp.size) \(sum)", default: []].append(number)
            }
            groups = parts.values.filter { $0.count > 1 }
        }
        return groups
    }

    private func likePictures(_ numbers: [Int], of photos: [Photo]) -> [[Int]] {
        let (cache, cancellation): (ThumbnailCache, Cancellation) = (
            caches.thumbnails, work.cancellation
        )
        let batchSize: Int = 8 * Workers.cores
        var batch: [Result<Likeness?, PictureProblem>] = []
        var found: [(number: Int, likeness: Likeness)] = []
        work.each(Array(numbers.indices)) { place in
            if place % batchSize == 0 {
                batch = Workers.map(numbers[place...].prefix(batchSize).map { photos[$0] }) {
                    photo in
                    let maker = ThumbnailMaker(
                        cache: cache, tileSize: .square(ThumbnailMaker.standardSide),
                        turn: photo.marks.turn)
                    return Result { () throws(PictureProblem) in
                        try maker.likeness(of: photo.path, cancellation: cancellation)
                    }
                }
            }
            switch batch[place % batchSize] {
            case .success(let likeness):
                if let likeness { found.append((numbers[place], likeness)) }
            case .failure(let problem): throw FileFailure(problem, of: photos[numbers[place]].path)
            }
        }
        var index = LikenessIndex(found.map(\.likeness))
        return index.groups().map { $0.map { found[$0].number } }
    }
}

/// Of two pictures that look alike, the greater is the one to keep.
private struct Keepability: Comparable {
    private let merits: [Int]
    private let path: BytePath

    init(_ photo: Photo) {
        let marks: Marks = photo.marks
        merits = [
            marks.flag == .reject ? 0 : 1, Int(min(photo.metadata?.size?.area ?? 0, 1e12)),
            photo.media.count,
            marks.flag == .pick ? 1 : 0, marks.rating, marks == Marks() && !photo.hasXMP ? 0 : 1,
            photo.metadata?.taken == nil ? 0 : 1,
            photo.stamp.size, -photo.path.name.count, -photo.stamp.modified,
        ]
        path = photo.path
    }

    static func < (left: Keepability, right: Keepability) -> Bool {
        left.merits == right.merits
            ? left.path > right.path : left.merits.lexicographicallyPrecedes(right.merits)
    }
}

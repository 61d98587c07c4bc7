import Foundation
import PhotoMedia
import PhotoTestSupport
import Platform
import TestSupport

@testable import PhotoCore

/// Changes an album's files at random, and knows in the plainest way what a query should give.
struct PlainAlbum {
    struct Picture {
        /// Stands for the picture, whatever becomes of its file.
        let number: Int
        /// As EXIF writes it.
        var day: String
    }

    static let folders = ["p", "p/q", "p/q/r", "s", "s/t", "u"]

    let album: Album
    var generator: SeededGenerator
    private(set) var pictures: [String: Picture] = [:]
    /// Paths that lost their picture in this round, where a new file would count as an edit.
    private var vacated: Set<String> = []
    private var made = 0
    private let body = plain(red, 8, 8)

    init(seed: Int) throws {
        album = try Album()
        generator = SeededGenerator(seed: seed)
    }

    mutating func changeSome() {
        vacated = []
        for _ in 0..<generator.int(1..<6) { change() }
    }

    /// Each section's paths. All pictures are of one size, and all names of one letter.
    func answer(_ query: PhotoQuery) -> [[String]] {
        let options = query.options
        var paths = pictures.keys.filter { path in
            let folder = BytePath(album[path]).parent
            let isIn = query.folders.contains {
                query.includesSubfolders ? folder.isInside($0) : folder == $0
            }
            return isIn
                && (options.filter.isEmpty || (path + pictures[path]!.day).contains(options.filter))
        }
        paths.sort { left, right in
            let days = (pictures[left]!.day, pictures[right]!.day)
            if options.order == .date, days.0 != days.1 { return days.0 > days.1 }
            // Of pictures taken in one second, the later name is the newer.
            return ((left.suffix(5), left) < (right.suffix(5), right)) != (options.order == .date)
        }
        if options.isReversed { paths.reverse() }
        let groups = Dictionary(grouping: paths) { path -> String in
            switch options.grouping {
            case .month: String(pictures[path]!.day.prefix(7))
            case .day: pictures[path]!.day
            case .folder: String(path.dropLast(6))
            case .none: ""
            }
        }
        let rises = options.grouping == .folder || (options.order == .date && options.isReversed)
        return groups.sorted { ($0.key < $1.key) == rises }.map(\.value)
    }

    private mutating func change() {
        let free =
            generator.pick(Self.folders) + "/" + generator.pick(["a", "b", "c", "d"]) + ".jpg"
        let isFree = pictures[free] == nil && !vacated.contains(free)
        guard !pictures.isEmpty else { return isFree ? write(free) : () }
        let some = generator.pick(pictures.keys.sorted())
        switch generator.int(0..<10) {
        case 0..<4: if isFree { write(free) }
        case 4: write(some)
        case 5:
            unlink(album[some])
            pictures[some] = nil
            vacated.insert(some)
        case 6, 7:
            guard isFree else { return }
            try? Folders.create(BytePath(album[free]).parent.description)
            move(some, to: free)
        case 8:
            let folder = generator.pick(Self.folders)
            try? FileManager.default.removeItem(atPath: album[folder])
            for path in pictures.keys where path.hasPrefix(folder + "/") {
                pictures[path] = nil
                vacated.insert(path)
            }
        default:
            let (from, to) = (generator.pick(Self.folders), generator.pick(["p", "s", "u"]))
            if !vacated.contains(where: { $0.hasPrefix(to + "/") }) { move(from, to: to) }
        }
    }

    private mutating func write(_ path: String) {
        made += 1
        let day = "200\(generator.int(1..<3)):0\(generator.int(1..<3)):0\(generator.int(1..<3))"
        album.add(path, body.with(exifBlock(taken: day + " 10:00:00")), modified: made)
        pictures[path] = Picture(number: pictures[path]?.number ?? made, day: day)
    }

    private mutating func move(_ from: String, to: String) {
        guard from != to, rename(album[from], album[to]) == 0 else { return }
        for (path, picture) in pictures where path == from || path.hasPrefix(from + "/") {
            pictures[path] = nil
            vacated.insert(path)
            pictures[to + path.dropFirst(from.count)] = picture
        }
    }
}

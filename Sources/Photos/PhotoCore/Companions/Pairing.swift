import PhotoMedia

/// A RAW file or a live photo's clip, and the picture that the grid shows for it. The catalog stores
/// these bytes.
struct Pair: BitwiseCopyable, Hashable {
    let owner: UInt32
    let companion: UInt32
    /// The companion's.
    let version: UInt32
    /// The number of the companion's facts if it is a RAW file, and else 0.
    var rawFacts: UInt32
}

/// Finds the files of a folder that a camera made together. They share the stem of their names, in
/// any case, and also their moment, since a camera's counter comes round again.
enum Pairing {
    /// A live photo lasts about three seconds.
    static let longestClip: Double = 6
    /// How many seconds a clip's time may be from its picture's.
    private static let clipSlack: Int = 10

    /// Positions in the listing. What is `unreadable` stands alone, so that its tile can say so.
    /// Complexity: O(n).
    static func find(in listing: Listing, unreadable: Set<Tile.ID>) -> [(
        owner: Int, companion: Int
    )] {
        var waiting: [[UInt8]: [Int]] = [:]
        for (index, entry) in listing.entries.enumerated()
        where mayBeCompanion(entry) && !unreadable.contains(entry.id) {
            waiting[stem(of: listing.name(of: entry)), default: []].append(index)
        }
        var found: [(owner: Int, companion: Int)] = []
        for (index, entry) in listing.entries.enumerated()
        where !waiting.isEmpty && entry.traits.isDisjoint(with: [.raw, .video, .odd]) {
            let name: ArraySlice<UInt8> = listing.name(of: entry)
            guard let others: [Int] = waiting[stem(of: name)],
                [.jpeg, .heic].contains(PictureFormat(name: name)), !unreadable.contains(entry.id)
            else { continue }
            let own: [Int] = others.filter {
                belongs(listing.entries[$0], with: entry, in: listing)
            }
            found += own.map { (index, $0) }
            waiting[stem(of: name)] = others.filter { !own.contains($0) }
        }
        return found
    }

    private static func mayBeCompanion(_ entry: Entry) -> Bool {
        !entry.traits.contains(.odd)
            && (entry.traits.contains(.raw) || entry.traits.contains(.short)
                || (entry.traits.contains(.video) && !entry.isRead))
    }

    /// For two files of one stem. Until both have been read they are taken to be a pair, so that the
    /// grid seldom jumps.
    static func belongs(_ companion: Entry, with picture: Entry, in listing: Listing) -> Bool {
        guard mayBeCompanion(companion), picture.traits.contains(.sound) || !picture.isRead else {
            return false
        }
        guard companion.isRead, picture.isRead else { return true }
        if companion.traits.contains(.raw) { return companion.shot == picture.shot }
        // With no dates to go by, only an iPhone's format counts: `cat.jpg` may be the poster of `cat.mp4`.
        guard companion.shot != 0, picture.shot != 0 else {
            return PictureFormat(name: listing.name(of: companion)) == .mov
        }
        // A clip's time may be in UTC, and zones differ by quarters of an hour.
        let gap: Int = abs(Int(companion.shot) - Int(picture.shot)) + clipSlack
        return gap <= 15 * 3600 && gap % 900 <= 2 * clipSlack
    }

    /// Google's camera names a pair `PXL_….RAW-01.COVER.jpg` and `PXL_….RAW-02.ORIGINAL.dng`.
    static func stem(of name: ArraySlice<UInt8>) -> [UInt8] {
        let stem: [UInt8] = name.stem.map(\.asciiLowercased)
        return stem.has("pxl_") ? Array(stem.prefix { $0 != UInt8(ascii: ".") }) : stem
    }
}

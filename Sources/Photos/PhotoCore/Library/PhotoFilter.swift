import Glibc
import PhotoMedia
import Platform

/// What a search finds of each day. They take long to spell, so they are kept between searches.
final class DayTexts {
    private var texts: [Int: [UInt8]] = [:]

    subscript(day: Int) -> [UInt8] {
        if let known: [UInt8] = texts[day] { return known }
        let text: [UInt8] = WallTime(day: day).formatted("%F %x %A %B %OB").searchFolded
        texts[day] = text
        return text
    }
}

/// Finds the pictures whose name, folder, date or camera holds each of the typed words, and that
/// are of each kind that a word such as `is:video` names.
struct PhotoFilter {
    /// An entry is of the kind if it has any of these.
    private static let kinds: [[UInt8]: Entry.Traits] = [
        Array("is:video".utf8): .video, Array("is:raw".utf8): [.raw, .hasRaw],
        Array("is:live".utf8): .hasClip,
    ]
    private static let slash: UInt8 = UInt8(ascii: "/")

    private let words: [[UInt8]]
    private let query: PhotoQuery
    private let dayTexts: DayTexts

    init(_ query: PhotoQuery, dayTexts: DayTexts) {
        words = query.options.filter.split(whereSeparator: \.isWhitespace).map {
            String($0).searchFolded
        }
        self.query = query
        self.dayTexts = dayTexts
    }

    /// The positions in `listing` that match.
    func matches(in listing: Listing, at folder: BytePath) -> [UInt32] {
        var picks = Array(0..<UInt32(listing.entries.count))
        guard !words.isEmpty, !picks.isEmpty else { return picks }
        let inner: [UInt8] = NaturalOrder.folded(query.shortPath(of: folder))
        let path: [UInt8] = [Self.slash] + inner + (inner.isEmpty ? [] : [Self.slash])
        for word in words where !Self.text(path, holds: word) {
            if let traits: Entry.Traits = Self.kinds[word] {
                picks.removeAll { listing.entries[Int($0)].traits.isDisjoint(with: traits) }
            } else {
                picks = keeping(picks, with: word, in: listing, at: path)
            }
        }
        return picks
    }

    private func keeping(
        _ picks: [UInt32], with word: [UInt8], in listing: Listing, at path: [UInt8]
    )
        -> [UInt32]
    {
        let inCamera: [Bool] =
            [false] + listing.cameras.map { Self.text($0.searchFolded, holds: word) }
        // A word may begin in the folder's path and end in the name.
        let split: Int = word.lastIndex(of: Self.slash).map { $0 + 1 } ?? 0
        let nameStart: [UInt8]? =
            split > 0 && path.suffix(split) == word[..<split] ? Array(word[split...]) : nil
        // Cameras' names lack most letters, which one quick look at them all shows.
        let mayBeInNames: Bool = nameStart != nil || Self.anyName(of: listing, holds: word)
        var (day, inDay): (Int, Bool) = (-1, false)
        var kept: [UInt32] = []
        listing.text.withUnsafeBytes { text in
            for pick in picks {
                let entry: Entry = listing.entries[Int(pick)]
                if entry.day != day {
                    (day, inDay) = (entry.day, Self.text(dayTexts[entry.day], holds: word))
                }
                var isFound: Bool = inDay || inCamera[Int(entry.camera)]
                if !isFound, mayBeInNames {
                    let name: UnsafeRawBufferPointer = entry.searchedName(in: text)
                    isFound =
                        Self.text(name, holds: word)
                        || nameStart.map { Self.text(name, holds: $0, at: 0) } == true
                }
                if isFound { kept.append(pick) }
            }
        }
        return kept
    }

    /// It may be wrong only in saying yes.
    private static func anyName(of listing: Listing, holds word: [UInt8]) -> Bool {
        word.allSatisfy { byte in
            let upper: Int32 = (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(byte) ? 32 : 0
            return [Int32(byte), Int32(byte) - upper].contains {
                memchr(listing.text, $0, listing.text.count) != nil
            }
        }
    }

    private static func text(_ text: [UInt8], holds word: [UInt8]) -> Bool {
        text.withUnsafeBytes { Self.text($0, holds: word) }
    }

    /// Not `memmem`, as a name's ASCII letters are not folded beforehand.
    private static func text(_ text: UnsafeRawBufferPointer, holds word: [UInt8]) -> Bool {
        guard word.count <= text.count else { return false }
        for start in 0...(text.count - word.count) where Self.text(text, holds: word, at: start) {
            return true
        }
        return false
    }

    @inline(__always)
    private static func text(_ text: UnsafeRawBufferPointer, holds word: [UInt8], at start: Int)
        -> Bool
    {
        guard start + word.count <= text.count else { return false }
        for offset in word.indices where text[start + offset].asciiLowercased != word[offset] {
            return false
        }
        return true
    }
}

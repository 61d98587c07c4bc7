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

/// Finds the pictures that meet all of some terms. A plain word may be in the name, the folder, the
/// date, the camera, a tag or the caption.
struct PhotoFilter {
    private static let slash: UInt8 = UInt8(ascii: "/")

    private let terms: [SearchTerm]
    private let query: PhotoQuery
    private let dayTexts: DayTexts

    init(_ terms: [SearchTerm], in query: PhotoQuery, dayTexts: DayTexts) {
        self.terms = terms
        self.query = query
        self.dayTexts = dayTexts
    }

    /// Those of `positions` in `listing` that match.
    func matches(_ positions: [UInt32], in listing: Listing, at folder: BytePath) -> [UInt32] {
        guard !terms.isEmpty, !positions.isEmpty else { return positions }
        let inner: [UInt8] = NaturalOrder.folded(query.shortPath(of: folder))
        let path: [UInt8] = [Self.slash] + inner + (inner.isEmpty ? [] : [Self.slash])
        var picks: [UInt32] = positions
        for term in terms {
            switch term {
            case .word(let text):
                let word: [UInt8] = text.searchFolded
                if !Self.text(path, holds: word) {
                    picks = keeping(picks, with: word, in: listing, at: path)
                }
            case .kind(let kind): picks.removeAll { !listing.entries[Int($0)].isOfKind(kind) }
            case .rating, .flag, .label, .levels, .tag:
                let holds: [Bool] = listing.facts.all.map { term.holds(for: $0.marks) }
                picks.removeAll {
                    let entry: Entry = listing.entries[Int($0)]
                    return
                        !(listing.marksWithRaw(of: entry).map(term.holds) ?? holds[Int(entry.facts)])
                }
            }
        }
        return picks
    }

    private func keeping(
        _ picks: [UInt32], with word: [UInt8], in listing: Listing, at path: [UInt8]
    )
        -> [UInt32]
    {
        let inFacts: [Bool] = listing.facts.all.map { facts in
            let texts: [String?] =
                [facts.camera, facts.marks.caption] + facts.marks.tags.map(\.description)
            return texts.contains { $0.map { Self.text($0.searchFolded, holds: word) } == true }
        }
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
                var isFound: Bool =
                    inDay || inFacts[Int(entry.facts)]
                    || (entry.traits.contains(.hasRaw)
                        && listing.rawFactsNumber(of: entry).map { inFacts[$0] } == true)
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

extension Entry {
    fileprivate func isOfKind(_ kind: SearchTerm.Kind) -> Bool {
        switch kind {
        case .picture: !traits.contains(.video)
        case .raw: !traits.isDisjoint(with: [.raw, .hasRaw])
        case .video: traits.contains(.video)
        case .live: traits.contains(.hasClip)
        }
    }
}

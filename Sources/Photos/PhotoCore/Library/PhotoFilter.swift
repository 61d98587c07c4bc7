import Glibc
import PhotoMedia
import Platform

/// Finds the pictures whose name, folder, date or camera holds each of the typed words.
struct PhotoFilter {
    /// Each ends in a zero, for C.
    private let words: [[UInt8]]
    private let root: BytePath
    private var dayTexts: [WallTime: [UInt8]] = [:]

    init(_ text: String, root: BytePath) {
        words = text.split(whereSeparator: \.isWhitespace).map {
            Self.searchable(ArraySlice($0.utf8))
        }
        self.root = root
    }

    mutating func matches(_ photo: Photo) -> Bool {
        if words.isEmpty { return true }
        let texts: [[UInt8]] = [
            Self.searchable(photo.path.bytes.dropFirst(root.bytes.count)),
            Self.searchable(ArraySlice((photo.metadata?.camera ?? "").utf8)),
            text(of: photo.date.startOfDay),
        ]
        return words.allSatisfy { word in texts.contains { Self.text($0, contains: word) } }
    }

    private mutating func text(of day: WallTime) -> [UInt8] {
        if let known: [UInt8] = dayTexts[day] { return known }
        let text: [UInt8] = Self.searchable(ArraySlice(day.formatted("%F %x %A %B %OB").utf8))
        dayTexts[day] = text
        return text
    }

    private static func searchable(_ text: ArraySlice<UInt8>) -> [UInt8] {
        NaturalOrder.folded(text) + [0]
    }

    private static func text(_ text: [UInt8], contains word: [UInt8]) -> Bool {
        strstr(text, word) != nil
    }
}

import PhotoMedia
import Platform

/// Orders names as people count: `2` before `10`, whatever the case or accents. GLib's key for
/// file names does the same job, but takes several times as long as the whole scan.
enum NaturalOrder {
    /// The order of folders: each is followed directly by its subfolders.
    static func precedes(_ left: BytePath, _ right: BytePath) -> Bool {
        let order: Int = folded(left.bytes).withUnsafeBytes { first in
            folded(right.bytes).withUnsafeBytes { compare(first, $0) }
        }
        return order != 0 ? order < 0 : left < right
    }

    /// Compares two names that have no accents, without their extensions, as `memcmp` does.
    static func compareStems(_ left: UnsafeRawBufferPointer, _ right: UnsafeRawBufferPointer) -> Int
    {
        compare(stem(of: left), stem(of: right))
    }

    /// The name as UTF-8 without case or accents.
    static func folded(_ name: ArraySlice<UInt8>) -> [UInt8] {
        if name.allSatisfy({ $0 < 0x80 }) { return name.map(\.asciiLowercased) }
        return String(fileName: name).searchFolded
    }

    private static func compare(_ left: UnsafeRawBufferPointer, _ right: UnsafeRawBufferPointer)
        -> Int
    {
        var (one, other): (Int, Int) = (0, 0)
        while one < left.count, other < right.count {
            guard left[one].isDigit, right[other].isDigit else {
                let order: Int = rank(of: left[one]) - rank(of: right[other])
                if order != 0 { return order }
                (one, other) = (one + 1, other + 1)
                continue
            }
            // A number's length counts first, so it may have more digits than any integer.
            let (first, second) = (digits(in: left, from: one), digits(in: right, from: other))
            if first.count != second.count { return first.count - second.count }
            for (a, b) in zip(first, second) where left[a] != right[b] {
                return Int(left[a]) - Int(right[b])
            }
            (one, other) = (first.upperBound, second.upperBound)
        }
        return (left.count - one) - (right.count - other)
    }

    private static func rank(of byte: UInt8) -> Int {
        byte == UInt8(ascii: "/") ? 0 : Int(byte.asciiLowercased)
    }

    /// The number at `start`, without its leading zeros.
    private static func digits(in text: UnsafeRawBufferPointer, from start: Int) -> Range<Int> {
        var first: Int = start
        while first < text.count, text[first] == UInt8(ascii: "0") { first += 1 }
        var end: Int = first
        while end < text.count, text[end].isDigit { end += 1 }
        return first..<end
    }

    private static func stem(of name: UnsafeRawBufferPointer) -> UnsafeRawBufferPointer {
        UnsafeRawBufferPointer(
            rebasing: name[..<(name.lastIndex(of: UInt8(ascii: ".")) ?? name.count)])
    }
}

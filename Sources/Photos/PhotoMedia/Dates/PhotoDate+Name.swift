import Platform

/// The dates that phones, messengers and screenshot tools put in names, such as
/// `IMG_20230526_211114` and `Screenshot 2021-03-09 at 8.15.00 PM`. The year comes first in all.
extension PhotoDate {
    init?(name: ArraySlice<UInt8>, modified: Int) {
        for start in name.indices where name[start].isDigit {
            guard start == name.startIndex || !name[start - 1].isDigit else { continue }
            var rest: ArraySlice<UInt8> = name[start...]
            guard let day: [Int] = Self.takeDay(from: &rest),
                let midnight = WallTime(fields: day + [0, 0, 0])
            else { continue }
            var date: PhotoDate?
            if let (time, milliseconds) = Self.time(in: rest, on: day) {
                // Only Google's camera names its files in UTC.
                date = PhotoDate(
                    time, isUTC: name.has("PXL_"), milliseconds: milliseconds, source: .name)
            } else if rest.first?.isDigit != true {
                let saved = WallTime(local: modified)
                date = PhotoDate(saved.startOfDay == midnight ? saved : midnight, source: .name)
            }
            guard let date else { continue }
            self = date
            return
        }
        return nil
    }

    /// Eight digits in a row are more often a serial number, so they count only from 1990.
    private static func takeDay(from rest: inout ArraySlice<UInt8>) -> [Int]? {
        guard let year: Int = rest.takeDigits(4...4), year >= 1900, year < 2200,
            let next: UInt8 = rest.first
        else { return nil }
        let separator: [UInt8] = "-_. ".utf8.contains(next) ? [next] : []
        guard year >= 1990 || !separator.isEmpty,
            let month: Int = take(2, after: separator, from: &rest),
            let day: Int = take(2, after: separator, from: &rest)
        else { return nil }
        return [year, month, day]
    }

    /// A few characters may stand before it, as “ at ” does.
    private static func time(in text: ArraySlice<UInt8>, on day: [Int]) -> (WallTime, Int)? {
        var rest: ArraySlice<UInt8> = text.drop { !$0.isDigit }
        let gap: ArraySlice<UInt8> = text[..<rest.startIndex]
        let isGap: Bool = gap.count <= 1 || (gap.count <= 7 && gap.has(" "))
        guard isGap, var hour: Int = rest.takeDigits(1...2), let next: UInt8 = rest.first else {
            return nil
        }
        let separator: [UInt8] = "-_.:".utf8.contains(next) ? [next] : []
        guard let minute: Int = take(2, after: separator, from: &rest),
            let second: Int = take(2, after: separator, from: &rest)
        else { return nil }
        let word: [UInt8] = rest.stem.filter { $0 < 0x80 && $0 != UInt8(ascii: " ") }.prefix(2)
            .map(\.asciiLowercased)
        if !separator.isEmpty, hour <= 12, word.has("am") || word.has("pm") {
            hour = hour % 12 + (word.has("pm") ? 12 : 0)
        }
        return WallTime(fields: day + [hour, minute, second]).map { ($0, rest.thousandths) }
    }

    private static func take(
        _ count: Int, after separator: [UInt8], from rest: inout ArraySlice<UInt8>
    ) -> Int? {
        guard rest.starts(with: separator) else { return nil }
        rest = rest.dropFirst(separator.count)
        return rest.takeDigits(count...count)
    }
}

import FoundationEssentials
import Platform

/// The application record of an IPTC block, in which older programs keep captions and keywords.
struct IPTC {
    private enum DataSet: UInt8 {
        case keyword = 25
        case dateCreated = 55
        case timeCreated = 60
        case city = 90
        case spot = 92
        case province = 95
        case country = 101
        case caption = 120
    }

    private var texts: [DataSet: [String]] = [:]

    init(_ data: Data) {
        let block = [UInt8](data)
        var offset: Int = 0
        while offset + 5 <= block.count, block[offset] == 0x1C {
            let value = block.dropFirst(offset + 5).prefix(block.number(at: offset + 3, size: 2))
            // Like a file's name, its text is UTF-8 or else Latin-1.
            if block[offset + 1] == 2, let set = DataSet(rawValue: block[offset + 2]),
                let text: String = String(fileName: value.prefix { $0 != 0 }).unlessBlank
            {
                texts[set, default: []].append(text)
            }
            offset += 5 + value.count
        }
    }

    /// Finds the block among the resources that a JPEG's Photoshop segment holds.
    static func block(inPhotoshopResources resources: [UInt8]) -> ArraySlice<UInt8> {
        var offset: Int = 0
        while resources.has("8BIM", at: offset) {
            // A resource's name and its content are each padded to an even length.
            let start: Int =
                offset + 6 + (resources.number(at: offset + 6, size: 1) + 2) / 2 * 2 + 4
            let length: Int = resources.number(at: start - 4, size: 4)
            if resources.number(at: offset + 4, size: 2) == 0x0404 {
                return resources.dropFirst(start).prefix(length)
            }
            offset = start + length + length % 2
        }
        return []
    }

    var caption: String? { texts[.caption]?.first }
    var keywords: [String] {
        texts[.keyword, default: []]
    }
    var placeNames: [String] {
        [.spot, .city, .province, .country].compactMap { texts[$0]?.first }
    }

    /// Written as `YYYYMMDD`, and `HHMMSS` with an offset.
    var date: PhotoDate? {
        guard let day: String = texts[.dateCreated]?.first else { return nil }
        let time: Substring = texts[.timeCreated]?.first?.prefix(6) ?? "000000"
        return PhotoDate(written: "\(day)T\(time)", source: .iptc)
    }
}

import PhotoMedia

/// The boxes in which a HEIF container describes its pictures.
struct HeifBoxes {
    private let boxes: [Box]

    init(_ file: OpenFile) { boxes = Box(file).child("meta")?.children(after: 4) ?? [] }

    /// The quarter turns in the `irot` property of `item`.
    func quarterTurns(of item: Int) -> Int {
        guard let properties: [Box] = box("iprp")?.child("ipco")?.children(),
            let links: [UInt8] = box("iprp")?.child("ipma")?.bytes
        else { return 0 }
        for number in Self.propertyNumbers(of: item, in: links) where number > 0 {
            if number <= properties.count, properties[number - 1].type == "irot" {
                return properties[number - 1].bytes.number(at: 0, size: 1) & 3
            }
        }
        return 0
    }

    func box(_ type: String) -> Box? { boxes.first { $0.type == type } }

    private static func propertyNumbers(of item: Int, in links: [UInt8]) -> [Int] {
        let idSize: Int = links.number(at: 0, size: 1) == 0 ? 2 : 4
        let size: Int = 1 + (links.number(at: 3, size: 1) & 1)
        var offset: Int = 8
        while offset < links.count {
            let first: Int = offset + idSize + 1
            let count: Int = links.number(at: offset + idSize, size: 1)
            if links.number(at: offset, size: idSize) == item {
                // The top bit marks a property as essential.
                let mask: Int = size == 1 ? 0x7F : 0x7FFF
                return (0..<count).map { links.number(at: first + $0 * size, size: size) & mask }
            }
            offset = first + count * size
        }
        return []
    }
}

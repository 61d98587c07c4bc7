/// Finds a picture's rotation among the boxes of a HEIF container.
struct HeifBoxes {
    private let bytes: [UInt8]

    init(_ file: OpenFile) { bytes = file.read(at: 0, count: 1 << 17) }

    /// The quarter turns in the `irot` property of `item`.
    func quarterTurns(of item: Int) -> Int {
        guard let meta: Range<Int> = find("meta", in: bytes.indices),
            let group: Range<Int> = find("iprp", in: meta.dropFirst(4)),
            let list: Range<Int> = find("ipco", in: group),
            let links: Range<Int> = find("ipma", in: group)
        else { return 0 }
        let properties: [Range<Int>] = boxes(in: list)
        for index in propertyNumbers(of: item, in: links) where index > 0 {
            if index <= properties.count, isBox(properties[index - 1], "irot") {
                return bytes.number(at: properties[index - 1].lowerBound, size: 1) & 3
            }
        }
        return 0
    }

    private func propertyNumbers(of item: Int, in links: Range<Int>) -> [Int] {
        let idSize: Int = bytes.number(at: links.lowerBound, size: 1) == 0 ? 2 : 4
        let size: Int = 1 + (bytes.number(at: links.lowerBound + 3, size: 1) & 1)
        var offset: Int = links.lowerBound + 8
        while offset < links.upperBound {
            let first: Int = offset + idSize + 1
            let count: Int = bytes.number(at: offset + idSize, size: 1)
            if bytes.number(at: offset, size: idSize) == item {
                // The top bit marks a property as essential.
                let mask: Int = size == 1 ? 0x7F : 0x7FFF
                return (0..<count).map { bytes.number(at: first + $0 * size, size: size) & mask }
            }
            offset = first + count * size
        }
        return []
    }

    /// The content of each box in `range`.
    private func boxes(in range: Range<Int>) -> [Range<Int>] {
        var found: [Range<Int>] = []
        var offset: Int = range.lowerBound
        while offset + 8 <= range.upperBound, bytes.number(at: offset, size: 4) >= 8 {
            let end: Int = min(range.upperBound, offset + bytes.number(at: offset, size: 4))
            found.append(offset + 8..<end)
            offset = end
        }
        return found
    }

    private func find(_ type: String, in range: Range<Int>) -> Range<Int>? {
        boxes(in: range).first { isBox($0, type) }
    }

    private func isBox(_ content: Range<Int>, _ type: String) -> Bool {
        bytes.has(type, at: content.lowerBound - 4)
    }
}

import PhotoMedia

/// What Debian's libheif gets wrong among the boxes of a HEIF container.
struct HeifBoxes {
    /// Bytes to be read in place of the file's own.
    struct Patch {
        let offset: Int
        let bytes: [UInt8]
    }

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

    /// Drops the references to and from the `tmap` items, with which iOS 18 describes a picture's
    /// HDR form. libheif before 1.18 refuses a file that has them. Nothing else in the file moves.
    var withoutToneMaps: Patch? {
        let maps: Set<Int> = items(ofType: "tmap")
        guard !maps.isEmpty, let list: Box = box("iref") else { return nil }
        let version: [UInt8] = Array(list.bytes.prefix(4))
        let idSize: Int = version.first == 0 ? 2 : 4
        var kept: [UInt8] = version
        for reference in list.children(after: 4) {
            let bytes: [UInt8] = reference.bytes
            let targets: [Int] = stride(from: idSize + 2, to: bytes.count, by: idSize)
                .map { bytes.number(at: $0, size: idSize) }.filter { !maps.contains($0) }
            guard !targets.isEmpty, !maps.contains(bytes.number(at: 0, size: idSize)) else { continue }
            kept += Self.box(
                reference.type,
                bytes.prefix(idSize) + [UInt8](number: targets.count, size: 2)
                    + targets.flatMap { [UInt8](number: $0, size: idSize) })
        }
        let shorter: [UInt8] = Self.box("iref", kept)
        let spare: Int = list.content.upperBound - list.start - shorter.count - 8
        guard (0...PictureHeader.partSizeLimit).contains(spare) else { return nil }
        return Patch(offset: list.start, bytes: shorter + Self.box("free", Array(repeating: 0, count: spare)))
    }

    private func box(_ type: String) -> Box? { boxes.first { $0.type == type } }

    private func items(ofType type: String) -> Set<Int> {
        guard let list: Box = box("iinf") else { return [] }
        let entries: [[UInt8]] = list.children(after: list.bytes.first == 0 ? 6 : 8).map(\.bytes)
        return Set(
            entries.compactMap { entry in
                let idSize: Int = entry.first == 2 ? 2 : 4
                return entry.has(type, at: 6 + idSize) ? entry.number(at: 4, size: idSize) : nil
            })
    }

    private static func box(_ type: String, _ content: [UInt8]) -> [UInt8] {
        [UInt8](number: content.count + 8, size: 4) + type.utf8 + content
    }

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

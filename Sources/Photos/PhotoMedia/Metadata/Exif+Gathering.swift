/// The tags of a TIFF or RAW file may lie anywhere in it, and libexif reads only the first 64 KB of
/// what it is given. So those that Rowan uses are gathered into one small block.
extension Exif {
    private static let mainTags: [Int] = [0x10E, 0x10F, 0x110, 0x112, 0x132]
    private static let cameraTags: [Int] = [
        0x829A, 0x829D, 0x8827, 0x9003, 0x9004, 0x920A, 0x9290, 0x9291, 0x9292, 0xA002, 0xA003,
        0xA434,
    ]
    private static let placeTags: [Int] = [1, 2, 3, 4]

    package convenience init?(main: TIFFDirectory, camera: TIFFDirectory?, place: TIFFDirectory?) {
        var block = Block(isBigEndian: main.isBigEndian)
        // DNG allows the camera's tags in the main directory.
        let cameraOffset: Int = block.add(Self.cameraTags, from: [camera, main])
        let placeOffset: Int = block.add(Self.placeTags, from: [place])
        let mainOffset: Int = block.add(
            Self.mainTags, from: [main], pointers: [(.exif, cameraOffset), (.gps, placeOffset)])
        block.bytes.replaceSubrange(4..<8, with: block.field(mainOffset, 4))
        self.init(block.bytes)
    }
}

private struct Block {
    private static let valueSizeLimit: Int = 2000

    let isBigEndian: Bool
    var bytes: [UInt8]

    init(isBigEndian: Bool) {
        self.isBigEndian = isBigEndian
        bytes = Array((isBigEndian ? "MM\0*\0\0\0\0" : "II*\0\0\0\0\0").utf8)
    }

    func field(_ number: Int, _ size: Int) -> [UInt8] {
        [UInt8](number: number, size: size, bigEndian: isBigEndian)
    }

    /// Appends a directory, and gives its offset. Each tag comes from the first source that has it.
    mutating func add(
        _ tags: [Int], from sources: [TIFFDirectory?], pointers: [(TIFFDirectory.Tag, Int)] = []
    ) -> Int {
        var entries: [[UInt8]] = []
        for tag in tags {
            guard let source = sources.compactMap({ $0 }).first(where: { $0.fields[tag] != nil }),
                let found: TIFFDirectory.Field = source.fields[tag],
                found.range.count <= Self.valueSizeLimit
            else { continue }
            let value: [UInt8] = source.file.read(
                at: found.range.lowerBound, count: found.range.count)
            let inline: [UInt8] = Array((value + [0, 0, 0, 0]).prefix(4))
            entries.append(
                entry(
                    tag, found.type, found.count, value.count > 4 ? field(bytes.count, 4) : inline))
            if value.count > 4 { bytes += value }
        }
        entries += pointers.map { entry($0.rawValue, 4, 1, field($1, 4)) }
        let offset: Int = bytes.count
        bytes += field(entries.count, 2) + entries.joined() + field(0, 4)
        return offset
    }

    private func entry(_ tag: Int, _ type: Int, _ count: Int, _ value: [UInt8]) -> [UInt8] {
        field(tag, 2) + field(type, 2) + field(count, 4) + value
    }
}

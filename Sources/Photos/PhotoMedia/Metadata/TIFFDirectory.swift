/// One directory of tags in a TIFF or BigTIFF file, or in a RAW file that is laid out like one.
package struct TIFFDirectory {
    package enum Tag: Int {
        case panasonicPreview = 0x2E
        case width = 0x100
        case height, bitsPerSample, compression
        case photometric = 0x106
        case stripOffsets = 0x111
        case stripLengths = 0x117
        case tileOffsets = 0x144
        case tileLengths
        case subdirectories = 0x14A
        case jpegOffset = 0x201
        case jpegLength
        case xmp = 0x2BC
        case iptc = 0x83BB
        case exif = 0x8769
        case gps = 0x8825
    }

    struct Field {
        let type: Int
        let count: Int
        /// Where its values lie in the file.
        let range: Range<Int>
    }

    private struct Layout {
        let file: OpenFile
        /// Where the TIFF header lies, from which offsets count.
        let base: Int
        let isBigEndian: Bool
        /// The bytes in an offset: 4, or 8 in BigTIFF.
        let width: Int
    }

    /// The bytes in one value of each type.
    private static let typeSizes: [Int] = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8]
    private static let fieldLimit: Int = 1000

    private let layout: Layout
    private(set) var fields: [Int: Field] = [:]
    private var nextOffset: Int = 0

    /// The number after the byte order is not checked, as makers of cameras put in their own.
    package init?(firstIn file: OpenFile, at base: Int = 0) {
        let start: [UInt8] = file.read(at: base, count: 16)
        guard start.has("II") || start.has("MM") else { return nil }
        let isBigEndian: Bool = start.has("MM")
        let width: Int = start.number(at: 2, size: 2, bigEndian: isBigEndian) == 43 ? 8 : 4
        self.init(
            Layout(file: file, base: base, isBigEndian: isBigEndian, width: width),
            at: start.number(at: width, size: width, bigEndian: isBigEndian))
    }

    private init?(_ layout: Layout, at offset: Int) {
        self.layout = layout
        let width: Int = layout.width
        let (countSize, fieldSize): (Int, Int) = (width == 8 ? 8 : 2, 4 + 2 * width)
        let start: Int = layout.base + offset + countSize
        let count: Int = number(
            in: file.read(at: start - countSize, count: countSize), 0, countSize)
        guard offset > 0, (1...Self.fieldLimit).contains(count) else { return nil }
        let table: [UInt8] = file.read(at: start, count: count * fieldSize + width)
        for entry in stride(from: 0, to: count * fieldSize, by: fieldSize) {
            let type: Int = number(in: table, entry + 2, 2)
            let values: Int = min(number(in: table, entry + 4, width), 1 << 32)
            let size: Int = values * (type < Self.typeSizes.count ? Self.typeSizes[type] : 0)
            let place: Int =
                size <= width
                ? start + entry + 4 + width
                : layout.base + number(in: table, entry + 4 + width, width)
            guard size > 0 else { continue }
            fields[number(in: table, entry, 2)] = Field(
                type: type, count: values, range: place..<place + size)
        }
        nextOffset = number(in: table, count * fieldSize, width)
    }

    var file: OpenFile { layout.file }
    var isBigEndian: Bool { layout.isBigEndian }

    /// In a damaged file, the chain may be a loop.
    package var next: TIFFDirectory? { TIFFDirectory(layout, at: nextOffset) }

    package var imageSize: PixelSize { PixelSize(number(.width) ?? 0, number(.height) ?? 0) }

    /// The first few directories that a tag points to.
    package func children(_ tag: Tag) -> [TIFFDirectory] {
        numbers(tag).prefix(8).compactMap { TIFFDirectory(layout, at: $0) }
    }

    package func range(_ tag: Tag) -> Range<Int>? { fields[tag.rawValue]?.range }

    package func bytes(_ tag: Tag) -> [UInt8] {
        guard let range: Range<Int> = range(tag), range.count <= PictureHeader.partSizeLimit else {
            return []
        }
        return file.read(at: range.lowerBound, count: range.count)
    }

    package func number(_ tag: Tag) -> Int? { numbers(tag).first }

    package func numbers(_ tag: Tag) -> [Int] {
        guard let field: Field = fields[tag.rawValue] else { return [] }
        let (bytes, size): ([UInt8], Int) = (bytes(tag), Self.typeSizes[field.type])
        return stride(from: 0, to: bytes.count, by: size).map { number(in: bytes, $0, size) }
    }

    private func number(in bytes: [UInt8], _ offset: Int, _ size: Int) -> Int {
        bytes.number(at: offset, size: size, bigEndian: isBigEndian)
    }
}

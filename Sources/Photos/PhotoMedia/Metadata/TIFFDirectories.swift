/// Gathers the tags of a TIFF file, which may lie anywhere in it, into one small EXIF block:
/// libexif reads only the first 64 KB of what it is given.
struct TIFFDirectories {
    private static let exifPointer: Int = 0x8769
    /// The bytes in one value of each TIFF type.
    private static let typeSizes: [Int] = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8]

    private let file: OpenFile
    private let bigEndian: Bool
    private(set) var exifBlock: [UInt8]

    init(_ file: OpenFile) {
        self.file = file
        exifBlock = file.read(at: 0, count: 8)
        bigEndian = exifBlock.has("MM")
        guard exifBlock.count == 8 else { return }
        copyDirectory(pointerAt: 4, isFirst: true)
    }

    /// Appends the directory that the block's field at `pointer` refers to, and its short values.
    private mutating func copyDirectory(pointerAt pointer: Int, isFirst: Bool) {
        let source: Int = number(at: pointer, size: 4)
        let stated: Int = file.read(at: source, count: 2).number(
            at: 0, size: 2, bigEndian: bigEndian)
        let table: [UInt8] = file.read(at: source, count: 2 + 12 * min(stated, 200))
        let start: Int = exifBlock.count
        append(table + [0, 0, 0, 0], pointerAt: pointer)
        for entry in stride(from: start + 2, through: start + table.count - 12, by: 12) {
            let type: Int = number(at: entry + 2, size: 2)
            let size: Int =
                (type < Self.typeSizes.count ? Self.typeSizes[type] : 0)
                * number(at: entry + 4, size: 4)
            if isFirst && number(at: entry, size: 2) == Self.exifPointer {
                if exifBlock.count < 1 << 15 { copyDirectory(pointerAt: entry + 8, isFirst: false) }
            } else if size > 128 {
                exifBlock.replaceSubrange(entry..<entry + 12, with: repeatElement(0, count: 12))
            } else if size > 4 {
                append(
                    file.read(at: number(at: entry + 8, size: 4), count: size), pointerAt: entry + 8
                )
            }
        }
    }

    private mutating func append(_ bytes: [UInt8], pointerAt pointer: Int) {
        let offset: UInt32 = UInt32(exifBlock.count)
        withUnsafeBytes(of: bigEndian ? offset.bigEndian : offset.littleEndian) {
            exifBlock.replaceSubrange(pointer..<pointer + 4, with: $0)
        }
        exifBlock += bytes
    }

    private func number(at offset: Int, size: Int) -> Int {
        exifBlock.number(at: offset, size: size, bigEndian: bigEndian)
    }
}

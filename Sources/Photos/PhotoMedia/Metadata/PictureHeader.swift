/// What a picture file says of itself, read without decoding it.
struct PictureHeader {
    let format: PictureFormat
    /// The size before `orientation` is applied.
    var storedSize: PixelSize = PixelSize(0, 0)
    var exif: Exif?
    /// The ICC profile, for the formats whose loader loses it.
    var profile: [UInt8] = []
    /// A progressive JPEG is held whole while it is decoded, at any scale.
    var isProgressive: Bool = false
    /// Where a JPEG's compressed pixels begin, after any thumbnail.
    var pixelsOffset: Int?

    /// The most segments or chunks that are looked through, and the most read of one.
    static let partLimit: Int = 4096
    static let partSizeLimit: Int = 1 << 22

    init(_ file: OpenFile) throws(PictureProblem) {
        let start: [UInt8] = file.read(at: 0, count: 64)
        try file.checkReads()
        guard !start.isEmpty else { throw .empty }
        guard let format: PictureFormat = PictureFormat(start: start) else { throw .notAPicture }
        self.format = format
        switch format {
        case .jpeg: readJPEG(file)
        case .png: readPNG(file, start: start)
        case .webp: readWebP(file)
        case .gif:
            storedSize = PixelSize(start.little(at: 6, size: 2), start.little(at: 8, size: 2))
        case .bmp: readBMP(start)
        case .tiff:
            exif = Exif(TIFFDirectories(file).exifBlock)
            storedSize = exif?.imageSize ?? storedSize
        case .heic, .avif:
            guard let heif = HeifFile(file) else { break }
            storedSize = heif.size
            exif = Exif(heif.exifBlock)
        }
        try file.checkReads()
        guard storedSize.shortSide > 0 else { throw .damaged }
    }

    /// The EXIF orientation, 1 to 8. HEIF's container has turned the picture already.
    var orientation: Int { format == .heic || format == .avif ? 1 : exif?.orientation ?? 1 }

    /// The size as displayed.
    var size: PixelSize { storedSize.oriented(orientation) }

    private mutating func readJPEG(_ file: OpenFile) {
        var offset: Int = 2
        for _ in 0..<Self.partLimit {
            let head: [UInt8] = file.read(at: offset, count: 18)
            guard head.count >= 9 else { return }
            guard head[0] == 0xFF, head[1] != 0xFF, head[1] != 0 else {
                offset += 1  // Padding, which decoders skip too.
                continue
            }
            let length: Int = head.number(at: 2, size: 2)
            switch head[1] {
            case 0xE1 where exif == nil && head.has("Exif\0", at: 4):
                exif = Exif(file.read(at: offset + 10, count: length - 8))
            case 0xE2 where head.has("ICC_PROFILE\0", at: 4) && profile.count < Self.partSizeLimit:
                profile += file.read(at: offset + 18, count: length - 16)
            case 0xC0...0xC3, 0xC5...0xC7, 0xC9...0xCB, 0xCD...0xCF:
                storedSize = PixelSize(head.number(at: 7, size: 2), head.number(at: 5, size: 2))
                isProgressive = (head[1] & 3) == 2
            case 0xDA:
                pixelsOffset = offset
                return
            default: break
            }
            offset += 2 + length
        }
    }

    private mutating func readPNG(_ file: OpenFile, start: [UInt8]) {
        storedSize = PixelSize(start.number(at: 16, size: 4), start.number(at: 20, size: 4))
        var offset: Int = 8
        for _ in 0..<Self.partLimit {
            let head: [UInt8] = file.read(at: offset, count: 8)
            let length: Int = head.number(at: 0, size: 4)
            if head.has("eXIf", at: 4) {
                exif = Exif(file.read(at: offset + 8, count: min(length, Self.partSizeLimit)))
            }
            guard head.count == 8, exif == nil else { return }
            offset += 12 + length
        }
    }

    private mutating func readWebP(_ file: OpenFile) {
        var offset: Int = 12
        for _ in 0..<Self.partLimit {
            let head: [UInt8] = file.read(at: offset, count: 18)
            guard head.count >= 8 else { return }
            let length: Int = head.little(at: 4, size: 4)
            let body: () -> [UInt8] = {
                file.read(at: offset + 8, count: min(length, Self.partSizeLimit))
            }
            if head.has("EXIF") {
                exif = Exif(body())
            } else if head.has("ICCP") {
                profile = body()
            } else if offset == 12 {
                storedSize = Self.webPSize(head)
            }
            offset += 8 + length + length % 2
        }
    }

    private static func webPSize(_ chunk: [UInt8]) -> PixelSize {
        if chunk.has("VP8X") {
            return PixelSize(chunk.little(at: 12, size: 3) + 1, chunk.little(at: 15, size: 3) + 1)
        }
        if chunk.has("VP8L") {
            let bits: Int = chunk.little(at: 9, size: 4)
            return PixelSize((bits & 0x3FFF) + 1, ((bits >> 14) & 0x3FFF) + 1)
        }
        return PixelSize(
            chunk.little(at: 14, size: 2) & 0x3FFF, chunk.little(at: 16, size: 2) & 0x3FFF)
    }

    private mutating func readBMP(_ start: [UInt8]) {
        // OS/2's header has 16-bit sides. A negative height means that the top row comes first.
        let width: Int = start.little(at: 14, size: 4) == 12 ? 2 : 4
        let height: Int32 = Int32(truncatingIfNeeded: start.little(at: 18 + width, size: width))
        storedSize = PixelSize(start.little(at: 18, size: width), Int(height.magnitude))
    }
}

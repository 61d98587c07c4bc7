import FoundationEssentials

/// Reads the headers of the formats that GdkPixbuf decodes. It would need the whole file.
extension PictureHeader {
    /// `offset` is where a JPEG starts that lies inside another file.
    package init(parsing file: OpenFile, as format: PictureFormat, at offset: Int = 0) {
        self.init(format: format)
        switch format {
        case .jpeg: readJPEG(file, from: offset)
        case .png: readPNG(file, start: file.read(at: 0, count: 24))
        case .webp: readWebP(file)
        case .gif:
            let start: [UInt8] = file.read(at: 0, count: 10)
            storedSize = PixelSize(start.little(at: 6, size: 2), start.little(at: 8, size: 2))
            isAnimated = true
        case .bmp: readBMP(file.read(at: 0, count: 26))
        case .tiff: if let first = TIFFDirectory(firstIn: file) { read(first) }
        default: break
        }
        orientation = exif?.orientation ?? 1
    }

    /// Takes what the first directory of a TIFF file, or of a RAW file made like one, holds.
    package mutating func read(_ directory: TIFFDirectory) {
        storedSize = directory.imageSize
        exif = Exif(
            main: directory, camera: directory.children(.exif).first,
            place: directory.children(.gps).first)
        xmp = Data(directory.bytes(.xmp))
        iptc = Data(directory.bytes(.iptc))
    }

    private mutating func readJPEG(_ file: OpenFile, from start: Int) {
        var offset: Int = start + 2
        var profile: [UInt8] = []
        var resources: [UInt8] = []
        defer {
            colourSpace = ColourSpace(profile: profile)
            iptc = Data(IPTC.block(inPhotoshopResources: resources))
        }
        for _ in 0..<Self.partLimit {
            let head: [UInt8] = file.read(at: offset, count: 33)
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
            case 0xE1 where xmp.isEmpty && head.has("http://ns.adobe.com/xap/1.0/\0", at: 4):
                xmp = Data(file.read(at: offset + 33, count: length - 31))
            case 0xED
            where head.has("Photoshop 3.0\0", at: 4) && resources.count < Self.partSizeLimit:
                resources += file.read(at: offset + 18, count: length - 16)
            // Lossless JPEG is left out. It is how RAW files pack their sensor's values.
            case 0xC0...0xC2, 0xC5, 0xC6, 0xC9, 0xCA, 0xCD, 0xCE:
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
            let head: [UInt8] = file.read(at: offset, count: 27)
            guard head.count >= 8, !head.has("IEND", at: 4) else { return }
            let length: Int = head.number(at: 0, size: 4)
            let body: () -> [UInt8] = {
                file.read(at: offset + 8, count: min(length, Self.partSizeLimit))
            }
            if head.has("eXIf", at: 4) {
                exif = Exif(body())
            } else if head.has("iTXtXML:com.adobe.xmp\0\0", at: 4) {
                xmp = Data(body().drop { $0 != UInt8(ascii: "<") })
            }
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
                colourSpace = ColourSpace(profile: body())
            } else if head.has("XMP ") {
                xmp = Data(body())
            } else if head.has("ANIM") {
                isAnimated = true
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

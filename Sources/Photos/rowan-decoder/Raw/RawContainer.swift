import FoundationEssentials
import PhotoMedia

/// What can be had of a RAW file without knowing its camera: its tags, and its previews. LibRaw
/// refuses a camera that is newer than itself, and gives only the largest preview.
struct RawContainer {
    private static let directoryLimit: Int = 32

    private(set) var header = PictureHeader(format: .raw)
    /// The smallest first.
    private(set) var previews: [RawPreview] = []
    /// Whether some of the pixels that it lists lie beyond its end. LibRaw may not notice.
    private(set) var isCutShort: Bool = false

    private let file: OpenFile
    /// The largest picture that a directory describes, which may have margins.
    private var sensor: PixelSize?

    init(_ file: OpenFile) {
        self.file = file
        let start: [UInt8] = file.read(at: 0, count: 92)
        if start.has("ftyp", at: 4) {
            readCanon()
        } else if start.has("FUJIFILM") {
            add(
                RawPreview(
                    jpegIn: file, at: start.number(at: 84, size: 4),
                    count: start.number(at: 88, size: 4)))
        } else if let first = TIFFDirectory(firstIn: file) {
            readTIFF(from: first)
        }
        previews.sort { $0.size.area < $1.size.area }
        if header.exif?.hasDate != true { header.exif = previews.last?.exif ?? header.exif }
        header.orientation = header.exif?.orientation ?? 1
        let sizes: [PixelSize?] = [header.exif?.imageSize, previews.last?.size]
        header.storedSize = sizes.compactMap { $0 }.max { $0.area < $1.area } ?? PixelSize(0, 0)
        if let sensor, sensor.area > header.storedSize.area * 1.2 { header.storedSize = sensor }
    }

    private mutating func add(_ preview: RawPreview?) {
        previews += [preview, preview?.exif.flatMap { RawPreview(jpeg: $0.thumbnail) }].compactMap {
            $0
        }
    }

    private mutating func readTIFF(from first: TIFFDirectory) {
        header.read(first)
        var waiting: [TIFFDirectory] = [first]
        for _ in 0..<Self.directoryLimit {
            guard let directory: TIFFDirectory = waiting.popLast() else { return }
            waiting += directory.children(.subdirectories) + [directory.next].compactMap { $0 }
            readPictures(in: directory)
        }
    }

    private mutating func readPictures(in directory: TIFFDirectory) {
        let offsets: [Int] = directory.numbers(.stripOffsets) + directory.numbers(.tileOffsets)
        let lengths: [Int] = directory.numbers(.stripLengths) + directory.numbers(.tileLengths)
        if zip(offsets, lengths).contains(where: { $1 > 0 && $0 + $1 > file.stamp.size }) {
            isCutShort = true
        }
        if directory.imageSize.area > sensor?.area ?? 0 { sensor = directory.imageSize }
        add(
            RawPreview(
                jpegIn: file, at: directory.number(.jpegOffset),
                count: directory.number(.jpegLength)))
        if let range: Range<Int> = directory.range(.panasonicPreview) {
            add(RawPreview(jpegIn: file, at: range.lowerBound, count: range.count))
        }
        // RGB and YCbCr are finished pictures. The other kinds are a sensor's values or a mask.
        let kind: Int = directory.number(.photometric) ?? 6
        guard directory.numbers(.stripOffsets).count == 1, [2, 6].contains(kind) else { return }
        if directory.number(.compression) != 1 {
            add(RawPreview(jpegIn: file, at: offsets[0], count: lengths.first))
        } else if kind == 2, directory.numbers(.bitsPerSample) == [8, 8, 8] {
            add(RawPreview(rowsIn: file, at: offsets[0], size: directory.imageSize))
        }
    }

    /// A CR3 file is made of boxes. Canon's own lie inside `uuid` boxes, after an id of 16 bytes.
    private mutating func readCanon() {
        let top: [Box] = Box(file).children()
        let described: [Box] =
            top.first { $0.type == "moov" }?.child("uuid")?.children(after: 16) ?? []
        func directory(_ type: String) -> TIFFDirectory? {
            described.first { $0.type == type }.flatMap {
                TIFFDirectory(firstIn: file, at: $0.content.lowerBound)
            }
        }
        if let main: TIFFDirectory = directory("CMT1") {
            header.exif = Exif(main: main, camera: directory("CMT2"), place: directory("CMT4"))
        }
        var pictures: [Box] = described.filter { $0.type == "THMB" }
        for box in top where box.type == "uuid" {
            if file.read(at: box.content.lowerBound + 16, count: 9).has("<?xpacket") {
                header.xmp = Data(box.bytes.dropFirst(16))
            }
            pictures += box.children(after: 24).prefix(1).filter { $0.type == "PRVW" }
        }
        // Each has 16 bytes before its JPEG.
        for box in pictures {
            add(
                RawPreview(
                    jpegIn: file, at: box.content.lowerBound + 16, count: box.content.count - 16))
        }
    }
}

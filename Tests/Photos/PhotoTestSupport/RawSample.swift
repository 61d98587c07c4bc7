import PhotoMedia

/// A DNG file. Its sensor saw red, green, blue and white quarters. Its previews are of other colours,
/// so that a test can tell which was shown.
package struct RawSample {
    package static let sensor = [red, green, blue, white]
    package static let preview = [white, blue, green, red]
    package static let thumbnail = [green, red, white, blue]

    package var size = PixelSize(1800, 1200)
    package var previewSize: PixelSize? = PixelSize(1200, 800)
    /// Of 160 × 120, with black bars.
    package var hasThumbnail = true
    package var orientation = 1
    package var taken = "2020:02:03 04:05:06"
    /// Whether the sensor's values are packed in a way that LibRaw doesn't know.
    package var isTooNew = false

    package init(_ change: (inout RawSample) -> Void = { _ in }) { change(&self) }

    /// A small one, for the tests that look at no pixels.
    package static func small(taken: String = "2020:02:03 04:05:06") -> [UInt8] {
        RawSample { ($0.size, $0.previewSize, $0.taken) = (PixelSize(96, 64), nil, taken) }.bytes
    }

    package var bytes: [UInt8] {
        var file = Array("MM\0*\0\0\0\0".utf8)
        func append(_ bytes: [UInt8]) -> Int {
            defer { file += bytes + Array(repeating: 0, count: bytes.count % 2) }
            return file.count
        }
        func directory(_ fields: [Int: (type: Int, bytes: [UInt8])]) -> Int {
            let entries = fields.sorted { $0.key < $1.key }.flatMap { tag, field -> [UInt8] in
                let value =
                    field.bytes.count > 4
                    ? bigEndian(append(field.bytes), 4)
                    : Array((field.bytes + [0, 0, 0]).prefix(4))
                let count = field.bytes.count / ([3: 2, 4: 4][field.type] ?? 1)
                return [bigEndian(tag, 2), bigEndian(field.type, 2), bigEndian(count, 4), value]
                    .flatMap { $0 }
            }
            return append(bigEndian(fields.count, 2) + entries + bigEndian(0, 4))
        }
        func short(_ values: Int...) -> (Int, [UInt8]) { (3, values.flatMap { bigEndian($0, 2) }) }
        func long(_ values: [Int]) -> (Int, [UInt8]) { (4, values.flatMap { bigEndian($0, 4) }) }
        func text(_ text: String) -> (Int, [UInt8]) { (2, Array(text.utf8) + [0]) }
        func jpeg(_ picture: Pixbuf) -> [Int: (type: Int, bytes: [UInt8])] {
            let bytes = picture.encoded(as: "jpeg", options: [:])!
            return [0xFE: long([1]), 0x201: long([append(bytes)]), 0x202: long([bytes.count])]
        }

        var main = hasThumbnail ? jpeg(barredThumbnail) : [:]
        let others =
            previewSize.map { [directory(jpeg(quarters(Self.preview, $0.width, $0.height)))] } ?? []
        // The sensor's values come last, so that a cut takes only them.
        let values = mosaic
        let raw = directory([
            0xFE: long([0]), 0x100: long([size.width]), 0x101: long([size.height]), 0x102: short(8),
            0x103: short(isTooNew ? 52546 : 1), 0x106: short(32803), 0x111: long([1 << 17]),
            0x115: short(1),
            0x116: long([size.height]), 0x117: long([values.count]), 0x828D: short(2, 2),
            0x828E: (1, [0, 1, 1, 2]),
        ])
        main[0x10F] = text("Acme")
        main[0x110] = text("R1")
        main[0x112] = short(orientation)
        main[0x14A] = long([raw] + others)
        main[0x8769] = long([directory([0x9003: text(taken)])])
        main[0xC612] = (1, [1, 4, 0, 0])
        let first = directory(main)
        file.replaceSubrange(4..<8, with: bigEndian(first, 4))
        return file + Array(repeating: 0, count: (1 << 17) - file.count) + values
    }

    private var barredThumbnail: Pixbuf {
        let picture = quarters(Self.thumbnail, 160, 120)
        for y in Array(0..<6) + Array(114..<120) {
            picture.row(y).update(repeating: 0, count: 160 * 3)
        }
        return picture
    }

    private var mosaic: [UInt8] {
        let rows: [[UInt8]] = (0..<4).map { kind in
            (0..<size.width).map { x in
                let colour = Self.sensor[kind / 2 * 2 + x * 2 / size.width]
                return UInt8(colour >> (16 - 8 * (kind % 2 + x % 2)) & 0xC0)
            }
        }
        return (0..<size.height).flatMap { rows[$0 * 2 / size.height * 2 + $0 % 2] }
    }
}

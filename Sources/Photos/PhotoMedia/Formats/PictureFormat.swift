/// What a file is to the user.
package enum MediaKind: String, Sendable {
    case picture, raw, video
}

/// A format that Rowan shows. All that is known of each stands in `table`.
package enum PictureFormat: String, Sendable, Codable {
    case jpeg = "JPEG"
    case png = "PNG"
    case gif = "GIF"
    case tiff = "TIFF"
    case bmp = "BMP"
    case webp = "WebP"
    case heic = "HEIC"
    case avif = "AVIF"
    case jxl = "JPEG XL"
    case raw = "RAW"
    case mp4 = "MP4"
    case mov = "MOV"
    case threeGP = "3GP"
    case avi = "AVI"
    case mkv = "MKV"
    case webm = "WebM"
    case avchd = "AVCHD"

    /// All but `pixbuf` run in the helper program.
    package enum Decoder: Sendable {
        case pixbuf, tiff, webp, heif, jxl, raw, video
    }

    struct Row: Sendable {
        let format: PictureFormat
        let decoder: Decoder
        let extensions: [Substring]
        /// Whether a file that starts with these bytes is of this format.
        let matches: @Sendable ([UInt8]) -> Bool

        init(
            _ format: PictureFormat, _ decoder: Decoder, _ extensions: String,
            _ matches: @escaping @Sendable ([UInt8]) -> Bool
        ) {
            self.format = format
            self.decoder = decoder
            self.extensions = extensions.split(separator: " ")
            self.matches = matches
        }
    }

    /// The first row that matches a file counts.
    static let table: [Row] = [
        Row(.jpeg, .pixbuf, "jpg jpeg jpe jfif") { $0.starts(with: [0xFF, 0xD8, 0xFF]) },
        Row(.png, .pixbuf, "png") { $0.first == 0x89 && $0.has("PNG", at: 1) },
        Row(.gif, .pixbuf, "gif") { $0.has("GIF8") },
        Row(.bmp, .pixbuf, "bmp") { $0.has("BM") && $0.little(at: 14, size: 4) <= 124 },
        Row(
            .raw, .raw,
            "3fr arw cr2 cr3 crw dcr dng erf iiq kdc mef mos mrw nef nrw orf pef raf rw2 rwl sr2 srf srw x3f"
        ) { $0.hasBrand("crx ") || $0.has("CR\u{2}", at: 8) || $0.has("FUJIFILM") },
        Row(.tiff, .tiff, "tif tiff") { $0.hasOne(of: "II*\0", "MM\0*", "II+\0", "MM\0+") },
        Row(.webp, .webp, "webp") { $0.has("RIFF") && $0.has("WEBP", at: 8) },
        Row(.avif, .heif, "avif") { $0.hasBrand("avi") },
        Row(.heic, .heif, "heic heif hif") { $0.hasBrand("hei") || $0.hasBrand("mif1") },
        Row(.jxl, .jxl, "jxl") { $0.starts(with: [0xFF, 0x0A]) || $0.has("JXL ", at: 4) },
        Row(.mov, .video, "mov qt") { $0.has("ftypqt", at: 4) },
        Row(.threeGP, .video, "3gp 3g2") { $0.has("ftyp3g", at: 4) },
        Row(.mp4, .video, "mp4 m4v") { $0.has("ftyp", at: 4) },
        Row(.avi, .video, "avi") { $0.has("RIFF") && $0.has("AVI ", at: 8) },
        Row(.webm, .video, "webm") { $0.isMatroska && $0.firstRange(of: "webm".utf8) != nil },
        Row(.mkv, .video, "mkv") { $0.isMatroska },
        Row(.avchd, .video, "mts m2ts m2t") { $0.has("G", at: 4) && $0.has("G", at: 196) },
    ]

    private static let byExtension: [[UInt8]: PictureFormat] = Dictionary(
        uniqueKeysWithValues: table.flatMap { row in
            row.extensions.map { (Array($0.utf8), row.format) }
        })
    private static let decoders: [PictureFormat: Decoder] = Dictionary(
        uniqueKeysWithValues: table.map { ($0.format, $0.decoder) })

    /// The format that a file's extension names, in any case.
    package init?(name: ArraySlice<UInt8>) {
        guard let format: PictureFormat = Self.byExtension[name.lowercasedExtension] else {
            return nil
        }
        self = format
    }

    /// The content decides. Only the name tells most RAW files from TIFF, and some of them and some
    /// old videos have no mark at their start.
    init?(start: [UInt8], name: ArraySlice<UInt8>) {
        let found: PictureFormat? = Self.table.first { $0.matches(start) }?.format
        let named = PictureFormat(name: name)
        if found == .tiff, named == .raw {
            self = .raw
        } else if let format: PictureFormat = found ?? (named?.kind == .picture ? nil : named) {
            self = format
        } else {
            return nil
        }
    }

    package var decoder: Decoder { Self.decoders[self] ?? .pixbuf }

    package var kind: MediaKind {
        switch decoder {
        case .raw: .raw
        case .video: .video
        default: .picture
        }
    }
}

extension [UInt8] {
    fileprivate var isMatroska: Bool { starts(with: [0x1A, 0x45, 0xDF, 0xA3]) }

    fileprivate func hasOne(of marks: String...) -> Bool { marks.contains { has($0) } }

    /// Whether a brand in the `ftyp` box starts so.
    fileprivate func hasBrand(_ brand: String) -> Bool {
        has("ftyp", at: 4)
            && stride(from: 8, to: Swift.min(count, number(at: 0, size: 4)), by: 4).contains {
                has(brand, at: $0)
            }
    }
}

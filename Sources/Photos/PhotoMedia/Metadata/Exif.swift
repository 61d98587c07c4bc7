import CExif
import FoundationEssentials

/// An EXIF block, read by libexif.
package final class Exif: Codable {
    private static let prefix: String = "Exif\0\0"

    /// What cameras write where the user has written nothing.
    private static let emptyCaptions: Set<String> = [
        "olympus digital camera", "sony dsc", "digital camera", "minolta digital camera",
        "konica minolta digital camera", "samsung camera pictures", "samsung digital camera",
        "sanyo digital camera", "kodak digital still camera", "exif_jpeg_picture", "default",
    ]

    private let block: [UInt8]
    private let data: UnsafeMutablePointer<ExifData>

    /// `block` starts at its TIFF header, or at the prefix that some writers put before that.
    package init?(_ block: [UInt8]) {
        guard block.count > 8, let data: UnsafeMutablePointer<ExifData> = exif_data_new() else {
            return nil
        }
        self.data = data
        self.block = block
        // Otherwise libexif invents the tags that the standard requires.
        exif_data_unset_option(data, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION)
        let prefixed: [UInt8] = block.has(Self.prefix) ? block : Array(Self.prefix.utf8) + block
        exif_data_load_data(data, prefixed, UInt32(prefixed.count))
    }

    /// As HEIF and JPEG XL store it: after four bytes that say how many more to skip.
    package convenience init?(boxed bytes: [UInt8]) {
        self.init(Array(bytes.dropFirst(4 + bytes.number(at: 0, size: 4))))
    }

    package convenience init(from decoder: any Decoder) throws {
        guard let exif = Exif(Array(try Data(from: decoder))) else { throw PictureProblem.damaged }
        self.init(copying: exif)
    }

    private init(copying other: Exif) {
        (block, data) = (other.block, other.data)
        exif_data_ref(data)
    }

    package func encode(to encoder: any Encoder) throws { try Data(block).encode(to: encoder) }

    deinit { exif_data_unref(data) }

    package var orientation: Int? {
        number(EXIF_TAG_ORIENTATION).flatMap { (1...8).contains($0) ? Int($0) : nil }
    }

    /// The size of the camera's own picture, or zeros.
    package var imageSize: PixelSize {
        PixelSize(
            Int(number(EXIF_TAG_PIXEL_X_DIMENSION) ?? 0),
            Int(number(EXIF_TAG_PIXEL_Y_DIMENSION) ?? 0))
    }

    package var hasDate: Bool { taken != nil }
    var taken: WallTime? { text(EXIF_TAG_DATE_TIME_ORIGINAL).flatMap { WallTime(exif: $0) } }

    var original: PhotoDate? {
        date(EXIF_TAG_DATE_TIME_ORIGINAL, fraction: EXIF_TAG_SUB_SEC_TIME_ORIGINAL, as: .exif)
    }

    var digitized: PhotoDate? {
        date(
            EXIF_TAG_DATE_TIME_DIGITIZED, fraction: EXIF_TAG_SUB_SEC_TIME_DIGITIZED,
            as: .exifDigitized)
    }

    package var changed: PhotoDate? {
        date(EXIF_TAG_DATE_TIME, fraction: EXIF_TAG_SUB_SEC_TIME, as: .exifChanged)
    }

    var camera: String? {
        CameraWords.name(maker: text(EXIF_TAG_MAKE), model: text(EXIF_TAG_MODEL))
    }

    var lens: String? { text(EXIF_TAG_LENS_MODEL) }

    var exposure: String? {
        CameraWords.exposure(
            seconds: number(EXIF_TAG_EXPOSURE_TIME), aperture: number(EXIF_TAG_FNUMBER),
            iso: number(EXIF_TAG_ISO_SPEED_RATINGS), focalLength: number(EXIF_TAG_FOCAL_LENGTH))
    }

    var caption: String? {
        text(EXIF_TAG_IMAGE_DESCRIPTION, limit: 2000).flatMap {
            Self.emptyCaptions.contains($0.lowercased()) ? nil : $0
        }
    }

    var coordinates: Coordinates? {
        Coordinates(
            latitude: degrees(tag: 2, negativeIf: "S"), longitude: degrees(tag: 4, negativeIf: "W"))
    }

    /// The camera's own small JPEG, or nothing.
    package var thumbnail: [UInt8] {
        Array(UnsafeBufferPointer(start: data.pointee.data, count: Int(data.pointee.size)))
    }

    /// The picture's own tags, never those of its thumbnail.
    private func entry(_ tag: ExifTag) -> ExifEntry? {
        (exif_content_get_entry(data.pointee.ifd.0, tag)
            ?? exif_content_get_entry(data.pointee.ifd.2, tag))?.pointee
    }

    private func text(_ tag: ExifTag, limit: Int = 200) -> String? {
        guard let entry: ExifEntry = entry(tag), entry.data != nil else { return nil }
        let bytes: [UInt8] = Array(UnsafeBufferPointer(start: entry.data, count: Int(entry.size)))
        let words: [Substring] = String(fileName: bytes.prefix(limit).prefix { $0 != 0 })
            .split(whereSeparator: \.isWhitespace)
        return words.isEmpty ? nil : words.joined(separator: " ")
    }

    /// The tag's first value, if that is above zero.
    private func number(_ tag: ExifTag) -> Double? {
        guard let entry: ExifEntry = entry(tag), entry.data != nil,
            entry.size >= exif_format_get_size(entry.format)
        else { return nil }
        let order: ExifByteOrder = exif_data_get_byte_order(data)
        var value: Double = 0
        switch entry.format {
        case EXIF_FORMAT_SHORT: value = Double(exif_get_short(entry.data, order))
        case EXIF_FORMAT_LONG: value = Double(exif_get_long(entry.data, order))
        case EXIF_FORMAT_RATIONAL:
            let ratio: ExifRational = exif_get_rational(entry.data, order)
            value = Double(ratio.numerator) / Double(ratio.denominator)
        default: break
        }
        return value > 0 && value.isFinite ? value : nil
    }

    private func date(_ tag: ExifTag, fraction: ExifTag, as source: DateSource) -> PhotoDate? {
        text(tag).flatMap { PhotoDate(written: $0, fraction: text(fraction), source: source) }
    }

    /// A GPS tag's degrees, minutes and seconds. The tag before it names the hemisphere.
    private func degrees(tag: UInt32, negativeIf side: Unicode.Scalar) -> Double? {
        let place: UnsafeMutablePointer<ExifContent>? = data.pointee.ifd.3
        guard let entry: ExifEntry = exif_content_get_entry(place, ExifTag(tag))?.pointee,
            entry.format == EXIF_FORMAT_RATIONAL, entry.size >= 24, entry.data != nil
        else { return nil }
        let parts: [Double] = [0, 8, 16].map { offset in
            let ratio: ExifRational = exif_get_rational(
                entry.data + offset, exif_data_get_byte_order(data))
            return ratio.numerator == 0 ? 0 : Double(ratio.numerator) / Double(ratio.denominator)
        }
        let letter: UInt8? = exif_content_get_entry(place, ExifTag(tag - 1))?.pointee.data?.pointee
        return Coordinates.degrees(parts, isNegative: letter == UInt8(ascii: side))
    }
}

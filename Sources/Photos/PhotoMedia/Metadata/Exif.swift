import CExif

/// An EXIF block, read by libexif.
final class Exif {
    private static let prefix: String = "Exif\0\0"

    private let data: UnsafeMutablePointer<ExifData>

    /// `block` starts at its TIFF header, or at the prefix that some writers put before that.
    init?(_ block: [UInt8]) {
        guard block.count > 8, let data: UnsafeMutablePointer<ExifData> = exif_data_new() else {
            return nil
        }
        self.data = data
        // Otherwise libexif invents the tags that the standard requires.
        exif_data_unset_option(data, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION)
        let prefixed: [UInt8] = block.has(Self.prefix) ? block : Array(Self.prefix.utf8) + block
        exif_data_load_data(data, prefixed, UInt32(prefixed.count))
    }

    deinit { exif_data_unref(data) }

    var orientation: Int? {
        number(EXIF_TAG_ORIENTATION).flatMap { (1...8).contains($0) ? Int($0) : nil }
    }

    var imageSize: PixelSize {
        PixelSize(Int(number(EXIF_TAG_IMAGE_WIDTH) ?? 0), Int(number(EXIF_TAG_IMAGE_LENGTH) ?? 0))
    }

    var taken: WallTime? { text(EXIF_TAG_DATE_TIME_ORIGINAL).flatMap { WallTime(exif: $0) } }

    /// The maker and the model, without the maker twice.
    var camera: String? {
        let maker: String? = text(EXIF_TAG_MAKE)
        guard let model: String = text(EXIF_TAG_MODEL) else { return maker }
        guard let brand: Substring = maker?.split(separator: " ").first,
            !model.lowercased().hasPrefix(brand.lowercased())
        else { return model }
        return "\(brand) \(model)"
    }

    var lens: String? { text(EXIF_TAG_LENS_MODEL) }

    /// Such as “1/160 s · f/7.1 · ISO 100 · 135 mm”, which breaks only between its parts.
    var exposure: String? {
        func short(_ value: Double) -> String {
            let tenths: Int = Int((value * 10).rounded())
            return tenths % 10 == 0 ? "\(tenths / 10)" : "\(tenths / 10).\(tenths % 10)"
        }
        let parts: [String] = [
            number(EXIF_TAG_EXPOSURE_TIME).map {
                $0 < 0.3 ? "1/\(Int((1 / $0).rounded()))\u{A0}s" : "\(short($0))\u{A0}s"
            },
            number(EXIF_TAG_FNUMBER).map { "f/\(short($0))" },
            number(EXIF_TAG_ISO_SPEED_RATINGS).map { "ISO\u{A0}\(short($0))" },
            number(EXIF_TAG_FOCAL_LENGTH).map { "\(short($0))\u{A0}mm" },
        ].compactMap { $0 }
        return parts.isEmpty ? nil : parts.joined(separator: " · ")
    }

    /// The camera's own small JPEG, or nothing.
    var thumbnail: [UInt8] {
        Array(UnsafeBufferPointer(start: data.pointee.data, count: Int(data.pointee.size)))
    }

    /// The picture's own tags, never those of its thumbnail.
    private func entry(_ tag: ExifTag) -> ExifEntry? {
        (exif_content_get_entry(data.pointee.ifd.0, tag)
            ?? exif_content_get_entry(data.pointee.ifd.2, tag))?.pointee
    }

    private func text(_ tag: ExifTag) -> String? {
        guard let entry: ExifEntry = entry(tag), entry.data != nil else { return nil }
        let bytes: [UInt8] = Array(UnsafeBufferPointer(start: entry.data, count: Int(entry.size)))
        let words: [Substring] = String(fileName: bytes.prefix(200).prefix { $0 != 0 })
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
}

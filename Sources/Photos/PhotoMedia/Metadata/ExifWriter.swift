import CExif
import Glibc

/// Makes the EXIF block of an exported picture. It starts empty, so nothing gets in unasked.
final class ExifWriter {
    private let data: UnsafeMutablePointer<ExifData> = exif_data_new()

    /// The block, with the prefix that it has in a JPEG.
    static func block(taken: WallTime, at place: Coordinates?) -> [UInt8] {
        let writer = ExifWriter()
        let camera: UnsafeMutablePointer<ExifContent>? = writer.data.pointee.ifd.2
        for tag in [EXIF_TAG_DATE_TIME_ORIGINAL, EXIF_TAG_DATE_TIME_DIGITIZED] {
            writer.add(tag.rawValue, text: taken.formatted("%Y:%m:%d %H:%M:%S"), to: camera)
        }
        let sRGB = [UInt8](number: 1, size: 2, bigEndian: true)
        writer.add(EXIF_TAG_COLOR_SPACE.rawValue, EXIF_FORMAT_SHORT, sRGB, to: camera)
        if let place {
            writer.add(0, EXIF_FORMAT_BYTE, [2, 3, 0, 0], to: writer.data.pointee.ifd.3)
            writer.add(degrees: place.latitude, tag: 2, side: place.latitude < 0 ? "S" : "N")
            writer.add(degrees: place.longitude, tag: 4, side: place.longitude < 0 ? "W" : "E")
        }
        return writer.bytes
    }

    private init() { exif_data_set_byte_order(data, EXIF_BYTE_ORDER_MOTOROLA) }

    deinit { exif_data_unref(data) }

    private var bytes: [UInt8] {
        var start: UnsafeMutablePointer<UInt8>?
        var count: UInt32 = 0
        exif_data_set_data_type(data, EXIF_DATA_TYPE_COMPRESSED)
        exif_data_fix(data)
        exif_data_save_data(data, &start, &count)
        defer { free(start) }
        return Array(UnsafeBufferPointer(start: start, count: Int(count)))
    }

    /// The tag before it names the hemisphere.
    private func add(degrees: Double, tag: UInt32, side: String) {
        let thousandths = Int((abs(degrees) * 3_600_000).rounded())
        let ratios: [Int] = [
            thousandths / 3_600_000, 1, thousandths / 60_000 % 60, 1, thousandths % 60_000, 1000,
        ]
        add(tag - 1, text: side, to: data.pointee.ifd.3)
        add(
            tag, EXIF_FORMAT_RATIONAL,
            ratios.flatMap { [UInt8](number: $0, size: 4, bigEndian: true) }, to: data.pointee.ifd.3
        )
    }

    private func add(_ tag: UInt32, text: String, to directory: UnsafeMutablePointer<ExifContent>?)
    {
        add(tag, EXIF_FORMAT_ASCII, Array(text.utf8) + [0], to: directory)
    }

    private func add(
        _ tag: UInt32, _ format: ExifFormat, _ value: [UInt8],
        to directory: UnsafeMutablePointer<ExifContent>?
    ) {
        guard let entry: UnsafeMutablePointer<ExifEntry> = exif_entry_new() else { return }
        defer { exif_entry_unref(entry) }
        entry.pointee.tag = ExifTag(tag)
        entry.pointee.format = format
        entry.pointee.components = UInt(value.count) / UInt(exif_format_get_size(format))
        entry.pointee.size = UInt32(value.count)
        entry.pointee.data = malloc(value.count).initializeMemory(
            as: UInt8.self, from: value, count: value.count)
        exif_content_add_entry(directory, entry)
    }
}

import CHeif
import PhotoMedia

/// The primary picture of a HEIC or AVIF file, through libheif.
final class HeifFile {
    private static let library: Void = { _ = heif_init(nil) }()

    private let file: OpenFile
    private let reader: HeifReader
    private let context: OpaquePointer
    private let handle: OpaquePointer

    init?(_ file: OpenFile) {
        Self.library
        let context: OpaquePointer = heif_context_alloc()
        var handle: OpaquePointer?
        let reader = HeifReader(file, patches: HeifPatch.droppingToneMaps(from: file))
        if reader.read(into: context).isOK {
            _ = heif_context_get_primary_image_handle(context, &handle)
        }
        guard let handle else {
            heif_context_free(context)
            return nil
        }
        self.file = file
        self.reader = reader
        self.context = context
        self.handle = handle
    }

    deinit {
        heif_image_handle_release(handle)
        heif_context_free(context)
    }

    /// The size as displayed. libheif misses a rotation that is listed before the size.
    var size: PixelSize {
        let size: PixelSize = PixelSize(
            Int(heif_image_handle_get_width(handle)), Int(heif_image_handle_get_height(handle)))
        let isStoredWide: Bool =
            heif_image_handle_get_ispe_width(handle) > heif_image_handle_get_ispe_height(handle)
        var item: heif_item_id = 0
        _ = heif_context_get_primary_image_ID(context, &item)
        let isMissed: Bool =
            (size.width > size.height) == isStoredWide
            && HeifBoxes(file).quarterTurns(of: Int(item)) % 2 == 1
        return isMissed ? size.transposed : size
    }

    var exif: Exif? { Exif(boxed: metadata(ofType: "Exif")) }

    var xmp: [UInt8] { metadata(ofType: "mime") }

    /// An ICC profile counts before the `nclx` numbers.
    var colourSpace: ColourSpace? {
        let size: Int = heif_image_handle_get_raw_color_profile_size(handle)
        if (1...PictureHeader.partSizeLimit).contains(size) {
            var profile = [UInt8](repeating: 0, count: size)
            _ = heif_image_handle_get_raw_color_profile(handle, &profile)
            return ColourSpace(profile: profile)
        }
        var coded: UnsafeMutablePointer<heif_color_profile_nclx>?
        guard heif_image_handle_get_nclx_color_profile(handle, &coded).isOK, let coded else {
            return nil
        }
        defer { heif_nclx_color_profile_free(coded) }
        return ColourSpace(
            primaries: Int(coded.pointee.color_primaries.rawValue),
            transfer: Int(coded.pointee.transfer_characteristics.rawValue))
    }

    /// The picture, upright. Nil if it is damaged.
    func pixels() throws(PictureProblem) -> Pixbuf? { try Self.decode(handle) }

    /// The small copy that phones store beside the picture, upright.
    func thumbnail() -> Pixbuf? {
        var id: heif_item_id = 0
        var small: OpaquePointer?
        guard heif_image_handle_get_list_of_thumbnail_IDs(handle, &id, 1) == 1,
            heif_image_handle_get_thumbnail(handle, id, &small).isOK
        else { return nil }
        defer { heif_image_handle_release(small) }
        let side: Int32 = max(
            heif_image_handle_get_width(small), heif_image_handle_get_height(small))
        return side <= 1024 ? try? Self.decode(small) : nil
    }

    private func metadata(ofType type: String) -> [UInt8] {
        var id: heif_item_id = 0
        guard heif_image_handle_get_list_of_metadata_block_IDs(handle, type, &id, 1) == 1 else {
            return []
        }
        let size: Int = heif_image_handle_get_metadata_size(handle, id)
        guard (1...PictureHeader.partSizeLimit).contains(size) else { return [] }
        var block = [UInt8](repeating: 0, count: size)
        return heif_image_handle_get_metadata(handle, id, &block).isOK ? block : []
    }

    private static func decode(_ handle: OpaquePointer?) throws(PictureProblem) -> Pixbuf? {
        let hasAlpha: Bool = heif_image_handle_has_alpha_channel(handle) != 0
        var image: OpaquePointer?
        let outcome: heif_error = heif_decode_image(
            handle, &image, heif_colorspace_RGB,
            hasAlpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB, nil)
        guard outcome.isOK else { return nil }
        defer { heif_image_release(image) }
        var stride: Int32 = 0
        let channel: heif_channel = heif_channel_interleaved
        guard let rows = heif_image_get_plane_readonly(image, channel, &stride) else { return nil }
        let size = PixelSize(
            Int(heif_image_get_width(image, channel)), Int(heif_image_get_height(image, channel)))
        guard
            let pixbuf = Pixbuf(copying: rows, size: size, stride: Int(stride), hasAlpha: hasAlpha)
        else {
            throw .outOfMemory
        }
        return pixbuf
    }
}

extension heif_error {
    fileprivate var isOK: Bool { code == heif_error_Ok }
}

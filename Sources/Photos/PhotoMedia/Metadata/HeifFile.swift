import CHeif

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
        let reader = HeifReader(file)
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

    var exifBlock: [UInt8] {
        var id: heif_item_id = 0
        guard heif_image_handle_get_list_of_metadata_block_IDs(handle, "Exif", &id, 1) == 1 else {
            return []
        }
        let size: Int = heif_image_handle_get_metadata_size(handle, id)
        guard (1...PictureHeader.partSizeLimit).contains(size) else { return [] }
        var block: [UInt8] = [UInt8](repeating: 0, count: size)
        guard heif_image_handle_get_metadata(handle, id, &block).isOK else { return [] }
        return Array(block.dropFirst(4 + block.number(at: 0, size: 4)))
    }

    /// The small copy that phones store beside the picture, upright.
    func thumbnail() -> Pixbuf? {
        var id: heif_item_id = 0
        var small: OpaquePointer?
        guard heif_image_handle_get_list_of_thumbnail_IDs(handle, &id, 1) == 1,
            heif_image_handle_get_thumbnail(handle, id, &small).isOK
        else { return nil }
        defer { heif_image_handle_release(small) }
        var image: OpaquePointer?
        guard max(heif_image_handle_get_width(small), heif_image_handle_get_height(small)) <= 1024,
            heif_decode_image(small, &image, heif_colorspace_RGB, heif_chroma_interleaved_RGB, nil)
                .isOK
        else { return nil }
        defer { heif_image_release(image) }
        var stride: Int32 = 0
        let channel: heif_channel = heif_channel_interleaved
        guard let pixels = heif_image_get_plane_readonly(image, channel, &stride) else {
            return nil
        }
        let size: PixelSize = PixelSize(
            Int(heif_image_get_width(image, channel)), Int(heif_image_get_height(image, channel)))
        return Pixbuf(copyingRGB: pixels, size: size, stride: stride)
    }
}

extension heif_error {
    fileprivate var isOK: Bool { code == heif_error_Ok }
}

import CRaw
import PhotoMedia

/// A RAW file that LibRaw knows.
final class RawFile {
    /// LibRaw's flips, as EXIF's orientations.
    private static let orientations: [Int] = [1, 2, 4, 3, 5, 8, 6, 7]

    private let library: RawFunctions
    private let raw: UnsafeMutablePointer<libraw_data_t>
    private var hasMetEnd: Bool = false

    /// Nil if LibRaw refuses it.
    init?(_ file: OpenFile) throws(PictureProblem) {
        library = try OptionalLibraries.raw()
        guard let raw = library.libraw_init(0) else { throw .outOfMemory }
        self.raw = raw
        guard file.path.withCString({ library.libraw_open_file(raw, $0) }) == 0 else { return nil }
    }

    deinit { library.libraw_close(raw) }

    /// The size, the turn, and what it says of the shot. Nothing can be developed afterwards.
    func describe(in header: inout PictureHeader) {
        let flip = Int(rowan_raw_sizes(raw).flip)
        header.orientation = Self.orientations.indices.contains(flip) ? Self.orientations[flip] : 1
        // This also allows for the sensors whose pixels are oblong or stand on a corner.
        _ = library.libraw_adjust_sizes_info_only(raw)
        let sizes: libraw_image_sizes_t = rowan_raw_sizes(raw)
        header.storedSize = PixelSize(Int(sizes.iwidth), Int(sizes.iheight)).oriented(
            header.orientation)
        guard let camera = library.libraw_get_iparams(raw)?.pointee,
            let shot = library.libraw_get_imgother(raw)?.pointee
        else { return }
        header.stated.camera = CameraWords.name(
            maker: Self.text(camera.make), model: Self.text(camera.model))
        header.stated.exposure = CameraWords.exposure(
            seconds: Double(shot.shutter), aperture: Double(shot.aperture),
            iso: Double(shot.iso_speed),
            focalLength: Double(shot.focal_len))
        guard header.exif?.hasDate != true, shot.timestamp > 0 else { return }
        // LibRaw has taken the camera's clock for the local one. It also takes dates of a lower rank.
        let time = WallTime(local: shot.timestamp)
        if time != header.exif?.changed?.time {
            header.stated.date = PhotoDate(time, source: .exif)
        }
    }

    /// Its largest preview, which it also finds among the maker's own tags.
    func preview() -> RawPreview? {
        guard library.libraw_unpack_thumb(raw) == 0 else { return nil }
        let found: libraw_thumbnail_t = rowan_raw_thumbnail(raw)
        let bytes = Array(UnsafeRawBufferPointer(start: found.thumb, count: Int(found.tlength)))
        guard found.tformat == LIBRAW_THUMBNAIL_BITMAP else { return RawPreview(jpeg: bytes) }
        return RawPreview(
            rowsIn: OpenFile(holding: bytes), at: 0,
            size: PixelSize(Int(found.twidth), Int(found.theight)))
    }

    /// Upright. Half the size takes a fifth of the time. Nil if LibRaw can't unpack it.
    func develop(halved: Bool) throws(PictureProblem) -> Pixbuf? {
        rowan_raw_set_output(raw, halved)
        library.libraw_set_dataerror_handler(
            raw,
            { data, _, offset in
                if offset < 0 {
                    Unmanaged<RawFile>.fromOpaque(data!).takeUnretainedValue().hasMetEnd = true
                }
            }, Unmanaged.passUnretained(self).toOpaque())
        var status: Int32 = library.libraw_unpack(raw)
        if hasMetEnd { throw .cutShort }
        if status == 0 { status = library.libraw_dcraw_process(raw) }
        guard status == 0, let image = library.libraw_dcraw_make_mem_image(raw, &status) else {
            if status == LIBRAW_UNSUFFICIENT_MEMORY.rawValue { throw .outOfMemory }
            return nil
        }
        defer { library.libraw_dcraw_clear_mem(image) }
        let size = PixelSize(Int(image.pointee.width), Int(image.pointee.height))
        let rows: UnsafePointer<UInt8> = rowan_raw_pixels(image)
        guard image.pointee.colors == 1 else {
            return Pixbuf(copying: rows, size: size, stride: size.width * 3)
        }
        let greys = UnsafeBufferPointer(start: rows, count: Int(size.area))
        return Pixbuf(
            copying: greys.flatMap { repeatElement($0, count: 3) }, size: size,
            stride: size.width * 3)
    }

    private static func text(_ letters: some Any) -> String? {
        withUnsafeBytes(of: letters) {
            String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self).unlessBlank
        }
    }
}

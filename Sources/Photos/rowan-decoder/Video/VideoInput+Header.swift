import CFFmpeg
import FoundationEssentials
import PhotoMedia

extension VideoInput {
    func header(as format: PictureFormat) -> PictureHeader {
        var header = PictureHeader(format: format)
        header.storedSize = size
        header.orientation = orientation
        header.duration = duration.flatMap { $0 < 1e7 ? $0 : nil }
        header.colourSpace = ColourSpace(
            primaries: Int(parameters.color_primaries.rawValue),
            transfer: Int(parameters.color_trc.rawValue))
        header.xmp = Data((tag("xmp") ?? "").utf8)
        header.stated.date = date(as: format)
        header.stated.camera = CameraWords.name(
            maker: tag("com.apple.quicktime.make", "com.android.manufacturer", "make"),
            model: tag("com.apple.quicktime.model", "com.android.model", "model"))
        header.stated.caption = tag("com.apple.quicktime.description", "description", "title")
        header.stated.coordinates = tag("com.apple.quicktime.location.ISO6709", "location")
            .flatMap(Coordinates.init(iso6709:))
        return header
    }

    /// In square pixels. Camcorders store 1920 × 1080 as 1440 × 1080 wide ones.
    private var size: PixelSize {
        let ratios: [AVRational] = [
            stream.pointee.sample_aspect_ratio, parameters.sample_aspect_ratio,
        ]
        let stretch: Double = ratios.map(av_q2d).first { (0.25...4).contains($0) } ?? 1
        return PixelSize(
            Int((Double(parameters.width) * stretch).rounded()), Int(parameters.height))
    }

    /// From the signs in the display matrix, which maps stored pixels to shown ones.
    private var orientation: Int {
        var count: Int = 0
        guard let bytes = ffmpeg.av_stream_get_side_data(stream, AV_PKT_DATA_DISPLAYMATRIX, &count),
            count >= 36
        else { return 1 }
        let matrix: [Int] = (0..<5).map {
            Int(UnsafeRawPointer(bytes).loadUnaligned(fromByteOffset: $0 * 4, as: Int32.self))
        }
        if abs(matrix[0]) >= abs(matrix[1]) {
            return matrix[0] >= 0 ? (matrix[4] >= 0 ? 1 : 4) : (matrix[4] >= 0 ? 2 : 3)
        }
        return matrix[1] > 0 ? (matrix[3] > 0 ? 5 : 6) : (matrix[3] > 0 ? 8 : 7)
    }

    /// An iPhone's `creation_time` is often the day on which the clip was exported.
    private func date(as format: PictureFormat) -> PhotoDate? {
        // `date` is also where a film's year goes, which is no time of recording.
        let local: String? = tag("com.apple.quicktime.creationdate", "date").flatMap {
            $0.count > 10 ? $0 : nil
        }
        if let date = local.flatMap({ PhotoDate(written: $0, source: .video) }) { return date }
        if let stamp: String = tag("creation_time") {
            return PhotoDate(written: stamp, isUTC: format != .avi, source: .video)
        }
        guard format == .avchd, let first: AVPacket = nextPacket()?.pointee else { return nil }
        return CamcorderNotes.date(
            in: Array(UnsafeBufferPointer(start: first.data, count: min(Int(first.size), 1 << 14))))
    }
}

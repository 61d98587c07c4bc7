import PhotoMedia

/// Answers Rowan's requests with the decoders that run in this program.
final class DecodingService {
    private var frames: (any AnimationFrames)?

    static func decoder(for format: PictureFormat) -> any MediaDecoder {
        switch format.decoder {
        case .pixbuf, .tiff: PixbufDecoder()
        case .webp: WebPDecoder()
        case .heif: HeifDecoder()
        case .jxl: JxlDecoder()
        case .raw: RawDecoder()
        case .video: VideoDecoder()
        }
    }

    func answer(_ request: DecoderRequest, descriptor: Int32?) throws(PictureProblem) -> (
        DecoderAnswer, Pixbuf?
    ) {
        var answer = DecoderAnswer()
        var pixels: Pixbuf?
        switch request.job {
        case .header: answer.header = try header(of: open(request, descriptor), as: request.format)
        case .thumbnail: pixels = try picture(request, descriptor).embeddedThumbnail()
        case .decode(let order):
            let decoded: Decoded = try picture(request, descriptor).decode(
                fitting: order.box, develops: order.develops)
            (pixels, answer.isCutShort, answer.isPreview) = (
                decoded.pixbuf, decoded.isCutShort, decoded.isPreview
            )
        case .frames: frames = try picture(request, descriptor).frames()
        case .nextFrame:
            let frame: (pixbuf: Pixbuf, milliseconds: Int?)? = frames?.next()
            (pixels, answer.milliseconds) = (frame?.pixbuf, frame?.milliseconds)
        }
        return (answer, pixels)
    }

    private func open(_ request: DecoderRequest, _ descriptor: Int32?) throws(PictureProblem)
        -> OpenFile
    {
        guard let descriptor else { throw .outOfMemory }
        return OpenFile(adopting: descriptor, stamp: request.stamp)
    }

    private func header(of file: OpenFile, as format: PictureFormat) throws(PictureProblem)
        -> PictureHeader
    {
        HelperService.limitMemory(for: PixelSize(0, 0))
        return try PictureHeader(file, as: format, by: Self.decoder(for: format))
    }

    private func picture(_ request: DecoderRequest, _ descriptor: Int32?) throws(PictureProblem)
        -> PictureFile
    {
        let file: OpenFile = try open(request, descriptor)
        let picture = try PictureFile(
            file, header: header(of: file, as: request.format),
            by: Self.decoder(for: request.format))
        HelperService.limitMemory(for: picture.header.size)
        return picture
    }
}

import CWebP
import PhotoMedia
import Platform

/// A still WebP goes to GdkPixbuf's loader, which shows what there is of one that is cut short. An
/// animated one goes to libwebp, as that loader can't step through its frames.
struct WebPDecoder: MediaDecoder {
    func header(of file: OpenFile, as format: PictureFormat) -> PictureHeader {
        PictureHeader(parsing: file, as: format)
    }

    func decode(_ picture: PictureFile, _ order: DecodeOrder, cancellation: Cancellation?)
        throws(PictureProblem) -> Decoded
    {
        guard picture.header.isAnimated else {
            return try PixbufDecoder().decode(picture, order, cancellation: cancellation)
        }
        guard let first: Pixbuf = WebPFrames(picture)?.next()?.pixbuf else { throw .damaged }
        return Decoded(try first.finished(size: first.size.fitted(in: order.box), colourSpace: nil))
    }

    func frames(of picture: PictureFile) -> (any AnimationFrames)? { WebPFrames(picture) }
}

/// One WebPAnimDecoder.
private final class WebPFrames: AnimationFrames {
    private let header: PictureHeader
    /// The decoder reads from these for as long as it lives.
    private let contents: UnsafeMutableBufferPointer<UInt8>
    private let decoder: OpaquePointer
    private var info = WebPAnimInfo()
    private var clock: Int32 = 0
    private var loops: UInt32 = 0

    init?(_ picture: PictureFile) {
        let bytes: [UInt8] = picture.file.read(at: 0, count: picture.file.stamp.size)
        let contents = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: bytes.count)
        _ = contents.initialize(from: bytes)
        var data = WebPData(bytes: contents.baseAddress, size: contents.count)
        guard let decoder: OpaquePointer = WebPAnimDecoderNew(&data, nil) else {
            contents.deallocate()
            return nil
        }
        header = picture.header
        self.contents = contents
        self.decoder = decoder
        WebPAnimDecoderGetInfo(decoder, &info)
    }

    deinit {
        WebPAnimDecoderDelete(decoder)
        contents.deallocate()
    }

    func next() -> (pixbuf: Pixbuf, milliseconds: Int?)? {
        let size = PixelSize(Int(info.canvas_width), Int(info.canvas_height))
        let start: Int32 = clock
        var rows: UnsafeMutablePointer<UInt8>?
        guard WebPAnimDecoderGetNext(decoder, &rows, &clock) != 0, let rows,
            let frame: Pixbuf = try? Pixbuf(
                copying: rows, size: size, stride: size.width * 4, hasAlpha: true)?
                .finished(
                    size: size, colourSpace: header.colourSpace, orientation: header.orientation)
        else { return nil }
        // Browsers give a frame that asks for next to no time a tenth of a second.
        let pause: Int = Int(clock) - Int(start) <= 10 ? 100 : Int(clock) - Int(start)
        guard WebPAnimDecoderHasMoreFrames(decoder) == 0 else { return (frame, pause) }
        WebPAnimDecoderReset(decoder)
        (clock, loops) = (0, loops + 1)
        return (frame, loops == info.loop_count || info.frame_count == 1 ? nil : pause)
    }
}

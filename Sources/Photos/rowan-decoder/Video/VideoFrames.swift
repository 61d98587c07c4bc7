import CFFmpeg
import PhotoMedia
import Platform

/// Decodes single frames of a video: one AVCodecContext.
final class VideoFrames {
    /// A stream that has given no frame after so many packets never will.
    private static let packetLimit: Int = 600

    private let input: VideoInput
    private let ffmpeg: FFmpegFunctions
    private var context: UnsafeMutablePointer<AVCodecContext>?
    private var frame: UnsafeMutablePointer<AVFrame>?

    init(_ input: VideoInput) throws(PictureProblem) {
        self.input = input
        ffmpeg = input.ffmpeg
        guard let codec = ffmpeg.avcodec_find_decoder(input.parameters.codec_id) else {
            let name: String? = ffmpeg.avcodec_get_name(input.parameters.codec_id).map {
                String(cString: $0)
            }
            throw .unsupported(
                name == "none"
                    ? tr("The video’s codec is not known")
                    : tr("FFmpeg can’t decode %s", name ?? ""))
        }
        (context, frame) = (ffmpeg.avcodec_alloc_context3(codec), ffmpeg.av_frame_alloc())
        guard context != nil, frame != nil else { throw .outOfMemory }
        guard ffmpeg.avcodec_parameters_to_context(context, input.stream.pointee.codecpar) >= 0,
            ffmpeg.avcodec_open2(context, codec, nil) >= 0
        else { throw .damaged }
    }

    deinit {
        ffmpeg.av_frame_free(&frame)
        ffmpeg.avcodec_free_context(&context)
    }

    /// The first frame, or the first key frame from that time on, as stored but at `size`.
    func picture(fromSeconds seconds: Double? = nil, size: PixelSize) -> Pixbuf? {
        if let seconds {
            guard input.seek(toSeconds: seconds) else { return nil }
            ffmpeg.avcodec_flush_buffers(context)
        }
        for _ in 0..<Self.packetLimit {
            // No packet tells the decoder to give up the frames that it holds back.
            let packet: UnsafeMutablePointer<AVPacket>? = input.nextPacket()
            _ = ffmpeg.avcodec_send_packet(context, packet)
            if ffmpeg.avcodec_receive_frame(context, frame) >= 0 { return convert(to: size) }
            if packet == nil { break }
        }
        return nil
    }

    private func convert(to size: PixelSize) -> Pixbuf? {
        guard var source: AVFrame = frame?.pointee,
            let scaler: OpaquePointer = ffmpeg.sws_getContext(
                source.width, source.height, AVPixelFormat(source.format), Int32(size.width),
                Int32(size.height),
                AV_PIX_FMT_RGB24, SWS_AREA | SWS_FULL_CHR_H_INT, nil, nil, nil)
        else { return nil }
        defer { ffmpeg.sws_freeContext(scaler) }
        // A stream that doesn't say is taken for HD or not by its height, as players do.
        let isUnsaid: Bool = source.colorspace == AVCOL_SPC_UNSPECIFIED
        let matrix = ffmpeg.sws_getCoefficients(
            isUnsaid && source.height > 576 ? SWS_CS_ITU709 : Int32(source.colorspace.rawValue))
        _ = ffmpeg.sws_setColorspaceDetails(
            scaler, matrix, source.color_range == AVCOL_RANGE_JPEG ? 1 : 0, matrix, 1, 0, 1 << 16,
            1 << 16)
        // The scaler may write some bytes past the end of a row.
        let stride: Int = (size.width * 3 + 127) / 64 * 64
        guard let rows = ffmpeg.av_malloc(stride * size.height)?.assumingMemoryBound(to: UInt8.self)
        else { return nil }
        defer { ffmpeg.av_free(rows) }
        let planes = withUnsafeBytes(of: &source.data) {
            Array($0.bindMemory(to: UnsafePointer<UInt8>?.self))
        }
        let strides = withUnsafeBytes(of: &source.linesize) { Array($0.bindMemory(to: Int32.self)) }
        guard
            ffmpeg.sws_scale(
                scaler, planes, strides, 0, source.height, [rows, nil, nil, nil],
                [Int32(stride), 0, 0, 0]) > 0
        else { return nil }
        return Pixbuf(copying: rows, size: size, stride: stride)
    }
}

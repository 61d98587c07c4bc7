import CFFmpeg
import Glibc
import PhotoMedia
import Platform

/// A video file that FFmpeg has opened. FFmpeg reads it through `OpenFile`, as one of a few kinds of
/// container, and can open nothing else: no other file, and no address that a file names.
final class VideoInput {
    private static let containers: String = "mov,matroska,avi,mpegts"
    private static let bufferSize: Int32 = 1 << 15

    let ffmpeg: FFmpegFunctions
    private let cursor: FileCursor
    private var reader: UnsafeMutablePointer<AVIOContext>?
    private var context: UnsafeMutablePointer<AVFormatContext>?
    private var packet: UnsafeMutablePointer<AVPacket>?
    private var streamIndex: Int = 0

    init(_ file: OpenFile, as format: PictureFormat) throws(PictureProblem) {
        ffmpeg = try OptionalLibraries.ffmpeg(for: format)
        cursor = FileCursor(file)
        (reader, context, packet) = (
            makeReader(), ffmpeg.avformat_alloc_context(), ffmpeg.av_packet_alloc()
        )
        guard reader != nil, context != nil, packet != nil else { throw .outOfMemory }
        context?.pointee.pb = reader
        context?.pointee.io_open = { _, _, _, _, _ in -EPERM }
        var options: OpaquePointer?
        defer { ffmpeg.av_dict_free(&options) }
        for (key, value) in [
            "format_whitelist": Self.containers, "protocol_whitelist": "none", "export_xmp": "1",
        ] {
            _ = ffmpeg.av_dict_set(&options, key, value, 0)
        }
        guard ffmpeg.avformat_open_input(&context, "", nil, &options) >= 0 else { throw .damaged }
        // Only some containers leave the size to the stream, which is slow to ask.
        if !findPictures() {
            _ = ffmpeg.avformat_find_stream_info(context, nil)
            guard findPictures() else { throw .unsupported(tr("No picture in this video")) }
        }
    }

    deinit {
        ffmpeg.av_packet_free(&packet)
        ffmpeg.avformat_close_input(&context)
        ffmpeg.av_free(reader?.pointee.buffer)
        ffmpeg.avio_context_free(&reader)
    }

    var stream: UnsafeMutablePointer<AVStream> { context!.pointee.streams[streamIndex]! }
    var parameters: AVCodecParameters { stream.pointee.codecpar.pointee }

    /// In seconds. Nil where a recording was never finished off.
    var duration: Double? {
        let whole: Int64 = context?.pointee.duration ?? 0
        if whole > 0 { return Double(whole) / Double(AV_TIME_BASE) }
        let own: Double = Double(stream.pointee.duration) * av_q2d(stream.pointee.time_base)
        return own > 0 && own.isFinite ? own : nil
    }

    /// The first of these tags that the file has.
    func tag(_ keys: String...) -> String? {
        keys.lazy.compactMap { [self] key in
            ffmpeg.av_dict_get(context?.pointee.metadata, key, nil, 0).flatMap {
                String(cString: $0.pointee.value).unlessBlank
            }
        }.first
    }

    /// The next piece of the picture stream, which lasts until the next call.
    func nextPacket() -> UnsafeMutablePointer<AVPacket>? {
        repeat {
            ffmpeg.av_packet_unref(packet)
            guard ffmpeg.av_read_frame(context, packet) >= 0 else { return nil }
        } while packet?.pointee.stream_index != Int32(streamIndex)
        return packet
    }

    /// Goes to the first key frame from that time on, and says whether there is one.
    func seek(toSeconds seconds: Double) -> Bool {
        let start: Int64 = min(max(context?.pointee.start_time ?? 0, 0), 1 << 60)
        return ffmpeg.av_seek_frame(context, -1, start + Int64(seconds * Double(AV_TIME_BASE)), 0)
            >= 0
    }

    private func findPictures() -> Bool {
        let streams = UnsafeBufferPointer(
            start: context?.pointee.streams, count: Int(context?.pointee.nb_streams ?? 0))
        let found: Int? = streams.firstIndex { stream in
            guard let stream = stream?.pointee, let coded = stream.codecpar?.pointee else {
                return false
            }
            return coded.codec_type == AVMEDIA_TYPE_VIDEO && coded.width > 0 && coded.height > 0
                && stream.disposition & AV_DISPOSITION_ATTACHED_PIC == 0
        }
        streamIndex = found ?? 0
        return found != nil
    }

    private func makeReader() -> UnsafeMutablePointer<AVIOContext>? {
        ffmpeg.avio_alloc_context(
            ffmpeg.av_malloc(Int(Self.bufferSize))?.assumingMemoryBound(to: UInt8.self),
            Self.bufferSize, 0,
            Unmanaged.passUnretained(cursor).toOpaque(),
            { data, target, count in
                let cursor: FileCursor = Unmanaged.fromOpaque(data!).takeUnretainedValue()
                let bytes: [UInt8] = cursor.file.read(at: cursor.position, count: Int(count))
                cursor.position += bytes.count
                target?.update(from: bytes, count: bytes.count)
                return bytes.isEmpty ? ROWAN_END_OF_FILE : Int32(bytes.count)
            }, nil,
            { data, offset, whence in
                let cursor: FileCursor = Unmanaged.fromOpaque(data!).takeUnretainedValue()
                if whence & AVSEEK_SIZE != 0 { return Int64(cursor.file.stamp.size) }
                guard whence & ~AVSEEK_FORCE == SEEK_SET, offset >= 0 else { return -1 }
                cursor.position = Int(offset)
                return offset
            })
    }
}

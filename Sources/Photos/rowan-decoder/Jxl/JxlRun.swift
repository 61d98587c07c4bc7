import CJxl
import Glibc
import PhotoMedia

/// One run of libjxl's decoder through a file.
final class JxlRun {
    private let jxl: JxlFunctions
    private let decoder: OpaquePointer
    private let file: OpenFile
    private var threads: UnsafeMutableRawPointer?
    /// What the decoder reads from, and where in the file that ends.
    private var input = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 0)
    private var end: Int = 0

    init(_ file: OpenFile, events: [JxlDecoderStatus]) throws(PictureProblem) {
        jxl = try OptionalLibraries.jxl()
        guard let decoder: OpaquePointer = jxl.JxlDecoderCreate(nil) else { throw .outOfMemory }
        self.decoder = decoder
        self.file = file
        _ = jxl.JxlDecoderSubscribeEvents(decoder, events.reduce(0) { $0 | Int32($1.rawValue) })
        _ = jxl.JxlDecoderSetUnpremultiplyAlpha(decoder, JXL_TRUE)
    }

    deinit {
        jxl.JxlDecoderDestroy(decoder)
        if let threads { jxl.JxlThreadParallelRunnerDestroy(threads) }
        input.deallocate()
    }

    /// A box's true type and content. libjxl is given that box alone, so that it need not read
    /// through the picture to get there.
    static func unpack(_ box: Box) throws(PictureProblem) -> (type: String, bytes: [UInt8]) {
        let content: [UInt8] = box.bytes
        guard box.type == "brob" else { return (box.type, content) }
        let alone: [UInt8] =
            box.file.read(at: 0, count: 32) + [UInt8](number: content.count + 8, size: 4)
            + "brob".utf8 + content
        let run = try JxlRun(OpenFile(holding: alone), events: [JXL_DEC_BOX])
        return (String(decoding: content.prefix(4), as: UTF8.self), run.thirdBox())
    }

    /// Upright. It is known once the basic information has been read.
    var size: PixelSize { PixelSize(Int(info.xsize), Int(info.ysize)) }

    var profile: [UInt8] {
        var bytes = [UInt8](repeating: 0, count: 1 << 20)
        let count: Int = rowan_jxl_profile(jxl, decoder, &bytes, bytes.count)
        return count <= bytes.count ? Array(bytes.prefix(count)) : []
    }

    func useAllCores() {
        threads = jxl.JxlThreadParallelRunnerCreate(nil, sysconf(Int32(_SC_NPROCESSORS_ONLN)))
        _ = jxl.JxlDecoderSetParallelRunner(decoder, jxl.JxlThreadParallelRunner, threads)
    }

    /// Goes on to the next event, reading more of the file as that is needed.
    func advance() throws(PictureProblem) -> JxlDecoderStatus {
        while true {
            let status: JxlDecoderStatus = jxl.JxlDecoderProcessInput(decoder)
            guard status == JXL_DEC_NEED_MORE_INPUT else { return status }
            let start: Int = end - jxl.JxlDecoderReleaseInput(decoder)
            let bytes: [UInt8] = file.read(at: start, count: end - start + max(4096, end))
            guard start + bytes.count > end else { throw .cutShort }
            input.deallocate()
            input = .allocate(capacity: bytes.count)
            end = start + input.initialize(fromContentsOf: bytes)
            _ = jxl.JxlDecoderSetInput(decoder, input.baseAddress, input.count)
        }
    }

    func firstFrame() throws(PictureProblem) -> Pixbuf {
        guard let pixbuf = Pixbuf(size: size, hasAlpha: info.alpha_bits > 0) else {
            throw .outOfMemory
        }
        var format = JxlPixelFormat(
            num_channels: UInt32(pixbuf.channels), data_type: JXL_TYPE_UINT8,
            endianness: JXL_NATIVE_ENDIAN, align: 4)
        guard try advance() == JXL_DEC_NEED_IMAGE_OUT_BUFFER,
            jxl.JxlDecoderSetImageOutBuffer(
                decoder, &format, pixbuf.row(0), pixbuf.stride * size.height) == JXL_DEC_SUCCESS,
            try advance() == JXL_DEC_FULL_IMAGE
        else { throw .damaged }
        return pixbuf
    }

    private var info: JxlBasicInfo {
        var info = JxlBasicInfo()
        _ = jxl.JxlDecoderGetBasicInfo(decoder, &info)
        return info
    }

    /// The one after the signature and the brands.
    private func thirdBox() -> [UInt8] {
        _ = jxl.JxlDecoderSetDecompressBoxes(decoder, JXL_TRUE)
        guard (0..<3).allSatisfy({ _ in (try? advance()) == JXL_DEC_BOX }) else { return [] }
        return [UInt8](unsafeUninitializedCapacity: PictureHeader.partSizeLimit) { buffer, count in
            _ = jxl.JxlDecoderSetBoxBuffer(decoder, buffer.baseAddress, buffer.count)
            _ = try? advance()
            count = buffer.count - jxl.JxlDecoderReleaseBoxBuffer(decoder)
        }
    }
}

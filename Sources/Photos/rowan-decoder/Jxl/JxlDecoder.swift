import CJxl
import FoundationEssentials
import PhotoMedia
import Platform

/// JPEG XL. libjxl turns the picture upright by itself. Of an animation, it gives the first frame.
struct JxlDecoder: MediaDecoder {
    func header(of file: OpenFile, as format: PictureFormat) throws(PictureProblem) -> PictureHeader
    {
        let run = try JxlRun(file, events: [JXL_DEC_BASIC_INFO])
        guard try run.advance() == JXL_DEC_BASIC_INFO else { throw .damaged }
        var header = PictureHeader(format: format)
        header.storedSize = run.size
        // A bare codestream has no boxes.
        guard file.read(at: 4, count: 4).has("JXL ") else { return header }
        for box in Box(file).children() where ["Exif", "xml ", "brob"].contains(box.type) {
            let (type, bytes): (String, [UInt8]) = try JxlRun.unpack(box)
            if type == "Exif" { header.exif = Exif(boxed: bytes) }
            if type == "xml " { header.xmp = Data(bytes) }
        }
        return header
    }

    func decode(_ picture: PictureFile, _ order: DecodeOrder, cancellation: Cancellation?)
        throws(PictureProblem) -> Decoded
    {
        let run = try JxlRun(
            picture.file, events: [JXL_DEC_BASIC_INFO, JXL_DEC_COLOR_ENCODING, JXL_DEC_FULL_IMAGE])
        run.useAllCores()
        guard try run.advance() == JXL_DEC_BASIC_INFO, try run.advance() == JXL_DEC_COLOR_ENCODING
        else {
            throw .damaged
        }
        let colourSpace = ColourSpace(profile: run.profile)
        let whole: Pixbuf = try run.firstFrame()
        return Decoded(
            try whole.finished(size: whole.size.fitted(in: order.box), colourSpace: colourSpace))
    }
}

import FoundationEssentials
import PhotoMedia
import Platform

/// HEIC and AVIF. The container says how a picture is turned, so its EXIF orientation is passed over.
struct HeifDecoder: MediaDecoder {
    func header(of file: OpenFile, as format: PictureFormat) throws(PictureProblem) -> PictureHeader
    {
        guard let heif = HeifFile(file) else { throw .damaged }
        var header = PictureHeader(format: format)
        header.storedSize = heif.size
        header.exif = heif.exif
        header.xmp = Data(heif.xmp)
        header.colourSpace = heif.colourSpace
        return header
    }

    func embeddedThumbnail(of picture: PictureFile) -> Pixbuf? {
        guard let small: Pixbuf = HeifFile(picture.file)?.thumbnail() else { return nil }
        return try? small.finished(size: small.size, colourSpace: picture.header.colourSpace)
    }

    func decode(_ picture: PictureFile, _ order: DecodeOrder, cancellation: Cancellation?)
        throws(PictureProblem) -> Decoded
    {
        guard let whole: Pixbuf = try HeifFile(picture.file)?.pixels() else { throw .damaged }
        return Decoded(
            try whole.finished(
                size: whole.size.fitted(in: order.box), colourSpace: picture.header.colourSpace))
    }
}

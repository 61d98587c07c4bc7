import PhotoMedia
import Platform

/// Shows a RAW file by the preview that its camera made, and develops it where that won't do.
struct RawDecoder: MediaDecoder {
    /// A preview this long is good for a whole screen.
    private static let goodLength: Int = 1024

    func header(of file: OpenFile, as format: PictureFormat) throws(PictureProblem) -> PictureHeader
    {
        let container = RawContainer(file)
        var header: PictureHeader = container.header
        do {
            try RawFile(file)?.describe(in: &header)
        } catch {
            if container.previews.isEmpty { throw error }
        }
        // A camera that is set to 16:9 or to squares crops only its preview.
        if let large: PixelSize = container.previews.last?.size, large.longSide >= Self.goodLength,
            large.isWide == header.storedSize.isWide, !large.hasShape(of: header.storedSize)
        {
            header.storedSize = header.storedSize.cropped(toShapeOf: large)
        }
        return header
    }

    func embeddedThumbnail(of picture: PictureFile) -> Pixbuf? {
        let small: RawPreview? = RawContainer(picture.file).previews.first {
            (80...720).contains($0.size.longSide)
        }
        return try? small?.decode(fitting: PixelSize(square: 320), of: picture.header)
    }

    func decode(_ picture: PictureFile, _ order: DecodeOrder, cancellation: Cancellation?)
        throws(PictureProblem) -> Decoded
    {
        let container = RawContainer(picture.file)
        let needed: Int = picture.header.size.fitted(in: order.box).longSide
        let enough: Int = (order.develops ? needed : min(needed, Self.goodLength)) * 9 / 10
        var previews: [RawPreview] = container.previews
        if !previews.contains(where: { $0.size.longSide >= enough }),
            let more = try? RawFile(picture.file)?.preview()
        {
            previews = (previews + [more]).sorted { $0.size.area < $1.size.area }
        }
        // The smallest that has all the pixels wanted, and failing that, the largest.
        let ranked: [RawPreview] =
            previews.filter { $0.size.longSide >= needed }
            + previews.filter { $0.size.longSide < needed }.reversed()
        if let good: Pixbuf = decodeFirst(
            of: ranked.filter { $0.size.longSide >= enough }, picture, order)
        {
            return Decoded(good, isPreview: true)
        }
        do throws(PictureProblem) {
            guard !container.isCutShort else { throw .cutShort }
            return Decoded(
                try develop(picture, order, halved: needed * 2 <= picture.header.size.longSide))
        } catch let problem {
            if case .missingPackage = problem, !order.develops { throw problem }
            guard problem != .outOfMemory,
                let poor: Pixbuf = decodeFirst(of: ranked, picture, order)
            else {
                throw problem
            }
            return Decoded(
                poor, isCutShort: order.develops && problem == .cutShort, isPreview: true)
        }
    }

    private func decodeFirst(
        of previews: [RawPreview], _ picture: PictureFile, _ order: DecodeOrder
    ) -> Pixbuf? {
        for preview in previews {
            if let pixbuf: Pixbuf = try? preview.decode(fitting: order.box, of: picture.header) {
                return pixbuf
            }
        }
        return nil
    }

    private func develop(_ picture: PictureFile, _ order: DecodeOrder, halved: Bool)
        throws(PictureProblem) -> Pixbuf
    {
        guard let whole: Pixbuf = try RawFile(picture.file)?.develop(halved: halved) else {
            throw .unsupported(tr("Damaged, or from a camera that LibRaw doesn’t know"))
        }
        guard let part: Pixbuf = whole.cropped(toShapeOf: picture.header.size) else {
            throw .outOfMemory
        }
        return try part.finished(size: picture.header.size.fitted(in: order.box), colourSpace: nil)
    }
}

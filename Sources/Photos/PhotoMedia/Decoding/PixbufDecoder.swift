import CCairo
import Platform

/// Decodes with one of GdkPixbuf's loaders.
package struct PixbufDecoder: MediaDecoder {
    package init() {}

    package func header(of file: OpenFile, as format: PictureFormat) -> PictureHeader {
        PictureHeader(parsing: file, as: format)
    }

    /// Cameras store it in sRGB.
    package func embeddedThumbnail(of picture: PictureFile) -> Pixbuf? {
        PixbufLoader.decode(picture.header.exif?.thumbnail ?? [], as: .jpeg, limit: 1024)?
            .oriented(picture.header.orientation)
    }

    package func decode(_ picture: PictureFile, _ order: DecodeOrder, cancellation: Cancellation?)
        throws(PictureProblem) -> Decoded
    {
        let header: PictureHeader = picture.header
        let size: PixelSize = loadedSize(of: header, fitting: order.box)
        let need = Int((header.isProgressive ? header.storedSize : size).area) * 6
        return try MemoryBudget.shared.spending(need) { () throws(PictureProblem) in
            if cancellation?.isCancelled == true { throw .cancelled }
            let isCutShort: Bool = picture.ending.isCutShort
            guard let whole = try load(picture, at: size, isCutShort: isCutShort, cancellation)
            else {
                if isCutShort { throw .cutShort }
                // Some loaders report a lack of memory as they do damage.
                throw MemoryBudget.canAllocate(need) ? .damaged : .outOfMemory
            }
            return Decoded(try finish(whole, of: header, box: order.box), isCutShort: isCutShort)
        }
    }

    package func frames(of picture: PictureFile) throws(PictureProblem) -> (any AnimationFrames)? {
        try PixbufFrames(picture)
    }

    /// Nil if the loader makes nothing of the file.
    private func load(
        _ picture: PictureFile, at size: PixelSize, isCutShort: Bool, _ cancellation: Cancellation?
    ) throws(PictureProblem) -> Pixbuf? {
        let format: PictureFormat = picture.header.format
        try picture.file.checkReads()
        let loader = try PixbufLoader(format)
        if format == .jpeg { loader.setSize(size) }
        if isCutShort, [.jpeg, .png, .bmp].contains(format) { loader.startGrey() }
        do {
            try loader.load(picture.file, cancellation: cancellation)
        } catch {
            guard error == .damaged else { throw error }
            if !isCutShort { return nil }
        }
        return loader.pixbuf
    }

    /// JPEG decodes faster at exactly a half, a quarter or an eighth.
    private func loadedSize(of header: PictureHeader, fitting box: PixelSize) -> PixelSize {
        let size: PixelSize = header.storedSize
        guard header.format == .jpeg else { return size }
        let divisor: Int = [8, 4, 2].first { header.size.scale(toFit: box) * Double($0) <= 1 } ?? 1
        return PixelSize(
            (size.width + divisor - 1) / divisor, (size.height + divisor - 1) / divisor)
    }

    private func finish(_ whole: Pixbuf, of header: PictureHeader, box: PixelSize)
        throws(PictureProblem) -> Pixbuf
    {
        var orientation: Int = header.orientation
        if header.format == .tiff {
            // Its loader does a part of the turn, and notes what remains. It also multiplies the
            // colours by their alpha, which nothing else in GdkPixbuf expects.
            orientation = whole.option("orientation").flatMap { Int($0) } ?? 1
            for y in 0..<whole.size.height where whole.channels == 4 {
                rowan_straighten_row(whole.row(y), Int32(whole.size.width))
            }
        }
        let full: PixelSize = header.format == .jpeg ? header.storedSize : whole.size
        return try whole.finished(
            size: full.fitted(in: box.oriented(orientation)),
            colourSpace: header.colourSpace ?? ColourSpace(profile: whole.profile),
            orientation: orientation)
    }
}

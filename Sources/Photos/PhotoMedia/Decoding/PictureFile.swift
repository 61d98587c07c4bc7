import Platform

/// An open picture file, which can be decoded upright and in sRGB at any size.
struct PictureFile {
    static let megapixelLimit: Int = 300
    /// For the stacks of libheif's threads, in bytes.
    private static let heifOverhead: Int = 128 << 20

    let file: OpenFile
    let header: PictureHeader

    init(_ path: BytePath) throws(PictureProblem) {
        file = try OpenFile(path)
        header = try PictureHeader(file)
        guard header.size.area <= Double(Self.megapixelLimit) * 1e6 else {
            throw .tooLarge(header.size)
        }
    }

    private var isHeif: Bool { header.format == .heic || header.format == .avif }

    var ending: FileEnding { FileEnding(file: file, header: header) }

    /// The picture shrunk to fit `box`. It is never enlarged. Of a file that is cut short, it is
    /// as much as there is.
    func decode(fitting box: PixelSize, cancellation: Cancellation? = nil) throws(PictureProblem)
        -> (pixbuf: Pixbuf, isCutShort: Bool)
    {
        let isJPEG: Bool = header.format == .jpeg
        let decoded: PixelSize =
            isJPEG ? reducedJPEGSize(scale: header.size.scale(toFit: box)) : header.storedSize
        let held: PixelSize = header.isProgressive ? header.storedSize : decoded
        let need = Int(held.area) * 6
        return try MemoryBudget.shared.spending(need) { () throws(PictureProblem) in
            if cancellation?.isCancelled == true { throw .cancelled }
            // libheif ends the program if it can't start its threads, or runs out of memory.
            if isHeif, !MemoryBudget.canAllocate(need + Self.heifOverhead) { throw .outOfMemory }
            let isCutShort: Bool = ending.isCutShort
            guard let whole = try load(at: decoded, isCutShort: isCutShort, cancellation) else {
                if !file.isUnchanged { throw .stillBeingWritten }
                if isCutShort { throw .cutShort }
                // Some loaders report a lack of memory as they do damage.
                throw MemoryBudget.canAllocate(need) ? .damaged : .outOfMemory
            }
            guard let result: Pixbuf = finish(whole, box: box) else { throw .outOfMemory }
            return (result, isCutShort)
        }
    }

    /// Nil if the loader makes nothing of the file.
    private func load(at size: PixelSize, isCutShort: Bool, _ cancellation: Cancellation?)
        throws(PictureProblem) -> Pixbuf?
    {
        // libheif's loader decodes only when it is closed, and warns if it got half a file.
        let whole: [UInt8]? = isHeif ? file.read(at: 0, count: file.stamp.size) : nil
        try file.checkReads()
        let loader = try PixbufLoader(header.format)
        if header.format == .jpeg { loader.setSize(size) }
        if isCutShort, [.jpeg, .png, .bmp].contains(header.format) { loader.startGrey() }
        do {
            if let whole {
                try loader.load(whole)
            } else {
                try loader.load(file, cancellation: cancellation)
            }
        } catch {
            guard error == .damaged else { throw error }
            if !isCutShort { return nil }
        }
        return loader.pixbuf
    }

    /// The camera's own thumbnail, upright, unless it is tiny or has another shape than the
    /// picture, as one with black bars has. Cameras store it in sRGB.
    func embeddedThumbnail() -> Pixbuf? {
        let stored: Pixbuf? =
            header.format == .heic
            ? HeifFile(file)?.thumbnail()
            : PixbufLoader.decode(header.exif?.thumbnail ?? [], as: .jpeg, limit: 1024)
        guard let stored, stored.size.longSide >= 80,
            abs(stored.size.aspect / header.storedSize.aspect - 1) < 0.025
        else { return nil }
        return stored.oriented(header.orientation)
    }

    /// JPEG decodes faster at exactly a half, a quarter or an eighth.
    private func reducedJPEGSize(scale: Double) -> PixelSize {
        let divisor: Int = [8, 4, 2].first { scale * Double($0) <= 1 } ?? 1
        let size: PixelSize = header.storedSize
        return PixelSize(
            (size.width + divisor - 1) / divisor, (size.height + divisor - 1) / divisor)
    }

    private func finish(_ whole: Pixbuf, box: PixelSize) -> Pixbuf? {
        // The TIFF loader does a part of the turn, and notes what remains.
        let orientation: Int =
            header.format == .tiff
            ? whole.option("orientation").flatMap { Int($0) } ?? 1 : header.orientation
        let profile: [UInt8] = header.profile.isEmpty ? whole.profile : header.profile
        let full: PixelSize = header.format == .jpeg ? header.storedSize : whole.size
        guard let small: Pixbuf = whole.scaled(to: full.fitted(in: box.oriented(orientation)))
        else { return nil }
        ColourTransform.convert(small, from: profile)
        return small.oriented(orientation)
    }
}

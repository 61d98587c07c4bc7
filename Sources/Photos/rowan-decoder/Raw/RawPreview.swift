import PhotoMedia

/// A finished picture that a camera has put in its RAW file.
struct RawPreview {
    let size: PixelSize
    /// A JPEG, or else rows of RGB bytes.
    private let isJPEG: Bool
    private let file: OpenFile
    private let range: Range<Int>
    /// A JPEG's own, which some makers' files have in place of any other.
    private(set) var exif: Exif?

    /// Nil unless a whole JPEG lies there.
    init?(jpegIn file: OpenFile, at offset: Int?, count: Int?) {
        guard let offset, let count, count > 0, offset + count <= file.stamp.size,
            file.read(at: offset, count: 3) == [0xFF, 0xD8, 0xFF]
        else { return nil }
        let header = PictureHeader(parsing: file, as: .jpeg, at: offset)
        guard header.storedSize.shortSide > 0 else { return nil }
        (size, isJPEG, self.file, range) = (header.storedSize, true, file, offset..<offset + count)
        exif = header.exif
    }

    init?(jpeg bytes: [UInt8]) {
        self.init(jpegIn: OpenFile(holding: bytes), at: 0, count: bytes.count)
    }

    init?(rowsIn file: OpenFile, at offset: Int, size: PixelSize) {
        guard size.shortSide > 0, size.area * 3 <= Double(file.stamp.size - offset) else {
            return nil
        }
        (self.size, isJPEG, self.file, range) = (
            size, false, file, offset..<offset + Int(size.area) * 3
        )
    }

    /// Upright, and in the shape of the RAW file's picture: small previews have black bars.
    func decode(fitting box: PixelSize, of raw: PictureHeader) throws(PictureProblem) -> Pixbuf {
        // Some programs store it upright already.
        let orientation: Int = size.isWide == raw.storedSize.isWide ? raw.orientation : 1
        let shape: PixelSize = raw.size.oriented(orientation)
        let scale: Double = size.cropped(toShapeOf: shape).scale(toFit: box.oriented(orientation))
        let whole: Pixbuf = try pixels(fitting: size.scaled(by: scale))
        guard
            let part: Pixbuf = whole.size.hasShape(of: shape)
                ? whole : whole.cropped(toShapeOf: shape)
        else { throw .outOfMemory }
        return try part.finished(
            size: part.size.fitted(in: box.oriented(orientation)), colourSpace: nil,
            orientation: orientation)
    }

    private func pixels(fitting box: PixelSize) throws(PictureProblem) -> Pixbuf {
        let bytes: [UInt8] = file.read(at: range.lowerBound, count: range.count)
        guard bytes.count == range.count else { throw .damaged }
        guard isJPEG else {
            guard let rows = Pixbuf(copying: bytes, size: size, stride: size.width * 3) else {
                throw .outOfMemory
            }
            return rows
        }
        let jpeg = OpenFile(holding: bytes)
        var header = PictureHeader(parsing: jpeg, as: .jpeg)
        header.orientation = 1
        guard header.storedSize == size else { throw .damaged }
        return try PictureFile(jpeg, header: header, by: PixbufDecoder()).decode(fitting: box)
            .pixbuf
    }
}

extension PixelSize {
    var isWide: Bool { width >= height }
}

import Platform

/// A picture decoded for the viewer.
package struct LoadedPicture: Sendable {
    package let bitmap: Bitmap
    package let format: PictureFormat
    package let metadata: PhotoMetadata
    package let details: PictureDetails
    /// The size of the whole picture, as displayed.
    package let size: PixelSize
    /// Whether the end of the file is missing, and so a part of the picture.
    package let isCutShort: Bool
    /// Whether it is a RAW file's preview.
    package let isPreview: Bool
    package let isAnimated: Bool

    package init(
        _ path: BytePath, sidecars: [BytePath] = [], fitting box: PixelSize, develops: Bool = false,
        cancellation: Cancellation? = nil
    ) throws(PictureProblem) {
        let picture = try PictureFile(path)
        let decoded: Decoded = try picture.decode(
            fitting: box, develops: develops, cancellation: cancellation)
        guard let bitmap = Bitmap(decoded.pixbuf) else { throw .outOfMemory }
        let beside: Sidecars =
            (try? Sidecars(sidecars))?.concerning(path, picture.header) ?? Sidecars()
        self.bitmap = bitmap
        format = picture.header.format
        metadata = PhotoMetadata(picture.header, beside: beside)
        details = PictureDetails(picture.header, beside: beside)
        size = picture.header.size
        isCutShort = decoded.isCutShort
        isPreview = decoded.isPreview
        isAnimated = picture.header.isAnimated
    }
}

import Platform

/// A picture decoded for the viewer.
package struct LoadedPicture: Sendable {
    package let bitmap: Bitmap
    package let format: PictureFormat
    package let metadata: PhotoMetadata
    package let lens: String?
    package let exposure: String?
    /// The size of the whole picture, as displayed.
    package let size: PixelSize
    /// Whether the end of the file is missing, and so a part of the picture.
    package let isCutShort: Bool

    package init(_ path: BytePath, fitting box: PixelSize, cancellation: Cancellation? = nil)
        throws(PictureProblem)
    {
        let picture: PictureFile = try PictureFile(path)
        let decoded = try picture.decode(fitting: box, cancellation: cancellation)
        guard let bitmap = Bitmap(decoded.pixbuf) else { throw .outOfMemory }
        isCutShort = decoded.isCutShort
        self.bitmap = bitmap
        format = picture.header.format
        metadata = PhotoMetadata(picture.header)
        lens = picture.header.exif?.lens
        exposure = picture.header.exif?.exposure
        size = picture.header.size
    }
}

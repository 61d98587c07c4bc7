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

    package init(_ path: BytePath, fitting box: PixelSize, cancellation: Cancellation? = nil)
        throws(PictureProblem)
    {
        let picture: PictureFile = try PictureFile(path)
        guard let bitmap = Bitmap(try picture.decode(fitting: box, cancellation: cancellation))
        else { throw .damaged }
        self.bitmap = bitmap
        format = picture.header.format
        metadata = PhotoMetadata(picture.header)
        lens = picture.header.exif?.lens
        exposure = picture.header.exif?.exposure
        size = picture.header.size
    }
}

import Platform

/// Reads the files of some formats. `PictureFormat.table` says which decoder has which.
package protocol MediaDecoder {
    func header(of file: OpenFile, as format: PictureFormat) throws(PictureProblem) -> PictureHeader

    /// A small upright copy that the file holds, in the picture's shape, if one is quickly had.
    func embeddedThumbnail(of picture: PictureFile) -> Pixbuf?

    /// The picture upright and in sRGB. Of a file that is cut short, it is as much as there is.
    func decode(_ picture: PictureFile, _ order: DecodeOrder, cancellation: Cancellation?)
        throws(PictureProblem) -> Decoded

    /// Nil for a still picture.
    func frames(of picture: PictureFile) throws(PictureProblem) -> (any AnimationFrames)?
}

extension MediaDecoder {
    package func embeddedThumbnail(of picture: PictureFile) -> Pixbuf? { nil }

    package func frames(of picture: PictureFile) -> (any AnimationFrames)? { nil }
}

extension PictureFormat {
    /// Its decoder, as a window or a command reaches it.
    var usualDecoder: any MediaDecoder {
        decoder == .pixbuf ? PixbufDecoder() : HelperDecoder(pool: .shared)
    }
}

package struct DecodeOrder: Hashable, Sendable, Codable {
    /// The picture is shrunk to fit this. It is never enlarged.
    package let box: PixelSize
    /// Whether a RAW file is developed even though it has a good preview.
    package let develops: Bool

    package init(box: PixelSize, develops: Bool = false) {
        self.box = box
        self.develops = develops
    }
}

package struct Decoded {
    package let pixbuf: Pixbuf
    /// Whether the end of the file is missing, and so a part of the picture.
    package let isCutShort: Bool
    /// Whether it is a RAW file's preview, which may be smaller than was asked for.
    package let isPreview: Bool

    package init(_ pixbuf: Pixbuf, isCutShort: Bool = false, isPreview: Bool = false) {
        self.pixbuf = pixbuf
        self.isCutShort = isCutShort
        self.isPreview = isPreview
    }
}

/// The frames of an animated picture, one after another.
package protocol AnimationFrames: AnyObject {
    /// The next frame and how long it stays, which is nil for the last one.
    func next() -> (pixbuf: Pixbuf, milliseconds: Int?)?
}

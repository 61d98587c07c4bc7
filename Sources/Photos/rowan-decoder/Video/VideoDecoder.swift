import PhotoMedia
import Platform

/// A video's picture is its first frame, or a later one if it starts in the dark.
struct VideoDecoder: MediaDecoder {
    func header(of file: OpenFile, as format: PictureFormat) throws(PictureProblem) -> PictureHeader
    {
        try VideoInput(file, as: format).header(as: format)
    }

    func decode(_ picture: PictureFile, _ order: DecodeOrder, cancellation: Cancellation?)
        throws(PictureProblem) -> Decoded
    {
        let header: PictureHeader = picture.header
        let size: PixelSize = header.size.fitted(in: order.box).oriented(header.orientation)
        let frames = try VideoFrames(VideoInput(picture.file, as: header.format))
        let isCutShort: Bool = VideoEnding.isCutShort(picture.file)
        guard var frame: Pixbuf = frames.picture(size: size) else {
            throw isCutShort ? .cutShort : .damaged
        }
        if frame.isNearlyBlack, let duration: Double = header.duration {
            frame = frames.picture(fromSeconds: min(duration / 4, 10), size: size) ?? frame
        }
        return Decoded(
            try frame.finished(
                size: size, colourSpace: header.colourSpace, orientation: header.orientation),
            isCutShort: isCutShort)
    }
}

extension Pixbuf {
    fileprivate var isNearlyBlack: Bool {
        Swift.stride(from: 0, to: size.height, by: 4).allSatisfy { y in
            UnsafeBufferPointer(start: row(y), count: size.width * 3).allSatisfy { $0 < 32 }
        }
    }
}

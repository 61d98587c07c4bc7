import FoundationEssentials

/// What a file says of itself, read without decoding it.
package struct PictureHeader: Codable {
    /// What a video's container, or LibRaw, knows where there is no EXIF block to tell it.
    package struct Stated: Codable {
        package var date: PhotoDate?
        package var camera: String?
        package var exposure: String?
        package var caption: String?
        package var coordinates: Coordinates?
    }

    /// The most segments or chunks that are looked through, and the most read of one.
    package static let partLimit: Int = 4096
    package static let partSizeLimit: Int = 1 << 22

    package let format: PictureFormat
    /// The size before `orientation` is applied.
    package var storedSize = PixelSize(0, 0)
    /// As EXIF numbers it, 1 to 8.
    package var orientation: Int = 1
    package var exif: Exif?
    package var xmp = Data()
    package var iptc = Data()
    package var stated = Stated()
    /// Nil for sRGB, and where only the loader finds it.
    package var colourSpace: ColourSpace?
    /// A video's, in seconds.
    package var duration: Double?
    package var isAnimated: Bool = false
    /// A progressive JPEG is held whole while it is decoded, at any scale.
    var isProgressive: Bool = false
    /// Where a JPEG's compressed pixels begin, after any thumbnail.
    var pixelsOffset: Int?

    package init(format: PictureFormat) { self.format = format }

    /// Has the decoder of the file's format read it.
    init(_ file: OpenFile) throws(PictureProblem) {
        let format: PictureFormat = try file.format()
        try self.init(file, as: format, by: format.usualDecoder)
    }

    package init(_ file: OpenFile, as format: PictureFormat, by decoder: any MediaDecoder)
        throws(PictureProblem)
    {
        self = try file.blamingFailedReads { () throws(PictureProblem) in
            try decoder.header(of: file, as: format)
        }
        guard storedSize.shortSide > 0 else { throw .damaged }
    }

    /// The size as displayed.
    package var size: PixelSize { storedSize.oriented(orientation) }

    var camera: String? { exif?.camera ?? stated.camera }

    /// What the camera itself wrote.
    var ownDate: PhotoDate? { exif?.original ?? stated.date }

    /// When a picture was taken, as its camera wrote it.
    var taken: WallTime? { exif?.taken ?? (format.kind == .video ? nil : stated.date?.time) }
}

extension OpenFile {
    func format() throws(PictureProblem) -> PictureFormat {
        let start: [UInt8] = read(at: 0, count: 200)
        try checkReads()
        guard !start.isEmpty else { throw .empty }
        guard let format = PictureFormat(start: start, name: path.name) else { throw .notAPicture }
        return format
    }
}

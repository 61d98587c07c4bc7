import Platform

/// What the index keeps of a picture. A file that is no picture has none of it.
package struct PhotoMetadata: Equatable, Sendable {
    /// The size as displayed.
    package var size: PixelSize?
    package var taken: WallTime?
    package var camera: String?

    package init(size: PixelSize? = nil, taken: WallTime? = nil, camera: String? = nil) {
        self.size = size
        self.taken = taken
        self.camera = camera
    }
}

extension PhotoMetadata {
    init(_ header: PictureHeader) {
        self.init(size: header.size, taken: header.exif?.taken, camera: header.exif?.camera)
    }

    /// Nil if the file could not be read just now.
    package init?(reading path: BytePath) {
        do {
            self.init(try PictureHeader(OpenFile(path)))
        } catch {
            if error.mayPass { return nil }
            self.init()
        }
    }
}

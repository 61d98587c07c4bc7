import Platform

/// What the catalog keeps of a picture. A file that is no picture has only what its sidecars say.
package struct PhotoMetadata: Equatable, Sendable {
    /// The size when upright, before any turn of the user's.
    package var size: PixelSize?
    /// EXIF's DateTimeOriginal.
    package var taken: WallTime?
    package var camera: String?
    /// The best date in the file or its sidecars. `PhotoDate.init(found:name:modified:)` has the last word.
    package var date: PhotoDate?
    /// When the shutter was released, in seconds on the camera's clock, whatever a sidecar says.
    package var shot: Int?
    /// A video's, in seconds.
    package var duration: Double?
    /// Set if the file itself is still to be read: what must be installed first, in words.
    package var obstacle: String?
    package var marks = Marks()

    package init(size: PixelSize? = nil, taken: WallTime? = nil, camera: String? = nil) {
        self.size = size
        self.taken = taken
        self.camera = camera
    }

    /// The size as displayed.
    package var shownSize: PixelSize? { size?.turned(marks.turn) }

    /// Such as “0:07”.
    package var durationText: String? {
        duration.map { CameraWords.duration(max(1, Int($0.rounded()))) }
    }
}

extension PhotoMetadata {
    init(_ header: PictureHeader?, beside sidecars: Sidecars) {
        self.init(size: header?.size, taken: header?.taken, camera: header?.camera)
        let own: PhotoDate? = header?.ownDate
        // A sidecar often repeats the camera's date without the fraction that orders a burst.
        let stated: PhotoDate? = sidecars.xmp?.captureDate(as: .sidecar).map { $0.refined(by: own) }
        date =
            stated ?? own ?? header?.laterDate ?? sidecars.xmp?.createDate(as: .sidecar)
            ?? sidecars.takeout?.date ?? header?.exif?.changed
        shot = own?.seconds
        duration = header?.duration
        marks = Marks(header, beside: sidecars)
    }

    /// Nil if the file or a sidecar could not be read just now.
    package init?(reading path: BytePath, sidecars: [BytePath] = []) {
        guard let beside: Sidecars = try? Sidecars(sidecars) else { return nil }
        do {
            let header = try PictureHeader(OpenFile(path))
            self.init(header, beside: beside.concerning(path, header))
        } catch {
            if error.mayPass { return nil }
            self.init(nil, beside: beside)
            if error.isAboutInstallation { obstacle = error.description }
        }
    }
}

extension PictureHeader {
    /// The best of the dates that rank below the camera's own. Only these need its XMP parsed.
    fileprivate var laterDate: PhotoDate? {
        let packet = XMP(xmp)
        return packet?.captureDate(as: .xmp) ?? exif?.digitized ?? packet?.createDate(as: .xmp)
            ?? IPTC(iptc).date
    }
}

import Platform

/// Why a picture cannot be shown.
package enum PictureProblem: Error, Equatable, Sendable, CustomStringConvertible {
    case empty
    case notAPicture
    case damaged
    /// The file would not open, for the system's reason.
    case unreadable(String)
    case missingLoader(PictureFormat)
    case tooLarge(PixelSize)
    /// Nobody waits for the picture any more.
    case cancelled

    package var description: String {
        switch self {
        case .empty: tr("Empty file")
        case .notAPicture: tr("Not a picture")
        case .damaged: tr("Damaged or incomplete picture")
        case .unreadable(let reason): tr("Can’t be read: %s", reason)
        case .missingLoader(let format):
            tr("No %s loader: install %s", format.rawValue, format.loaderPackage)
        case .tooLarge(let size):
            tr(
                "%d × %d is over the limit of %d megapixels", size.width, size.height,
                PictureFile.megapixelLimit)
        case .cancelled: tr("Cancelled")
        }
    }
}

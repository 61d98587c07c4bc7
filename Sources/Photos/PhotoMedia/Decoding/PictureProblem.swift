import Glibc
import Platform

/// Why a picture cannot be shown.
package enum PictureProblem: Error, Equatable, Sendable, Codable, CustomStringConvertible {
    case empty
    case notAPicture
    case damaged
    /// The end of the file is missing.
    case cutShort
    /// The file would not open or could not be read, for the reason given.
    case unreadable(String)
    case outOfMemory
    /// Its drive is unplugged, and no thumbnail of it is stored.
    case away
    /// The Debian package that would decode the format is not installed.
    case missingPackage(String, for: PictureFormat)
    /// The helper program of that name is not where it belongs.
    case missingHelper(String)
    /// It ends by itself or talks nonsense, as when it lacks a library or is of another version.
    case brokenHelper(String)
    /// The decoder was stopped at its limit of time.
    case tookTooLong
    /// The file may be sound, but its decoder doesn't know the variety, as the text says.
    case unsupported(String)
    case tooLarge(PixelSize)
    /// Nobody waits for the picture any more.
    case cancelled

    /// Whether it says nothing about the file, so that another try may succeed.
    package var mayPass: Bool {
        switch self {
        case .unreadable, .outOfMemory: true
        default: false
        }
    }

    /// Whether it is about what is installed, so that a new try is of use only once that has changed.
    package var isAboutInstallation: Bool {
        switch self {
        case .missingPackage, .missingHelper, .brokenHelper: true
        default: false
        }
    }

    package var description: String {
        switch self {
        case .empty: tr("Empty file")
        case .notAPicture: tr("Not a picture")
        case .damaged: tr("Damaged or incomplete file")
        case .cutShort: tr("The file is cut short")
        case .outOfMemory: tr("Not enough memory")
        case .away: tr("Away, with no thumbnail")
        case .unreadable(let reason): tr("Can’t be read: %s", reason)
        case .missingPackage(let package, let format):
            tr("No %s loader: install %s", format.rawValue, package)
        case .missingHelper(let name): tr("Rowan’s helper program %s is missing", name)
        case .brokenHelper(let name): tr("Rowan’s helper program %s doesn’t work", name)
        case .tookTooLong: tr("Took too long to decode")
        case .unsupported(let text): text
        case .tooLarge(let size):
            tr(
                "%d × %d is over the limit of %d megapixels", size.width, size.height,
                PictureFile.megapixelLimit)
        case .cancelled: tr("Cancelled")
        }
    }
}

extension PictureProblem {
    /// The problem that a failed system call stands for.
    package init(errno number: Int32) {
        self = number == ENOMEM ? .outOfMemory : .unreadable(String(cString: strerror(number)))
    }

    static var stillBeingWritten: PictureProblem { .unreadable(tr("it is still being written")) }

    static var noAnswer: PictureProblem { .unreadable(tr("the decoder gave no answer")) }
}

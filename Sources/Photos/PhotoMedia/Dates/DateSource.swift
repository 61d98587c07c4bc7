import Platform

/// Where a picture's date is from. The catalog stores these numbers.
package enum DateSource: Int, Sendable, Codable {
    case sidecar, exif, video, xmp, exifDigitized, iptc, takeout, name, exifChanged, modified

    /// The word for it in JSON.
    package var key: String {
        switch self {
        case .sidecar: "sidecar"
        case .exif, .exifDigitized, .exifChanged: "exif"
        case .video: "video"
        case .xmp: "xmp"
        case .iptc: "iptc"
        case .takeout: "takeout"
        case .name: "name"
        case .modified: "modified"
        }
    }

    package var explanation: String {
        switch self {
        case .sidecar: tr("From its XMP sidecar")
        case .exif: tr("From the camera (EXIF)")
        case .video: tr("From the video")
        case .xmp: tr("From the file’s XMP")
        case .exifDigitized: tr("When it was digitized (EXIF)")
        case .iptc: tr("From the file’s IPTC")
        case .takeout: tr("From Google Takeout")
        case .name: tr("From the file’s name")
        case .exifChanged: tr("When it was last edited (EXIF)")
        case .modified: tr("When the file was modified")
        }
    }
}

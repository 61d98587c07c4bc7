/// A kind of picture file, told by its content.
package enum PictureFormat: String, Sendable {
    case jpeg = "JPEG"
    case png = "PNG"
    case gif = "GIF"
    case tiff = "TIFF"
    case bmp = "BMP"
    case webp = "WebP"
    case heic = "HEIC"
    case avif = "AVIF"

    init?(start: [UInt8]) {
        if start.starts(with: [0xFF, 0xD8, 0xFF]) {
            self = .jpeg
        } else if start.first == 0x89 && start.has("PNG", at: 1) {
            self = .png
        } else if start.has("GIF8") {
            self = .gif
        } else if start.has("II*\0") || start.has("MM\0*") {
            self = .tiff
        } else if start.has("BM") && start.little(at: 14, size: 4) <= 124 {
            self = .bmp
        } else if start.has("RIFF") && start.has("WEBP", at: 8) {
            self = .webp
        } else if start.has("ftyp", at: 4) {
            let brands: StrideTo<Int> = stride(
                from: 8, to: min(start.count, start.number(at: 0, size: 4)), by: 4)
            self = brands.contains { start.has("avi", at: $0) } ? .avif : .heic
        } else {
            return nil
        }
    }

    /// The GdkPixbuf loaders that read it, the best first.
    var loaders: [String] {
        switch self {
        case .heic: ["heif/avif"]
        case .avif: ["heif/avif", "avif"]
        default: [rawValue.lowercased()]
        }
    }

    /// The Debian package that holds its loader.
    var loaderPackage: String {
        switch self {
        case .heic, .avif: "heif-gdk-pixbuf"
        case .webp: "webp-pixbuf-loader"
        default: "libgdk-pixbuf-2.0-0"
        }
    }
}

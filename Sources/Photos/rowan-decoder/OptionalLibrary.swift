import CFFmpeg
import CJxl
import CRaw
import PhotoMedia

/// A library that is opened only when a file needs it, and that Rowan does without.
///
/// Sendable unchecked, since its table holds C functions, and never changes.
struct OptionalLibrary<Functions>: @unchecked Sendable {
    private let table: Functions?
    private let package: String

    fileprivate init(
        _ empty: Functions, open: (UnsafeMutablePointer<Functions>?) -> Bool,
        package: UnsafePointer<CChar>
    ) {
        var table: Functions = empty
        self.table = open(&table) ? table : nil
        self.package = String(cString: package)
    }

    func functions(for format: PictureFormat) throws(PictureProblem) -> Functions {
        guard let table else { throw .missingPackage(package, for: format) }
        return table
    }
}

enum OptionalLibraries {
    static let raw = OptionalLibrary(
        RawFunctions(), open: rowan_open_raw, package: rowan_raw_package())
    static let jxl = OptionalLibrary(
        JxlFunctions(), open: rowan_open_jxl, package: rowan_jxl_package())
    static let ffmpeg = OptionalLibrary(
        FFmpegFunctions(), open: rowan_open_ffmpeg, package: rowan_ffmpeg_packages())
}

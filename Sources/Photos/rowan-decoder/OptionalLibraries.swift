import CFFmpeg
import CJxl
import CRaw
import PhotoMedia

/// The libraries that are opened only when a file needs them, and that Rowan does without.
enum OptionalLibraries {
    static func raw() throws(PictureProblem) -> RawFunctions {
        var table = RawFunctions()
        guard rowan_open_raw(&table) else { throw missing(rowan_raw_package(), for: .raw) }
        return table
    }

    static func jxl() throws(PictureProblem) -> JxlFunctions {
        var table = JxlFunctions()
        guard rowan_open_jxl(&table) else { throw missing(rowan_jxl_package(), for: .jxl) }
        return table
    }

    static func ffmpeg(for format: PictureFormat) throws(PictureProblem) -> FFmpegFunctions {
        var table = FFmpegFunctions()
        guard rowan_open_ffmpeg(&table) else { throw missing(rowan_ffmpeg_packages(), for: format) }
        return table
    }

    private static func missing(_ package: UnsafePointer<CChar>, for format: PictureFormat)
        -> PictureProblem
    {
        .missingPackage(String(cString: package), for: format)
    }
}

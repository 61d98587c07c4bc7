import Foundation
import PhotoTestSupport
import Platform
import TestSupport
import Testing

@testable import PhotoMedia

@Suite(
    .enabled(
        if: MediaCorpus.folder != nil,
        "ROWAN_TEST_MEDIA names no folder of real RAW files and videos"))
struct MediaCorpusTests {
    /// As ExifTool reads them, but for the sensor's blind edge in colorchart.dng.
    static let files: [(String, Int, Int, String?)] = [
        ("IMG_0307.HEIC", 4284, 5712, "2025-01-02T10:25:55"), ("8bit-sRGB.jxl", 1440, 1080, nil),
        ("CRW.CRW", 2160, 1440, "2018-01-01T13:03:32"),
        ("pigallery.dng", 382, 510, "2024-07-04T21:45:43"),
        ("colorchart.dng", 1734, 1156, nil), ("canon-r6.cr3", 5472, 3648, "2025-09-06T20:24:47"),
        ("sample.arw", 3872, 2592, "2009-11-13T13:33:25"),
        ("with-gps.mov", 320, 568, "2019-07-24T11:25:40"),
        ("with-gps.mp4", 1920, 1080, "2017-02-22T08:20:28"),
        ("Sony_A7M3.mts", 1920, 1080, "2019-04-24T22:24:00"),
        ("meta.mov", 720, 1280, "2019-02-12T15:27:12"),
        ("video_rotate.mp4", 60, 80, "2019-02-15T21:13:20"),
    ]

    @Test(arguments: files)
    func eachHasItsSizeItsDateAndAPicture(name: String, width: Int, height: Int, date: String?)
        throws
    {
        let picture = try LoadedPicture(
            MediaCorpus.folder!.appending(name), fitting: PixelSize(square: 64))
        let margin = picture.format == .raw ? 16 : 0
        #expect(
            abs(picture.size.width - width) <= margin && abs(picture.size.height - height) <= margin
        )
        #expect(inZone("UTC") { picture.metadata.date?.time.description } == date)
        #expect(picture.bitmap.size.longSide == 64 && !picture.isCutShort)
    }

    @Test func aWholeRawFileDevelopsAndHalfOfItDoesNot() throws {
        let album = try Album()
        let bytes = try contents(of: MediaCorpus.folder!.appending("colorchart.dng"))
        let whole = try LoadedPicture(
            MediaCorpus.folder!.appending("CRW.CRW"), fitting: PixelSize(square: 3000),
            develops: true)
        #expect(!whole.isPreview && whole.bitmap.size == whole.size)
        #expect(
            album.tile(album.add("a.dng", Array(bytes.prefix(bytes.count / 2)))).problem
                == .cutShort)
    }

    @Test func otherProgramsKeywordsAreRead() throws {
        func keywords(_ sidecar: String?) throws -> [String] {
            try LoadedPicture(
                MediaCorpus.folder!.appending("picasa.jpg"),
                sidecars: sidecar.map { [MediaCorpus.folder!.appending($0)] } ?? [],
                fitting: PixelSize(square: 32)
            ).metadata.marks.tags.map(\.name)
        }
        #expect(try keywords(nil) == ["Frost", "Yard"])
        #expect(try keywords("20240128_105420.mp4.xmp") == ["Travel"])
        #expect(
            XMP(.init(try contents(of: MediaCorpus.folder!.appending("sidecars/utf16-2020.xmp"))))
                != nil)
    }
}

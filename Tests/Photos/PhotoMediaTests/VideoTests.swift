import Foundation
import PhotoTestSupport
import Platform
import TestSupport
import Testing

@testable import PhotoMedia

struct VideoTests {
    static let upright = [red, green, blue, white]

    @Test(arguments: [
        ("a.mp4", PictureFormat.mp4), ("a.MOV", .mov), ("a.avi", .avi), ("a.mkv", .mkv),
        ("a.webm", .webm),
        ("a.3gp", .threeGP), ("a.m2ts", .avchd),
    ])
    func eachContainerGivesItsPictureAndItsLength(name: String, format: PictureFormat) throws {
        let album = try Album()
        let path = try album.addVideo(
            name, seconds: 2, "-c:v", format == .webm ? "libvpx" : "libx264")
        let picture = try LoadedPicture(path, fitting: PixelSize(square: 160))
        #expect(picture.format == format && picture.size == PixelSize(320, 240))
        #expect(
            picture.bitmap.quarters == Self.upright && picture.bitmap.size == PixelSize(160, 120))
        #expect(picture.metadata.durationText == "0:02" && picture.metadata.date == nil)
    }

    @Test(arguments: [
        (90, [green, white, red, blue]), (180, [white, blue, green, red]),
        (270, [blue, red, white, green]),
    ])
    func itStandsTheRightWayUp(degrees: Int, expected: [UInt32]) throws {
        let album = try Album()
        let path = try album.turn(album.addVideo("a.mp4"), degrees: degrees, as: "b.mp4")
        #expect(
            PhotoMetadata(reading: path)?.size
                == (degrees == 180 ? PixelSize(320, 240) : PixelSize(240, 320)))
        #expect(album.tile(path).bitmap?.quarters == expected)
        // FFmpeg's own program agrees.
        try tool(
            "ffmpeg", ["-v", "error", "-i", path.description, "-frames:v", "1", album["c.png"]])
        #expect(album.tile(album.path("c.png")).bitmap?.quarters == expected)
    }

    @Test(arguments: ["a.mp4", "a.avi", "a.mkv"])
    func halfOfOneIsMarkedAndNeverStored(name: String) throws {
        let album = try Album()
        let bytes = try contents(
            of: album.addVideo(name, seconds: 4, "-g", "1", "-movflags", "faststart"))
        #expect(album.maker.store(album.path(name)) == .made)
        let half = album.add("half-" + name, Array(bytes.prefix(bytes.count / 2)))
        #expect(album.tile(half).isCutShort && album.maker.store(half) == .failed(.cutShort))
    }

    @Test func aRecordingOfUnknownLengthIsNotCutShort() throws {
        let album = try Album()
        #expect(album.maker.store(try album.addVideo("a.mkv", "-live", "1")) == .made)
    }

    @Test func widePixelsAreMadeSquare() throws {
        let album = try Album()
        #expect(
            PhotoMetadata(reading: try album.addVideo("a.mp4", "-vf", "setsar=3/2"))?.size
                == PixelSize(480, 240))
    }

    @Test func aFadeFromBlackGetsALaterPicture() throws {
        let album = try Album()
        let path = try album.addVideo(
            "a.mp4", colours: ["black", "red", "red", "red", "red"], seconds: 1)
        #expect(album.tile(path).colour == red)
    }

    @Test func itsTimeIsUTCUnlessAnIPhoneGivesTheLocalOne() throws {
        let album = try Album()
        let stamp = "creation_time=2020-06-30T23:30:00Z"
        let paths = [
            try album.addVideo("a.mp4", "-metadata", stamp),
            try album.addVideo("a.mkv", "-metadata", stamp),
            try album.addVideo(
                "a.mov", "-metadata", stamp, "-movflags", "use_metadata_tags", "-metadata",
                "com.apple.quicktime.creationdate=2019-01-02T03:04:05+0800"),
        ]
        let dates = paths.compactMap { PhotoMetadata(reading: $0)?.date }
        #expect(dates.map(\.source) == [.video, .video, .video])
        #expect(
            inZone("Europe/Berlin") { dates.map(\.time.description) } == [
                "2020-07-01T01:30:00", "2020-07-01T01:30:00", "2019-01-02T03:04:05",
            ])
    }

    @Test func anAVIsTimeIsLocal() throws {
        let album = try Album()
        var bytes = try contents(of: album.addVideo("a.avi"))
        // A camera's date takes the place of some padding.
        let start = try #require(bytes.lastIndex(of: "JUNK", before: 6000))
        let note =
            Array("IDIT".utf8) + [26, 0, 0, 0] + Array("Mon Mar 10 15:04:43 2003\n\0JUNK".utf8)
        let rest = [UInt8](
            number: bytes.little(at: start + 4, size: 4) - 34, size: 4, bigEndian: false)
        bytes.replaceSubrange(start..<start + 42, with: note + rest)
        let date = PhotoMetadata(reading: album.add("b.avi", bytes))?.date
        #expect(inZone("Asia/Tokyo") { date?.time.description } == "2003-03-10T15:04:43")
    }

    @Test func itsPlaceAndCaptionAreRead() throws {
        let album = try Album()
        let path = try album.addVideo(
            "a.mp4", "-metadata", "location=+51.4169-000.0806/", "-metadata", "title=Tea")
        let loaded = try LoadedPicture(path, fitting: PixelSize(square: 64))
        #expect(
            loaded.details.coordinates?.text == "51.41690° N, 0.08060° W"
                && loaded.metadata.marks.caption == "Tea")
    }

    @Test func aListOfOtherFilesIsNotFollowed() throws {
        let album = try Album()
        let other = try album.addVideo("b.m2ts")
        let lists = [
            "ffconcat version 1.0\nfile b.m2ts\n",
            "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXT-X-MEDIA-SEQUENCE:0\n#EXTINF:1,\n\(other.uri)\n#EXT-X-ENDLIST\n",
        ]
        for list in lists {
            let path = album.add("a.avi", text: list)
            #expect(album.tile(path).problem == .damaged)
            #expect(throws: PictureProblem.damaged) { try PlayerSession(path) }
        }
    }

    @Test func soundAloneSaysSo() throws {
        let album = try Album()
        try tool("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", "sine=d=1", album["a.mp4"]])
        #expect(album.tile(album.path("a.mp4")).problem?.description == "No picture in this video")
    }
}

extension [UInt8] {
    fileprivate func lastIndex(of text: String, before end: Int) -> Int? {
        (0..<end).last { has(text, at: $0) }
    }
}

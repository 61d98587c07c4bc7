import Foundation
import PhotoTestSupport
import TestSupport
import Testing

struct MediaCommandTests {
    let home: ScratchHome
    let album: Album

    init() throws {
        (home, album) = (try ScratchHome(), try Album())
        album.add("pair.jpg", taken: "2020:02:03 04:05:06")
        album.add("pair.dng", RawSample.small())
        album.add(
            "bare.dng",
            RawSample {
                ($0.previewSize, $0.hasThumbnail, $0.taken) = (nil, false, "2019:01:01 10:00:00")
            }.bytes)
        try album.addVideo(
            "VID_20170101_101010.mp4", seconds: 2, "-metadata", "creation_time=2021-06-30T23:30:00Z"
        )
    }

    func rows(_ options: [String], environment: [String: String] = [:]) throws -> [[String: Any]] {
        let output = try home.run(
            Checkout.program("rowan"), ["photos", "list", album[""], "--json"] + options,
            environment: environment.merging(["TZ": "Europe/Berlin"]) { $1 }
        ).output
        return try #require(
            JSONSerialization.jsonObject(with: Data(output.utf8)) as? [[String: Any]])
    }

    func values(_ key: String, _ options: String...) throws -> [String] {
        try rows(options).map { "\($0[key]!)" }
    }

    /// Files that are no libraries come first on the search path, under the libraries' names.
    func withoutLibraries() throws -> [String: String] {
        for name in try FileManager.default.contentsOfDirectory(
            atPath: "/usr/lib/" + tool("gcc", ["-print-multiarch"]).dropLast())
        where ["libraw_r.", "libavformat.", "libjxl."].contains(where: name.hasPrefix) {
            album.add("../lib/" + name, text: "")
        }
        return ["LD_LIBRARY_PATH": album.scratch["lib"]]
    }

    @Test func rawFilesAndVideosAreListedOnlyWhenAskedFor() throws {
        #expect(try values("name") == ["pair.jpg"])
        #expect(try values("kind", "--all") == ["video", "picture", "raw"])
        #expect(
            try values("date", "--all") == [
                "2021-07-01T01:30:00", "2020-02-03T04:05:06", "2019-01-01T10:00:00",
            ])
        #expect(try values("dateSource", "--all") == ["video", "exif", "exif"])
        #expect(try values("name", "--search", "is:raw 2019") == ["bare.dng"])
        let all = try rows(["--all"])
        #expect(
            all.map { $0["duration"] as? Double } == [2, nil, nil] && all[1]["duration"] is NSNull)
        #expect(all.map { $0["companions"] as? [String] } == [[], [album["pair.dng"]], []])
    }

    @Test func aMissingPackageIsNamedAndItsFilesAreReadOnceItIsThere() throws {
        album.add("a.jxl", [0xFF, 0x0A, 0, 0])
        let without = try withoutLibraries()
        let errors = try home.rowan("photos", "thumbnail", album[""], environment: without).errors
        for text in [
            "No RAW loader: install libraw", "No MP4 loader: install libavformat",
            "No JPEG XL loader: install libjxl",
        ] {
            #expect(errors.contains(text), "\(errors)")
        }
        #expect(
            try home.rowan("photos", "list", album[""], "--all", environment: without).errors
                .contains("install libavformat"))
        let video = ["--search", "is:video"]
        #expect(
            try rows(video, environment: without).map { $0["date"] as? String } == [
                "2017-01-01T10:10:10"
            ])
        #expect(try rows(video).map { $0["date"] as? String } == ["2021-07-01T01:30:00"])
        #expect(try home.rowan("photos", "thumbnail", album[""]).output.hasSuffix("1 unreadable\n"))
    }

    @Test func theProgramItselfLoadsNoneOfTheirLibraries() throws {
        let libraries = try tool("ldd", [Checkout.program("rowan")])
        #expect(libraries.contains("libgtk-3"))
        for name in ["libraw", "libav", "libjxl", "libgst", "libheif"] {
            #expect(!libraries.contains(name))
        }
    }
}

import Foundation
import PhotoMedia
import PhotoTestSupport
import Platform
import TestSupport
import Testing

@Suite struct MarkCommandTests {
    let album: Album
    let home: ScratchHome

    init() throws {
        (album, home) = try (Album(), ScratchHome())
        album.add("a.jpg", plain(red, 600, 400).with(exifBlock()))
    }

    func photos(_ arguments: String...) throws -> ScratchHome.Outcome {
        try home.run(Checkout.program("rowan"), ["photos"] + arguments)
    }

    func exifTool(_ path: String, _ tags: String...) throws -> String {
        try tool("exiftool", ["-s3", "-n", "-f"] + tags + [path])
    }

    @Test func marksAreWrittenAndListed() throws {
        func listed() throws -> NSArray {
            let text = try photos("list", album.root.description, "--json").output
            let first = try #require(
                (try JSONSerialization.jsonObject(with: Data(text.utf8)) as? [[String: Any]])?.first
            )
            return ["rating", "flag", "label", "caption", "tags", "width"].map {
                first[$0] ?? "missing"
            } as NSArray
        }
        #expect(try listed() == [0, NSNull(), NSNull(), NSNull(), [String](), 600] as NSArray)
        let outcome = try photos(
            "mark", album["a.jpg"], "--rating", "4", "--flag", "pick", "--label", "Red", "--tag",
            "a/b", "--tag", "c", "--caption", "Sun", "--rotate", "90")
        #expect((outcome.status, outcome.output, outcome.errors) == (0, "", ""))
        #expect(try listed() == [4, "pick", "red", "Sun", ["a/b", "c"], 400] as NSArray)
        #expect(
            try photos(
                "mark", album["a.jpg"], "--flag", "none", "--label", "none", "--untag", "a",
                "--caption", "", "--rotate", "270"
            ).status == 0)
        #expect(try listed() == [4, NSNull(), NSNull(), NSNull(), ["c"], 600] as NSArray)
    }

    @Test(arguments: [
        ["mark"], ["mark", "--rating", "6"], ["mark", "--flag", "yes"],
        ["mark", "--label", "pink"], ["mark", "--rotate", "45"],
        ["mark", "--tag", "/"], ["mark", "--date", "soon"], ["export"],
        ["export", "--to", "out", "--size", "0"],
        ["export", "--to", "out", "--quality", "101"],
    ])
    func aWrongCallChangesNothing(arguments: [String]) throws {
        #expect(
            try home.run(Checkout.program("rowan"), ["photos"] + arguments + [album["a.jpg"]])
                .status == 2)
        #expect(
            try FileManager.default.contentsOfDirectory(atPath: album.root.description) == ["a.jpg"]
        )
    }

    @Test func aBadFileIsNamedAndTheOthersAreDone() throws {
        album.add("notes.txt", text: "")
        let outcome = try photos(
            "mark", album["gone.jpg"], album["notes.txt"], album["a.jpg"], "--rating", "1")
        #expect(
            outcome.status == 1 && outcome.errors.contains("gone.jpg”: No such file")
                && outcome.errors.contains("notes.txt” is not a picture"))
        #expect(try exifTool(album["a.jpg.xmp"], "-Rating") == "1\n")
    }

    @Test func anExportHasItsDateAndNoLocationUnlessAsked() throws {
        try album.tag(
            album.path("a.jpg"), "-GPSLatitude=33.8568", "-GPSLatitudeRef=S",
            "-GPSLongitude=151.2153", "-GPSLongitudeRef=E", "-XMP:City=Sydney")
        let (first, second) = (home["out/new/a.jpg"], home["out/new/a 2.jpg"])
        #expect(
            try photos("export", album["a.jpg"], "--to", "out/new", "--size", "300").output == first
                + "\n")
        #expect(
            try photos("export", album["a.jpg"], "--to", "out/new", "--keep-location").output
                == second + "\n")
        let read = try [first, second].map {
            try exifTool($0, "-ImageSize", "-DateTimeOriginal", "-GPSPosition", "-City", "-Warning")
        }
        #expect(
            read == [
                "300 200\n2020:02:03 04:05:06\n-\n-\n-\n",
                "600 400\n2020:02:03 04:05:06\n-33.8568 151.2153\n-\n-\n",
            ])
    }

    @Test func whatIsTransparentIsExportedWhite() throws {
        try tool(
            "ffmpeg",
            [
                "-v", "error", "-f", "lavfi", "-i", "color=black@0:s=32x32,format=rgba",
                "-frames:v", "1", album["clear.png"],
            ])
        #expect(try photos("export", album["clear.png"], "--to", "out").status == 0)
        #expect(
            try LoadedPicture(BytePath(home["out/clear.jpg"]), fitting: PixelSize(square: 32))
                .bitmap.quarters[0] == white)
    }

    @Test func duplicatesAreListedInGroups() throws {
        #expect(try photos("duplicates", album.root.description, "--json").output == "[]\n")
        album.add("sub/a copy.jpg", try contents(of: album.path("a.jpg")))
        #expect(
            try photos("duplicates", album.root.description).output == album["a.jpg"] + "\n"
                + album["sub/a copy.jpg"] + "\n")
        let json = try photos("duplicates", album.root.description, "--similar", "--json").output
        #expect(
            try JSONDecoder().decode([[String]].self, from: Data(json.utf8)) == [
                [album["a.jpg"], album["sub/a copy.jpg"]]
            ])
    }
}

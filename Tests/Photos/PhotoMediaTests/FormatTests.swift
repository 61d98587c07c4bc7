import PhotoTestSupport
import Platform
import Testing

@testable import PhotoMedia

struct FormatTests {
    func channels(_ name: String) throws -> [Int] {
        let pixel = try LoadedPicture(
            fixture("cases/colour/" + name), fitting: PixelSize(square: 96)
        ).bitmap.pixel(x: 48, y: 32)
        return [16, 8, 0, 24].map { Int(pixel >> $0 & 255) }
    }

    @Test(arguments: [
        ("nclx-p3.heic", [217, 42, 23, 255]), ("nclx-p3.avif", [217, 42, 23, 255]),
        ("nclx-pq.hif", [246, 246, 246, 255]),
        ("bigtiff.tif", [200, 60, 40, 255]),
        // A bitmap's colours are multiplied by their alpha, once.
        ("alpha.tif", [100, 30, 20, 128]),
    ])
    func coloursComeOutInSRGB(name: String, expected: [Int]) throws {
        let found = try channels(name)
        #expect(zip(found, expected).allSatisfy { abs($0 - $1) <= 3 }, "\(found)")
    }

    @Test func aToneMapMakesNoDifference() throws {
        let pictures = try ["tmap.heic", "control.heic"].map {
            try LoadedPicture(fixture("cases/ios18/" + $0), fitting: PixelSize(square: 128))
        }
        #expect(
            pictures[0].metadata == pictures[1].metadata && pictures[0].size == PixelSize(128, 64))
        #expect(pictures[0].metadata.taken?.description == "2025-03-04T05:06:07")
        #expect(pictures[0].bitmap.quarters == pictures[1].bitmap.quarters)
    }

    @Test(arguments: [["--lossless_jpeg=1"], ["--lossless_jpeg=0", "--container=0"]])
    func jpegXLStandsUprightAndGivesItsDate(options: [String]) throws {
        let album = try Album()
        let stored = quarters([green, white, red, blue], 200, 300).encoded(
            as: "jpeg", options: [:])!
        try tool(
            "cjxl",
            [
                album.add("a.jpg", stored.with(exifBlock(orientation: 6))).description,
                album["a.jxl"],
            ] + options)
        let picture = try LoadedPicture(album.path("a.jxl"), fitting: PixelSize(square: 150))
        #expect(
            picture.size == PixelSize(300, 200)
                && picture.bitmap.quarters == [red, green, blue, white])
        // cjxl keeps the EXIF block only of a JPEG that it packs without loss.
        #expect(
            picture.metadata.taken?.description
                == (options.count == 1 ? "2020-02-03T04:05:06" : nil))
        let bytes = try contents(of: album.path("a.jxl"))
        #expect(album.tile(album.add("b.jxl", bytes.dropLast(200))).problem != nil)
    }

    @Test func jpegXLsPackedBoxesAreRead() throws {
        let album = try Album()
        try tool(
            "cjxl",
            [
                album.add("a.png", plain(red, as: "png")).description, album["a.jxl"],
                "--container=1",
            ])
        let packed = album.add("exif.br", [])
        try tool(
            "brotli",
            [
                "-f", "-o", packed.description,
                album.add("exif", [0, 0, 0, 0] + exifBlock()).description,
            ])
        let box = Array("brobExif".utf8) + (try contents(of: packed))
        let path = album.add(
            "b.jxl", try contents(of: album.path("a.jxl")) + bigEndian(box.count + 4, 4) + box)
        #expect(PhotoMetadata(reading: path)?.taken?.description == "2020-02-03T04:05:06")
    }

    @Test func anAnimatedWebPPlaysAsOftenAsItSays() throws {
        let album = try Album()
        let frames = [red, blue].map {
            album.add("\($0).png", plain($0, 40, 30, as: "png")).description
        }
        try tool(
            "img2webp",
            ["-loop", "2", "-d", "70", frames[0], "-d", "30", frames[1], "-o", album["a.webp"]])
        #expect(album.tile(album.path("a.webp")).colour == red)
        let animation = try #require(try PictureFile(album.path("a.webp")).frames())
        let played = (0..<4).compactMap { _ in animation.next() }
        #expect(played.map { Bitmap($0.pixbuf)?.quarters[0] } == [red, blue, red, blue])
        #expect(played.map(\.milliseconds) == [70, 30, 70, nil])
    }

    @Test func theContentDecidesButOnlyANameMakesATIFFARawFile() throws {
        let album = try Album()
        let video = try contents(of: album.addVideo("a.mp4"))
        let files = [
            ("a.heic", video), ("a.mov", plain(red)), ("a.nef", plain(red)),
            ("a.nef", RawSample.small()),
        ]
        #expect(
            try files.map { try PictureFile(album.add($0, $1)).header.format } == [
                .mp4, .jpeg, .jpeg, .raw,
            ])
        #expect(try OpenFile(album.add("a.tif", RawSample.small())).format() == .tiff)
    }
}

import PhotoTestSupport
import Platform
import Testing

@testable import PhotoMedia

struct RawTests {
    func load(_ sample: RawSample, side: Int, develops: Bool = false, cut: Int = 0) throws
        -> LoadedPicture
    {
        let album = try Album()
        return try LoadedPicture(
            album.add("a.dng", sample.bytes.dropLast(cut)), fitting: PixelSize(square: side),
            develops: develops)
    }

    @Test(arguments: 1...8)
    func theThumbnailThePreviewAndTheSensorAllStandUpright(orientation: Int) throws {
        func shown(_ stored: [UInt32]) -> [UInt32] {
            (0..<4).map { stored[DecodingTests.stored[orientation - 1].firstIndex(of: $0)!] }
        }
        let album = try Album()
        let path = album.add("a.DNG", RawSample { $0.orientation = orientation }.bytes)
        let size = PixelSize(1800, 1200).oriented(orientation)
        #expect(PhotoMetadata(reading: path)?.size == size)
        let rough = try #require(album.maker.quick(path))
        #expect(!rough.isFinal && rough.bitmap?.quarters == shown(RawSample.thumbnail))
        #expect(album.maker.sharp(path).bitmap?.quarters == shown(RawSample.preview))
        let developed = try LoadedPicture(path, fitting: size, develops: true)
        #expect(!developed.isPreview && developed.bitmap.size == size)
        #expect(developed.bitmap.quarters == shown(RawSample.sensor))
    }

    @Test func aThumbnailLosesItsBlackBars() throws {
        let album = try Album()
        let bitmap = try #require(album.maker.quick(album.add("a.dng", RawSample().bytes))?.bitmap)
        #expect(bitmap.pixel(x: 20, y: 1) >> 8 & 255 > 200)
    }

    @Test func aGoodPreviewIsShownAtAnySizeUntilDevelopingIsAskedFor() throws {
        let picture = try load(RawSample(), side: 4000)
        #expect(picture.isPreview && picture.bitmap.size == PixelSize(1200, 800))
        #expect(picture.metadata.camera == "Acme R1" && picture.format == .raw)
        #expect(picture.metadata.taken?.description == "2020-02-03T04:05:06")
    }

    @Test(arguments: [true, false])
    func oneWithNoUsablePreviewIsDeveloped(hasThumbnail: Bool) throws {
        let picture = try load(
            RawSample { ($0.previewSize, $0.hasThumbnail) = (nil, hasThumbnail) }, side: 600)
        #expect(
            picture.bitmap.quarters == RawSample.sensor
                && picture.bitmap.size == PixelSize(600, 400))
    }

    @Test(arguments: [false, true])
    func aCameraThatIsTooNewShowsItsPreview(develops: Bool) throws {
        let picture = try load(RawSample { $0.isTooNew = true }, side: 1800, develops: develops)
        #expect(
            picture.bitmap.quarters == RawSample.preview && picture.size == PixelSize(1800, 1200))
    }

    @Test func oneThatIsTooNewAndHasNoPreviewSaysSo() {
        #expect {
            try load(
                RawSample { ($0.isTooNew, $0.previewSize, $0.hasThumbnail) = (true, nil, false) },
                side: 600)
        } throws: { "\($0)".contains("LibRaw") }
    }

    @Test func aCutSensorIsNeverDevelopedIntoFalseColours() throws {
        let zoomed = try load(RawSample(), side: 1800, develops: true, cut: 900_000)
        #expect(zoomed.isCutShort && zoomed.bitmap.quarters == RawSample.preview)
        #expect(throws: PictureProblem.cutShort) {
            try load(
                RawSample { ($0.previewSize, $0.hasThumbnail) = (nil, false) }, side: 600,
                cut: 900_000)
        }
    }

    @Test func aTinyPreviewThatIsAllThereIsIsStoredOnce() throws {
        let album = try Album()
        let path = album.add(
            "a.dng", RawSample { ($0.previewSize, $0.isTooNew) = (nil, true) }.bytes)
        #expect([album.maker.store(path), album.maker.store(path)] == [.made, .alreadyStored])
    }

    @Test func aCameraThatCropsItsPreviewGivesThePictureThatShape() throws {
        let sample = RawSample { $0.previewSize = PixelSize(1280, 720) }
        #expect(try load(sample, side: 640).bitmap.size == PixelSize(640, 360))
        #expect(try load(sample, side: 1800, develops: true).bitmap.size == PixelSize(1800, 1013))
    }

    @Test func fujifilmsPreviewGivesThePictureAndItsDate() throws {
        let album = try Album()
        let jpeg = quarters(RawSample.preview, 1200, 800).encoded(as: "jpeg", options: [:])!.with(
            exifBlock(orientation: 3))
        let start = Array("FUJIFILMCCD-RAW ".utf8) + Array(repeating: 0, count: 68)
        let path = album.add("a.raf", start + bigEndian(92, 4) + bigEndian(jpeg.count, 4) + jpeg)
        #expect(PhotoMetadata(reading: path)?.taken?.description == "2020-02-03T04:05:06")
        #expect(album.tile(path).bitmap?.quarters == RawSample.preview.reversed())
    }
}

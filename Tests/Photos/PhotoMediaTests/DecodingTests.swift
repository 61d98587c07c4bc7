import CGLib
import CLcms
import Foundation
import PhotoTestSupport
import Synchronization
import TestSupport
import Testing

@testable import PhotoMedia
@testable import rowan_decoder

struct DecodingTests {
    static let upright = [red, green, blue, white]
    /// How the quarters are stored for each EXIF orientation.
    static let stored = [
        [0, 1, 2, 3], [1, 0, 3, 2], [3, 2, 1, 0], [2, 3, 0, 1], [0, 2, 1, 3], [1, 3, 0, 2],
        [3, 1, 2, 0], [2, 0, 3, 1],
    ]

    @Test(arguments: 1...8)
    func everyOrientationIsAppliedOnce(orientation: Int) throws {
        let album = try Album()
        let size = PixelSize(300, 200).oriented(orientation)
        let colours = Self.stored[orientation - 1].map { Self.upright[$0] }
        let pixels = quarters(colours, size.width, size.height)
        let small = quarters(colours, size.width / 2, size.height / 2).encoded(
            as: "jpeg", options: [:])!
        let exif = exifBlock(orientation: orientation, thumbnail: small)
        let jpeg = album.add("a.jpg", pixels.encoded(as: "jpeg", options: [:])!.with(exif))
        var png = pixels.encoded(as: "png", options: [:])!
        png.insert(
            contentsOf: bigEndian(exif.count, 4) + Array("eXIf".utf8) + exif + [0, 0, 0, 0],
            at: png.count - 12)
        #expect(album.maker.quick(jpeg)?.bitmap?.quarters == Self.upright)
        for path in [jpeg, album.add("a.png", png)] {
            let picture = try LoadedPicture(path, fitting: PixelSize(150, 100))
            #expect(
                picture.size == PixelSize(300, 200) && picture.bitmap.size == PixelSize(150, 100))
            #expect(picture.bitmap.quarters == Self.upright)
            #expect(album.maker.sharp(path).bitmap?.quarters == Self.upright)
            #expect(album.maker.quick(path)?.bitmap?.quarters == Self.upright)
        }
    }

    /// Each has EXIF orientation 6, which counts in WebP and TIFF but not in HEIF.
    static let fixtures = ["turned.webp", "turned.tif", "upright.heic", "upright.avif"]

    @Test(arguments: fixtures)
    func otherContainersGiveTheirDateAndStandUpright(name: String) throws {
        let picture = try LoadedPicture(fixture(name), fitting: PixelSize(96, 96))
        #expect(picture.size == PixelSize(96, 64) && picture.bitmap.quarters == Self.upright)
        #expect(picture.metadata.taken?.description == "2020-02-03T04:05:06")
    }

    @Test(arguments: ["png", "tiff", "bmp", "jpeg"])
    func aFileIsDecodedByItsContent(type: String) throws {
        let album = try Album()
        let path = album.add("a.heic", plain(green, as: type))
        #expect(PhotoMetadata(reading: path)?.size == PixelSize(300, 200))
        #expect(album.tile(path).colour == green)
    }

    @Test(arguments: ["tiff", "jpeg"])
    func aProfileIsConvertedToSRGB(type: String) throws {
        // sRGB with its red and blue exchanged.
        let profile = cmsCreate_sRGBProfile()
        defer { cmsCloseProfile(profile) }
        let tags = [cmsSigRedColorantTag, cmsSigBlueColorantTag]
        let colorants = tags.map { cmsReadTag(profile, $0).load(as: cmsCIEXYZ.self) }
        for (tag, colorant) in zip(tags, colorants.reversed()) {
            cmsWriteTag(profile, tag, [colorant])
        }
        var (bytes, count) = ([UInt8](repeating: 0, count: 4096), UInt32(4096))
        cmsSaveProfileToMem(profile, &bytes, &count)
        let options = [
            "icc-profile": Data(bytes.prefix(bytes.number(at: 0, size: 4))).base64EncodedString()
        ]
        let album = try Album()
        let path = album.add("a.jpg", quarters(Self.upright).encoded(as: type, options: options)!)
        #expect(album.tile(path).bitmap?.quarters == [blue, green, red, white])
    }

    @Test func badFilesSayWhatIsWrongAndHarmNoOther() throws {
        let album = try Album()
        album.add("empty.jpg", [])
        album.add("good.jpg")
        album.add(
            "svg.jpg", Array("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>".utf8))
        album.add("text.jpg", Array("Dear diary".utf8))
        album.add("torn.jpg", Array(plain(red).prefix(40)))
        let tiles = ["empty", "good", "svg", "text", "torn"].map {
            album.tile(album.root.appending($0 + ".jpg"))
        }
        #expect(tiles.map(\.problem) == [.empty, nil, .notAPicture, .notAPicture, .damaged])
        #expect(tiles[1].colour == red)
        #expect(
            album.tile(album.root.appending("no.jpg")).problem
                == .unreadable("No such file or directory"))
    }

    @Test func aHugePictureIsRefusedFromItsHeader() throws {
        let album = try Album()
        var png = plain(red, as: "png")
        png.replaceSubrange(16..<24, with: bigEndian(20000, 4) + bigEndian(20000, 4))
        #expect(
            album.tile(album.add("a.png", png)).problem?.description
                == "20000 × 20000 is over the limit of 300 megapixels")
    }

    @Test func aMissingLoaderIsNamed() {
        #expect { try PixbufLoader(.webp, name: "absent") } throws: {
            "\($0)" == "No WebP loader: install webp-pixbuf-loader"
        }
    }

    @Test func largeDecodesDoNotRunTogether() {
        let budget = MemoryBudget(bytes: 100)
        let running = Mutex((now: 0, most: 0))
        DispatchQueue.concurrentPerform(iterations: 6) { index in
            try? budget.spending(index % 2 == 0 ? 60 : 5000) {
                running.withLock { $0 = ($0.now + 1, max($0.most, $0.now + 1)) }
                usleep(5000)
                running.withLock { $0.now -= 1 }
            }
        }
        #expect(running.withLock { $0.most } == 1)
    }

    @Test func mutatedHeadersAreReadOrRefused() throws {
        let album = try Album()
        var seeds = ["png", "tiff", "bmp"].map { plain(red, 8, 8, as: $0) }
        seeds.append(plain(red, 8, 8).with(exifBlock(thumbnail: plain(red, 8, 8))))
        seeds += try (Self.fixtures + ["blinking.gif"]).map {
            try OpenFile(fixture($0)).read(at: 0, count: 9000)
        }
        var generator = SeededGenerator(seed: 1)
        var readable = 0
        for seed in seeds {
            for _ in 0..<150 {
                var bytes =
                    generator.chance(0.2) ? Array(seed.prefix(generator.int(1..<seed.count))) : seed
                for _ in 0..<generator.int(1..<6) {
                    bytes[generator.int(0..<min(500, bytes.count))] =
                        [0, 255, UInt8(generator.int(0..<256))][generator.int(0..<3)]
                }
                let path = album.add("a.jpg", bytes)
                guard let size = PhotoMetadata(reading: path)?.size else { continue }
                #expect(size.shortSide > 0)
                readable += 1
            }
        }
        #expect(readable > 200)
    }

    static var turnedHeif: [UInt8] {
        func box(_ type: String, _ parts: [UInt8]...) -> [UInt8] {
            bigEndian(8 + parts.joined().count, 4) + Array(type.utf8) + parts.joined()
        }
        let links = box("ipma", bigEndian(2, 8), [0, 7, 1, 1], [0, 1, 1, 0x82])
        return box("ftyp", Array("avif".utf8))
            + box(
                "meta", [0, 0, 0, 0],
                box("iprp", box("ipco", box("irot", [2]), box("irot", [3])), links))
    }

    /// The last byte links the item to its rotation, so any cut loses that, and must invent none.
    @Test func boxesThatAreCutGiveNoRotation() throws {
        let album = try Album()
        let turns = try (0...Self.turnedHeif.count).map {
            let path = album.add("a.avif", Array(Self.turnedHeif.prefix($0)))
            return HeifBoxes(try OpenFile(path)).quarterTurns(of: 1)
        }
        #expect(turns == Array(repeating: 0, count: Self.turnedHeif.count) + [3])
    }

    @Test func noChangedByteMakesBoxesGiveARotationThatTheyLack() throws {
        let album = try Album()
        let whole = Self.turnedHeif
        let angles = whole.indices.filter { $0 >= 4 && whole.has("irot", at: $0 - 4) }
        for index in whole.indices where !angles.contains(index) {
            for byte: UInt8 in [0, 1, 9, 255] {
                var bytes = whole
                bytes[index] = byte
                let boxes = HeifBoxes(try OpenFile(album.add("a.avif", bytes)))
                #expect([0, 2, 3].contains(boxes.quarterTurns(of: 1)), "byte \(index) = \(byte)")
            }
        }
    }

    @Test func aRotationBelongsToItsOwnItem() throws {
        let album = try Album()
        let boxes = HeifBoxes(try OpenFile(album.add("a.avif", Self.turnedHeif)))
        #expect([1, 7, 9].map(boxes.quarterTurns) == [3, 2, 0])
    }
}

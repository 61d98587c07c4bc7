import Foundation
import PhotoTestSupport
import Platform
import Testing

@testable import PhotoMedia

struct CutShortTests {
    static func sample(_ type: String) throws -> [UInt8] {
        switch type {
        // Its thumbnail has an end of its own.
        case "jpeg": plain(red, 900, 600).with(exifBlock(thumbnail: plain(green, 150, 100)))
        case "png", "bmp": plain(red, 900, 600, as: type)
        default: try OpenFile(fixture(type)).read(at: 0, count: 99999)
        }
    }

    @Test(arguments: ["jpeg", "png", "bmp"])
    func whatThereIsOfItIsShownMarkedAndNeverStored(type: String) throws {
        let album = try Album()
        let bytes = try Self.sample(type)
        let path = album.add("a.jpg", Array(bytes.prefix(bytes.count * 2 / 3)), modified: 1000)
        for tile in [album.tile(path), album.tile(path)] {
            #expect(tile.isCutShort && tile.bitmap?.quarters.count { $0 == red } == 2)
        }
        #expect(try LoadedPicture(path, fitting: PixelSize(square: 900)).isCutShort)
        #expect(album.maker.store(path) == .failed(.cutShort))
        #expect(album.cachedFiles == [])
    }

    @Test(arguments: ["jpeg", "png", "bmp", "turned.webp", "blinking.gif"])
    func aCutIsFoundAndDataAfterTheEndIsNoCut(type: String) throws {
        let album = try Album()
        let bytes = try Self.sample(type)
        func isCutShort(_ bytes: [UInt8]) throws -> Bool {
            try PictureFile(album.add("a.jpg", bytes)).ending.isCutShort
        }
        for extra in [0, 1, 70000] {
            #expect(try !isCutShort(bytes + Array(repeating: 7, count: extra)))
        }
        for missing in [2, 3, 5] { #expect(try isCutShort(bytes.dropLast(missing))) }
    }

    @Test func theGreyThumbnailThatAnotherProgramStoredDoesNotHideTheCut() throws {
        let album = try Album()
        let path = album.add("a.jpg", try Self.sample("jpeg").dropLast(3000), modified: 1000)
        let keys = ["tEXt::Thumb::URI": path.uri, "tEXt::Thumb::MTime": "1000"]
        album.add(
            "../cache/thumbnails/large/"
                + album.thumbnails.location(of: path, in: "large").displayName,
            quarters([red, red, white, white]).encoded(as: "png", options: keys)!)
        #expect(album.maker.quick(path)?.isFinal == false)
        #expect(album.tile(path).isCutShort)
    }

    @Test(.enabled(if: Corpus.folder != nil, "ROWAN_TEST_PHOTOS names no folder of real pictures"))
    func noHalfOfARealPicturePassesForWhole() throws {
        let album = try Album()
        for name in try FileManager.default.contentsOfDirectory(atPath: "\(Corpus.folder!)") {
            guard let whole = try? PictureFile(Corpus.folder!.appending(name)) else { continue }
            let path = album.add(name, whole.file.read(at: 0, count: whole.file.stamp.size / 2))
            let tile = album.tile(path)
            #expect(tile.isCutShort || tile.problem != nil, "\(name)")
        }
    }
}

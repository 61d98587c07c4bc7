import CGLib
import Foundation
import PhotoTestSupport
import Platform
import Testing

@testable import PhotoMedia

@Suite(.enabled(if: Corpus.folder != nil, "ROWAN_TEST_PHOTOS names no folder of real pictures"))
struct CorpusTests {
    func load(_ name: String, side: Int = 64) throws -> LoadedPicture {
        try LoadedPicture(Corpus.folder!.appending(name), fitting: PixelSize(square: side))
    }

    @Test func everyFileMatchesTheTable() throws {
        let rows = try String(contentsOfFile: "\(Corpus.folder!)/expected.tsv", encoding: .utf8)
            .split(separator: "\n").dropFirst().map { $0.components(separatedBy: "\t") }
        #expect(rows.count > 40)
        for row in rows {
            let metadata = try #require(PhotoMetadata(reading: Corpus.folder!.appending(row[0])))
            let size = PixelSize(Int(row[1])!, Int(row[2])!)
            #expect(try !load(row[0]).isCutShort, "\(row[0])")
            #expect(metadata.size == size, "\(row[0])")
            #expect(metadata.taken?.description ?? "" == row[3], "\(row[0])")
            #expect(
                try load(row[0]).bitmap.size == size.fitted(in: PixelSize(square: 64)), "\(row[0])")
        }
    }

    @Test func aCancelledHEICLogsNoWarning() throws {
        let picture = try PictureFile(Corpus.folder!.appending("arrow.heic"))
        let (cancellation, warned) = (Cancellation(), Cancellation())
        let handler = g_log_set_handler(
            nil, G_LOG_LEVEL_WARNING,
            { _, _, _, flag in
                Unmanaged<Cancellation>.fromOpaque(flag!).takeUnretainedValue().cancel()
            },
            Unmanaged.passUnretained(warned).toOpaque())
        defer { g_log_remove_handler(nil, handler) }
        cancellation.cancel()
        #expect(throws: PictureProblem.self) {
            try picture.decode(fitting: PixelSize(square: 64), cancellation: cancellation)
        }
        #expect(!warned.isCancelled)
    }

    @Test func turnedCopiesLookAlike() throws {
        let pairs =
            (2...8).map { ("Landscape_1.jpg", "Landscape_\($0).jpg") } + [
                ("g4_orientation_3.tif", "g4_orientation_6.tif")
            ]
        for (first, second) in pairs {
            let (a, b) = (try load(first, side: 24).bitmap, try load(second, side: 24).bitmap)
            let differences = (0..<24).map {
                abs(Int(a.pixel(x: $0, y: 1) & 255) - Int(b.pixel(x: $0, y: 1) & 255))
            }
            #expect(differences.max()! < 24, "\(second)")
        }
    }

    @Test func coloursAndDetails() throws {
        let pixel = try load("red-at-12-oclock-with-color-profile.jpg", side: 800).bitmap.pixel(
            x: 400, y: 80)
        #expect(pixel & 0xF0F0F0 == 0xF00000)
        #expect(try !load("transparent.webp").bitmap.isOpaque)
        let canon = try load("Canon_40D.jpg")
        #expect(canon.metadata.camera == "Canon EOS 40D")
        #expect(canon.details.exposure == "1/160\u{A0}s · f/7.1 · ISO\u{A0}100 · 135\u{A0}mm")
        let thumbnail = try PictureFile(Corpus.folder!.appending("arrow.heic")).embeddedThumbnail()
        #expect(thumbnail?.size.aspect == 0.75)
    }

    @Test @MainActor func anAnimatedGIFPlays() async {
        var frames: Set<[UInt32]> = []
        let player = AnimationPlayer(Corpus.folder!.appending("chi.gif")) { frame in
            frames.insert((0..<4800).map { frame.pixel(x: $0 % 80 * 4, y: $0 / 80 * 4) })
        }
        #expect(
            await eventually {
                player.frameWasPainted()
                return frames.count > 2
            })
    }
}

import PhotoMedia
import PhotoTestSupport
import TestSupport
import Testing

@testable import PhotoCore

struct ViewerTests {
    @Test func fitsWithoutEnlarging() {
        let large = PictureViewport(picture: PixelSize(4000, 2000), view: PixelSize(1000, 800))
        #expect(large.zoom == 0.25 && large.origin == [0, 150] && !large.canPan)
        let small = PictureViewport(picture: PixelSize(100, 100), view: PixelSize(1000, 800))
        #expect(small.zoom == 1 && small.origin == [450, 350])
    }

    @Test func zoomKeepsThePointUnderThePointerAndStopsAtActualSize() {
        var viewport = PictureViewport(picture: PixelSize(4000, 3200), view: PixelSize(1000, 800))
        viewport.zoom(by: 5, about: [100, 200])
        #expect(viewport.zoom == 1 && viewport.origin == [100 - 400, 200 - 800])
        viewport.zoom(by: 0.01)
        #expect(viewport.isFitted && viewport.origin == [0, 0])
    }

    @Test func noMoveLeavesAGapOrLosesThePicture() {
        var generator = SeededGenerator(seed: 3)
        var viewport = PictureViewport(picture: PixelSize(3000, 500), view: PixelSize(800, 600))
        for _ in 0..<1000 {
            let point = PictureViewport.Point(
                Double(generator.int(-900..<900)), Double(generator.int(-900..<900)))
            switch generator.int(0..<3) {
            case 0: viewport.pan(by: point)
            case 1: viewport.zoom(by: generator.chance(0.5) ? 1.5 : 0.7, about: point)
            default: viewport.view = PixelSize(generator.int(1..<2000), generator.int(1..<2000))
            }
            let spare = viewport.view.point - viewport.shownSize.point
            for axis in 0..<2 {
                let allowed =
                    spare[axis] > 0
                    ? spare[axis] / 2 - 1...spare[axis] / 2 + 1 : spare[axis] - 1...1
                #expect(allowed.contains(viewport.origin[axis]))
            }
        }
    }

    @Test @MainActor func keepsTheNeighboursAndNothingElse() async throws {
        let album = try Album()
        for name in ["a", "b", "c"] { album.add(name + ".jpg", modified: 1) }
        let photos = try album.folder.photos()
        let loader = PictureLoader()
        func widths(for size: PixelSize) -> [Int?] {
            photos.map { try? loader.picture(of: $0, for: size)?.get().bitmap.size.width }
        }
        let box = PixelSize(90, 90)
        loader.want(Array(photos[..<2]), box: box)
        #expect(await eventually { widths(for: box) == [90, 90, nil] })
        loader.want(Array(photos[1...]), box: box, zoomed: box.scaled(by: 2))
        #expect(await eventually { widths(for: PixelSize(200, 200)) == [nil, 300, 90] })
        #expect(widths(for: box) == [nil, 90, 90])
    }

}

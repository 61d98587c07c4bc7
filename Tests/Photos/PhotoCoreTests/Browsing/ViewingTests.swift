import Glibc
import PhotoMedia
import PhotoTestSupport
import Platform
import Testing

@testable import PhotoCore

@MainActor
struct ViewingTests {
    let album: Album

    init() throws { album = try Album() }

    func slides(_ count: Int, of browser: PhotoBrowser) -> [Int] {
        (0..<count).map { _ in
            defer {
                browser.setPictureSettled(true)
                browser.advanceSlideshow()
            }
            return browser.viewer!.index
        }
    }

    @Test func viewingWalksThroughTheSelectionAndLeavesIt() async {
        let window = await FakeWindow.showing(9, in: album)
        window.select([1, 4, 7])
        window.view(4, byClick: true)
        #expect(window.browser.subtitle == "2 of 3")
        #expect(window.browser.viewer?.strip(reach: 5).map(\.index) == [1, 4, 7])
        for _ in 0..<2 { window.browser.step(1) }
        window.browser.closeViewer()
        #expect(window.selected == [1, 4, 7] && window.browser.selection.cursor == 7)
        window.view(5, byClick: true)
        #expect(window.browser.subtitle == "6 of 9" && window.selected == [1, 4, 7])
    }

    @Test func aSlideshowRepeatsOrStopsAndWaitsForItsPicture() async {
        let browser = await FakeWindow.showing(3, in: album).browser
        browser.startSlideshow()
        browser.advanceSlideshow()
        #expect(slides(4, of: browser) == [0, 1, 2, 0])
        browser.slideshowOptions.repeats = false
        #expect(slides(3, of: browser) == [1, 2, 2] && browser.viewer?.isPlaying == false)
    }

    @Test(arguments: [false, true])
    func aShuffleShowsEachPictureOnceInARound(repeats: Bool) async {
        let browser = await FakeWindow.showing(12, in: album).browser
        browser.slideshowOptions = SlideshowOptions(shuffles: true, repeats: repeats)
        browser.startSlideshow()
        let round = slides(12, of: browser)
        #expect(round.sorted() == Array(0..<12) && browser.viewer?.isPlaying == repeats)
        if repeats { #expect(slides(12, of: browser).sorted() == Array(0..<12)) }
    }

    @Test func trashGoesOnToTheNextAndUndoSelectsWhatCameBack() async {
        let window = await FakeWindow.showing(5, in: album)
        window.select([1, 2])
        window.browser.run(.move(to: BytePath(album.scratch["away"])), on: window.browser.targets)
        #expect(await eventually { window.tiles.count == 3 && window.selected == [1] })
        window.browser.undo()
        #expect(await eventually { window.tiles.count == 5 && window.selected == [1, 2] })
    }

    @Test func theNextPictureKeepsTheZoomAndThePosition() {
        var viewport = PictureViewport(picture: PixelSize(4000, 3200), view: PixelSize(1000, 800))
        viewport.zoom(to: 1, about: [100, 200])
        let origin = viewport.origin
        viewport.picture = PixelSize(100, 100)
        #expect(viewport.origin == [450, 350])
        viewport.picture = PixelSize(4000, 3200)
        #expect(viewport.zoom == 1 && viewport.origin == origin)
    }

    @Test func anAwayPictureHasItsStoredThumbnail() async throws {
        let paths = [
            album.add("a.jpg", plain(green), modified: 1), album.add("b.jpg", modified: 1),
        ]
        #expect(album.maker.store(paths[0]) == .made)
        let photos = paths.enumerated().map {
            Photo(
                id: $0, version: 0, path: $1, stamp: FileStamp($1.status()!), metadata: nil,
                isAway: true)
        }
        rename(album[""], album.scratch["unplugged"])
        let queue = ThumbnailQueue(cache: album.thumbnails)
        queue.want(visible: photos, tileSize: .square(160))
        #expect(await eventually { photos.allSatisfy { queue.thumbnail(of: $0) != nil } })
        #expect(queue.thumbnail(of: photos[0])?.colour == green)
        #expect(queue.thumbnail(of: photos[1])?.problem == .away)
    }

    @Test func tilesAreJustifiedButInTheDemo() {
        let settings = Settings(path: nil)
        #expect(PhotoPreferences(settings).tileStyle == .justified)
        #expect(PhotoPreferences(settings, isDemo: true).tileStyle == .squares)
        PhotoPreferences(settings).tileStyle = .squares
        #expect(PhotoPreferences(settings).tileStyle == .squares)
    }
}

import Database
import Foundation
import PhotoMedia
import PhotoTestSupport
import Platform
import Testing

@testable import PhotoCore

struct LibraryTests {
    @Test func ordersByModificationTimeAndThenByDate() async throws {
        let album = try Album()
        album.add("new.jpg", plain(red).with(exifBlock(taken: "2020:01:01 10:00:00")), modified: 10)
        album.add("old.jpg", plain(red).with(exifBlock(taken: "2001:01:01 10:00:00")), modified: 20)
        let first = try Browser(album)
        await first.expect(["new", "old"])
        #expect(
            first.history.first { $0.total == 2 }?.sections[0].photos.map(\.caption) == [
                "old", "new",
            ])
        #expect(first.history.allSatisfy { $0.revision == 0 })
        let second = try Browser(album)
        await second.expect(["new", "old"])
        #expect(second.history.allSatisfy { $0.progress == .scanning || $0.progress == .finished })
    }

    @Test func followsFilesAndFolders() async throws {
        let album = try Album()
        album.add("a.jpg")
        let browser = try Browser(album, GridOptions(grouping: .none, order: .name))
        await browser.expect(["a"])
        album.add("new/deep/b.jpg")
        album.add(".hidden/c.jpg")
        await browser.expect(["a", "b"])
        rename(album["a.jpg"], album["z.jpg"])
        rename(album["new"], album["moved"])
        await browser.expect(["b", "z"])
        album.add("moved/deep/c.jpg")
        await browser.expect(["b", "c", "z"])
        #expect(browser.photos[0].path == BytePath(album["moved/deep/b.jpg"]))
        rename(album["moved"], album.scratch["away"])
        await browser.expect(["z"])
        rename(album[""], album.scratch["gone"])
        await browser.expect([])
    }

    @Test func aRenamedPictureKeepsItsIdentityUnlessThatIsInDoubt() async throws {
        let album = try Album()
        for (name, time) in [("a", 1), ("b", 2), ("c", 2)] {
            album.add("in/\(name).jpg", plain(red), modified: time)
        }
        let browser = try Browser(album, GridOptions(grouping: .none, order: .name))
        await browser.expect(["a", "b", "c"])
        let ids = browser.photos.map(\.id)
        rename(album["in/a.jpg"], album["in/z.jpg"])
        await browser.expect(["b", "c", "z"])
        #expect(browser.photos.map(\.id) == [ids[1], ids[2], ids[0]])
        rename(album["in"], album["out"])
        #expect(await eventually { browser.photos.last?.path == BytePath(album["out/z.jpg"]) })
        #expect(browser.photos.map(\.id).filter(ids.contains) == [ids[0]])
    }

    @Test func overwritingWithAnOlderFileChangesTheTile() async throws {
        let album = try Album()
        let path = album.add("a.jpg", plain(red), modified: 2000)
        let browser = try Browser(album)
        await browser.expect(["a"])
        let before = browser.photos[0]
        #expect(album.tile(path).colour == red)
        album.add("a.jpg", plain(blue), modified: 1000)
        #expect(await eventually { browser.photos.first?.stamp.modified == 1000 })
        #expect(browser.photos[0].id == before.id && browser.photos[0] != before)
        #expect(album.tile(path).colour == blue)
    }

    @Test func deletedFilesLeaveAndTheLibraryGoesIdle() async throws {
        let album = try Album()
        let bytes = plain(red, 8, 8)
        for index in 0...200 { album.add("\(index).jpg", bytes, modified: 5) }
        let browser = try Browser(album)
        await browser.expect((0...200).map(String.init))
        let queue = ThumbnailQueue(cache: album.caches.thumbnails)
        for (index, photo) in browser.photos.dropFirst().enumerated() {
            queue.want(visible: [photo], side: 160)
            unlink(album["\(index + 1).jpg"])
        }
        await browser.expect(["0"])
        let count = browser.history.count
        try await Task.sleep(for: .milliseconds(300))
        #expect(browser.history.count == count)
    }

    @Test func aSecondVisitReadsOnlyChangedFiles() throws {
        let album = try Album()
        for name in ["a.jpg", "b.jpg", "c.jpg"] { album.add(name, plain(red).with(exifBlock())) }
        _ = try album.folder.photos()
        let index = try Database(path: album.scratch["cache/rowan/pictures-2.db"])
        try index.run("UPDATE pictures SET camera = 'From the index'")
        album.add("b.jpg", plain(red, 30, 20).with(exifBlock()))
        unlink(album["c.jpg"])
        #expect(try album.folder.photos().map(\.metadata?.camera) == ["From the index", "Pinhole"])
        #expect(try index.integer("SELECT count(*) FROM pictures") == 2)
    }

    @Test func aDamagedIndexIsMadeAgain() throws {
        let album = try Album()
        album.add("a.jpg")
        _ = try album.folder.photos()
        let path = album.scratch["cache/rowan/pictures-2.db"]
        try Data(repeating: 7, count: 9000).write(to: URL(fileURLWithPath: path))
        #expect(try album.folder.photos().map(\.metadata?.size) == [PixelSize(300, 200)])
        #expect(try Database(path: path).integer("SELECT count(*) FROM pictures") == 1)
    }

    @Test func anUnwritableCacheOnlyCostsSpeed() async throws {
        let album = try Album(cache: "pictures/a.jpg/cache")
        let path = album.add("a.jpg")
        await (try Browser(album)).expect(["a"])
        #expect(album.tile(path).colour == red)
        #expect(album.maker.store(path) == .notStored)
    }

    @Test func anUntouchedSectionKeepsItsStorage() {
        var contents = FolderContents(root: BytePath("/p"))
        func add(_ photo: Photo) -> [PhotoSection] {
            _ = contents.add(
                FileEntry(path: photo.path, stamp: photo.stamp), metadata: photo.metadata)
            return contents.arrange(GridOptions())
        }
        let before = add(photo("a.jpg", taken: "2020:01:01"))
        let after = add(photo("b.jpg", taken: "2019:01:01"))
        let addresses = [before, after].map {
            $0[0].photos.withUnsafeBufferPointer { $0.baseAddress }
        }
        #expect(after.count == 2 && addresses[0] == addresses[1])
    }
}

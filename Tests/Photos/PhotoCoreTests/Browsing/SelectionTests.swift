import DataSources
import PhotoMedia
import PhotoTestSupport
import Platform
import TestSupport
import Testing

@testable import PhotoCore

@MainActor
struct SelectionTests {
    func snapshot(_ groups: [[Int]]) -> Snapshot {
        Snapshot(
            sections: groups.enumerated().filter { !$1.isEmpty }.map { number, ids in
                PhotoSection(
                    id: .folder(BytePath("/\(number)")),
                    tiles: ids.map { Tile(id: $0, version: 0, shape: 1024, isAway: false) },
                    days: [])
            })
    }

    @Test func aSelectionFollowsItsIDsThroughAnyChange() {
        var random = SeededGenerator(seed: 5)
        for _ in 0..<300 {
            let old = (0..<5).map { Array($0 * 8 + 1...$0 * 8 + 8) }
            var new = old
            for fresh in 100..<100 + random.int(0..<14) {
                let (from, to) = (random.int(0..<5), random.int(0..<5))
                let moves = !new[from].isEmpty && random.chance(0.8)
                let id = moves ? new[from].remove(at: random.int(0..<new[from].count)) : fresh
                if random.chance(0.6) { new[to].insert(id, at: random.int(0..<new[to].count + 1)) }
            }
            let chosen = (0..<40).filter { _ in random.chance(0.5) }
            var selection = PhotoSelection(chosen)
            selection.follow(from: snapshot(old), to: snapshot(new))
            let ids = Array(new.joined())
            let expected = ids.indices.filter { chosen.contains(ids[$0] - 1) }
            #expect(Array(selection.indices.ranges.joined()) == expected)
        }
    }

    @Test func typingGoesToTheNextNameAlsoFarOutOfView() async throws {
        let album = try Album()
        let window = await FakeWindow.showing(45, in: album)
        for (character, time, index) in [
            ("4", 5000, 4), ("2", 5100, 42), ("4", 7000, 43), ("3", 9000, 3),
        ] {
            // A digit by itself gives stars.
            if index != 42 {
                #expect(!window.browser.type(Character(character), time: time))
                #expect(window.browser.type("/", time: time))
            }
            #expect(window.browser.type(Character(character), time: time))
            #expect(await eventually { window.selected == [index] })
        }
        #expect(!window.browser.type(" ", time: 20000))
    }

    @Test func actionsGetTheFilesOfTilesThatWereNeverInView() async throws {
        let album = try Album()
        let window = await FakeWindow.showing(90, in: album)
        window.browser.loader.forget()
        window.select(Array(10..<90))
        var found: FileTargets?
        window.browser.withTargets { found = $0 }
        window.browser.beginDrag()
        #expect(window.browser.filesToDrop().isEmpty && window.messages.count == 1)
        #expect(await eventually { found != nil && window.browser.dragged != nil })
        #expect(found?.paths == (10..<90).map { BytePath(album["\($0).jpg"]) })
        #expect(found?.isAnyInView == false && window.browser.filesToDrop() == found?.paths)
    }

    @Test func anActionOnAnAwayPictureSaysWhyNot() async throws {
        let album = try Album()
        let window = await FakeWindow.showing(2, in: album)
        let away = await window.photos().map {
            Photo(
                id: $0.id, version: $0.version &+ 1, path: $0.path, stamp: $0.stamp,
                metadata: $0.metadata, isAway: true)
        }
        window.browser.loader.take(away)
        window.receive(away.map(\.tile))
        for indices in [[1], [0, 1]] {
            window.select(indices)
            window.browser.withTargets { _ in Issue.record("It acted on a file that is away.") }
        }
        #expect(
            window.messages == [
                "“1.jpg” is away. Is its drive plugged in?",
                "2 pictures are away. Is their drive plugged in?",
            ])
    }

    @Test func detailsAreBoundedAndAskedForOncePerVersion() {
        var cache = DetailCache(limit: 50)
        let photos = (0..<500).map { photo("\($0)") }
        for photo in photos {
            let missing = cache.want([photos[0].tile, photo.tile])
            cache.store([photo], for: missing)
            #expect(cache.count <= 50 && cache[photos[0].id] != nil && cache[photo.id] == photo)
        }
        let changed = Tile(id: photos[0].id, version: 9, shape: 1, isAway: false)
        #expect(cache.want([changed]) == [changed] && cache.current(changed) == nil)
        cache.store([photos[0]], for: [changed])
        #expect(cache.want([changed]).isEmpty)
    }
}

import Foundation
import PhotoTestSupport
import Platform
import Testing

@testable import PhotoCore

/// Each runs in a process of its own, because GLib reads the trash's place once.
struct TrashMoveTests {
    static func trash(_ names: [String], in album: Album) throws -> TrashMove {
        let photos = try album.visit()
        var move = TrashMove()
        for name in names {
            move.trash(album.path(name), with: try #require(photos[name]).companions)
        }
        move.trashSidecars()
        return move
    }

    static func files(in album: Album) throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: album.root.description).sorted()
    }

    @Test func companionsGoAndComeBackButASharedSidecarStaysWhileItIsNeeded() async {
        await #expect(processExitsWith: .success) {
            let album = try TrashTests.album()
            for name in ["a.jpg", "a-edited.jpg"] { album.add(name, taken: CompanionTests.noon) }
            album.add("a.dng", RawSample.small(taken: CompanionTests.noon))
            for name in ["a.jpg.json", "a.xmp", "a.AAE", "a.dng.xmp"] { album.add(name, text: "") }
            let all = try TrashMoveTests.files(in: album)
            let first = try TrashMoveTests.trash(["a.jpg"], in: album)
            #expect(try TrashMoveTests.files(in: album) == ["a-edited.jpg", "a.jpg.json"])
            #expect(
                first.report.done.count == 1 && first.report.companions.count == 4
                    && first.report.failure == nil)
            #expect(try first.undo().failure == nil && TrashMoveTests.files(in: album) == all)
            let both = try TrashMoveTests.trash(["a.jpg", "a-edited.jpg"], in: album)
            #expect(try TrashMoveTests.files(in: album) == [] && both.report.failure == nil)
            #expect(try both.undo().failure == nil && TrashMoveTests.files(in: album) == all)
        }
    }

    @Test func companionsNeverComeBackToAnotherPicture() async {
        await #expect(processExitsWith: .success) {
            let album = try TrashTests.album()
            album.add("a.jpg")
            album.add("a.jpg.xmp", text: "")
            let move = try TrashMoveTests.trash(["a.jpg"], in: album)
            album.add("a.jpg")
            #expect(try move.undo().failure != nil && TrashMoveTests.files(in: album) == ["a.jpg"])
        }
    }

    @Test func companionsStayWithAPictureThatCannotGo() async {
        await #expect(processExitsWith: .success) {
            let album = try TrashTests.album()
            var move = TrashMove()
            move.trash(
                album.path("gone.jpg"), with: [album.add("gone.dng"), album.add("gone.jpg.xmp")])
            move.trashSidecars()
            #expect(
                try move.report.failure != nil
                    && TrashMoveTests.files(in: album) == ["gone.dng", "gone.jpg.xmp"])
        }
    }
}

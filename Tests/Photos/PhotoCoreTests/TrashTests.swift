import Foundation
import PhotoTestSupport
import Platform
import Testing

@testable import PhotoCore
@testable import PhotoMedia

/// Each runs in a process of its own, because GLib reads the trash's place once.
struct TrashTests {
    static func album(data: String = "data") throws -> Album {
        let album = try Album()
        setenv("HOME", album.scratch.path, 1)
        setenv("XDG_DATA_HOME", album.scratch[data], 1)
        return album
    }

    @Test func filesOfOneNameGoBackToTheirOwnFolders() async {
        await #expect(processExitsWith: .success) {
            let album = try TrashTests.album()
            let paths = (0..<25).map {
                album.add(bytes: Array("\($0)/a %".utf8) + [0xE9] + Array(".jpg".utf8), [UInt8($0)])
            }
            let trashed = try paths.map { try TrashedFile(trashing: $0) }
            #expect(try album.names().isEmpty)
            for file in trashed.reversed() { try file.restore() }
            #expect(try paths.flatMap { try OpenFile($0).read(at: 0, count: 9) } == Array(0..<25))
            #expect(
                try FileManager.default.contentsOfDirectory(
                    atPath: album.scratch["data/Trash/info"]) == [])
        }
    }

    @Test func undoNeverOverwritesANewerFile() async {
        await #expect(processExitsWith: .success) {
            let album = try TrashTests.album()
            let trashed = try TrashedFile(trashing: album.add("a.jpg", [1]))
            let newer = album.add("a.jpg", [2])
            #expect { try trashed.restore() } throws: {
                "\($0)".contains("a newer file has its name")
            }
            #expect(try OpenFile(newer).read(at: 0, count: 9) == [2])
            #expect(BytePath(album.scratch["data/Trash/files/a.jpg"]).status() != nil)
        }
    }

    @Test func withNoTrashNothingIsDeleted() async {
        await #expect(processExitsWith: .success) {
            let album = try TrashTests.album(data: "pictures/a.jpg/data")
            let path = album.add("a.jpg")
            #expect { try TrashedFile(trashing: path) } throws: {
                "\($0)".hasPrefix("“a.jpg” was not deleted")
            }
            #expect(try album.names() == ["a.jpg"])
        }
    }
}

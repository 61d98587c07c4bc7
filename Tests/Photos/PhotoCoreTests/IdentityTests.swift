import Foundation
import PhotoMedia
import PhotoTestSupport
import Platform
import Testing

@testable import PhotoCore

/// Which file is which, from one visit to the next.
struct IdentityTests {
    let album: Album

    /// Three pictures of one size and age, that only their dates tell apart.
    init() throws {
        album = try Album()
        for (name, year) in [("x/a.jpg", 2001), ("x/b.jpg", 2002), ("y/a.jpg", 2003)] {
            album.add(name, Self.picture(year), modified: 5)
        }
    }

    static func picture(_ year: Int) -> [UInt8] {
        plain(red).with(exifBlock(taken: "\(year):01:01 10:00:00"))
    }

    @Test func movesAndSwapsKeepIDsAndReadNothing() throws {
        let before = try album.visit()
        try album.markAsRead()
        for (from, to) in [
            ("x/a.jpg", "t"), ("x/b.jpg", "x/a.jpg"), ("t", "x/b.jpg"), ("x", "t"), ("y", "x"),
            ("t", "y"),
        ] { rename(album[from], album[to]) }
        let after = try album.visit()
        for (old, new) in ["x/a.jpg": "y/b.jpg", "x/b.jpg": "y/a.jpg", "y/a.jpg": "x/a.jpg"] {
            #expect(after[new]?.id == before[old]?.id && after[new]?.date == before[old]?.date)
            #expect(after[new]?.metadata?.camera == "Marked")
        }
    }

    @Test func onlyChangedFilesAreReadAgainAndAnEditKeepsTheID() throws {
        let before = try album.visit()
        try album.markAsRead()
        album.add("x/b.jpg", Self.picture(2010), modified: 5)
        album.add("draft", Self.picture(2011), modified: 5)
        rename(album["draft"], album["y/a.jpg"])
        let after = try album.visit()
        #expect(after.mapValues(\.id) == before.mapValues(\.id))
        #expect(
            after.mapValues { "\($0.date.formatted("%Y")) \($0.metadata?.camera ?? "")" } == [
                "x/a.jpg": "2001 Marked", "x/b.jpg": "2010 Pinhole", "y/a.jpg": "2011 Pinhole",
            ])
    }

    @Test(arguments: [("x/a.jpg", "y/z.jpg"), ("y/a.jpg", "x/z.jpg")])
    func aNewFileInAMovedOnesPlaceIsAnotherPicture(from: String, to: String) throws {
        let before = try album.visit()
        rename(album[from], album[to])
        album.add(from, Self.picture(2020), modified: 5)
        let after = try album.visit()
        #expect(after[to]?.id == before[from]?.id)
        #expect(!before.values.map(\.id).contains(after[from]!.id))
        #expect(after[from]?.date.formatted("%Y") == "2020")
    }

    @Test func aLookalikeThatGetsADeletedFilesInodeIsAnotherPicture() async throws {
        let before = try album.visit()
        // A time of birth is only as fine as the kernel's tick.
        try await Task.sleep(for: .milliseconds(20))
        unlink(album["x/b.jpg"])
        album.add("y/b.jpg", Self.picture(2020), modified: 5)
        let new = try #require(album.visit()["y/b.jpg"])
        #expect(!before.values.map(\.id).contains(new.id) && new.date.formatted("%Y") == "2020")
    }

    @Test func aMoveFromAnotherDriveIsKnownBySizeAgeAndName() throws {
        let before = try album.visit()
        try album.catalog.run("UPDATE files SET device = device + 1")
        album.add("z/b.jpg", Self.picture(2002), modified: 5)
        album.add("z/a.jpg", Self.picture(2001), modified: 5)
        try FileManager.default.removeItem(atPath: album["x"])
        try FileManager.default.removeItem(atPath: album["y"])
        let after = try album.visit()
        #expect(after["z/b.jpg"]?.id == before["x/b.jpg"]?.id)
        // There were two of this name.
        #expect(!before.values.map(\.id).contains(after["z/a.jpg"]!.id))
    }

    @Test func aCardThatNumbersItsInodesAnewKeepsItsIDs() throws {
        album.add("x/b.jpg", Self.picture(2002) + [0], modified: 5)
        let before = try album.visit()
        let (a, b) = (before["x/a.jpg"]!.id, before["x/b.jpg"]!.id)
        try album.catalog.execute(
            """
            CREATE TEMP TABLE old AS SELECT * FROM files;
            UPDATE files SET (inode, born) =
                (SELECT inode, born FROM old WHERE old.item = \(a + b) - files.item)
            WHERE item IN (\(a), \(b));
            DELETE FROM listings
            """)
        #expect(try album.visit().mapValues(\.id) == before.mapValues(\.id))
    }

    @Test(arguments: [0, 1])
    func aRenamedFileIsKnownHoweverOftenItsInodeWasUsed(born: Int) {
        let catalog = Catalog(folder: album.caches.catalogFolder)
        let folder = FolderRecord(path: BytePath(album["x"]))
        func enter(_ name: String, number: Int) -> Tile.ID? {
            let file = DiskFile(
                name: Array(name.utf8), size: 9, modified: number, changed: number, inode: 7,
                born: born * number, device: 1, target: nil)
            return catalog.enter([file], gone: [], in: folder, isFinal: true).records.first?.id
        }
        let ids = (1...40).compactMap { enter("\($0).jpg", number: $0) }
        #expect(Set(ids).count == 40 && enter("renamed.jpg", number: 40) == ids.last)
    }

    @Test func aFileSeenUnderItsOldAndNewNamesIsFiledOnce() throws {
        _ = try album.visit()
        let folder = BytePath(album["y"])
        link(album["y/a.jpg"], album["y/b.jpg"])
        let files = ["a.jpg", "b.jpg"].compactMap { name -> DiskFile? in
            if case .file(let file) = DiskFile.find(Array(name.utf8), in: folder) {
                file
            } else {
                nil
            }
        }
        unlink(album["y/a.jpg"])
        let filing = Catalog(folder: album.caches.catalogFolder)
            .enter(files, gone: [], in: FolderRecord(path: folder), isFinal: false)
        #expect(files.count == 2 && filing.records.map(\.file) == [files[1]])
    }

    @Test func hardLinksAreSeparatePicturesAndAFileThatComesBackHasItsID() throws {
        link(album["x/a.jpg"], album["x/c.jpg"])
        let before = try album.visit().mapValues(\.id)
        #expect(Set(before.values).count == 4)
        rename(album["x"], album.scratch["bin"])
        #expect(try album.visit().count == 1)
        rename(album.scratch["bin"], album["x"])
        #expect(try album.visit().mapValues(\.id) == before)
    }
}

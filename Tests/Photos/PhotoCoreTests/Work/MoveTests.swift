import CGLib
import Foundation
import PhotoTestSupport
import Platform
import TestSupport
import Testing

@testable import PhotoCore
@testable import PhotoMedia

struct MoveTests {
    static let noon = "2020:02:03 12:00:00"
    let album: Album

    init() throws { album = try Album() }

    /// A folder on another drive, which goes when `body` has ended.
    static func onOtherDrive(than album: Album, _ body: (BytePath) throws -> Void) throws {
        let folder = BytePath("/dev/shm/rowan-" + UUID().uuidString)
        try #require(
            folder.parent.status()?.device != album.root.status()?.device,
            "The scratch folder must not be in /dev/shm.")
        defer { try? FileManager.default.removeItem(atPath: folder.description) }
        try body(folder)
    }

    func addFamily() {
        album.add("a.jpg", taken: Self.noon)
        album.add("a.DNG", RawSample.small(taken: Self.noon))
        for name in [
            "a.jpg.xmp", "a.xmp", "a_01.DNG.xmp", "a.AAE", "a.jpg.supplemental-metadata.json",
        ] { album.add(name, text: name) }
    }

    @Test(arguments: [false, true])
    func companionsGoAlongAndComeBack(toOtherDrive: Bool) throws {
        addFamily()
        let (before, time) = (
            try album.files(), album.path("a.jpg").status().map(FileStamp.init)?.modified
        )
        try Self.onOtherDrive(than: album) { other throws in
            let folder = toOtherDrive ? other : BytePath(album.scratch["moved"])
            let (report, reversal) = album.run(.move(to: folder), on: ["a.jpg"])
            #expect(
                PhotoJob.move(to: album.root).summary(of: report)
                    == "Moved 1 picture to “pictures”, with 6 more files")
            #expect(try album.files() == [:])
            #expect(try album.files(in: folder.description) == before)
            #expect(folder.appending("a.jpg").status().map(FileStamp.init)?.modified == time)
            #expect(reversal?.perform() == [])
            #expect(try album.files() == before && folder.status() == nil)
        }
    }

    @Test(arguments: ["a.jpg", "A.JPG", "a.dng", "a.jpg.xmp", "a.png", "a.DNG.xmp"])
    func noFileIsReplacedAndNoSidecarChangesHands(name: String) throws {
        addFamily()
        album.add("to/" + name, text: "theirs")
        let (report, _) = album.run(.move(to: album.path("to")), on: ["a.jpg"])
        let moved = [
            "a 2.AAE", "a 2.DNG", "a 2.jpg", "a 2.jpg.json", "a 2.jpg.xmp", "a 2.xmp",
            "a 2_01.DNG.xmp",
        ]
        #expect(
            try album.fileNames == (moved + [name]).map { "to/" + $0 }.sorted()
                && report.numbered == 1)
        #expect(
            try album.files()["to/" + name] == Data("theirs".utf8)
                && album.visit()["to/a 2.jpg"]?.companions.count == 6)
    }

    @Test func aFileThatComesAtTheLastMomentIsNotReplacedEither() throws {
        addFamily()
        let item = try ItemFiles([album.path("a.jpg"), album.path("a.DNG")], FolderIndexes())
        album.add("to/a.xmp", text: "theirs")
        let before = try album.files()
        for copies in [false, true] {
            #expect(throws: FileFailure.self) {
                try item.relocations(
                    to: album.path("to"), stem: item.stem, keepingOriginals: copies
                ).perform(Work())
            }
            #expect(try album.files() == before)
        }
    }

    @Test func aSharedSidecarIsCopiedWhileAnotherPictureNeedsIt() throws {
        for name in ["b.jpg", "b-edited.jpg"] { album.add(name) }
        album.add("b.jpg.json", text: "{}")
        album.run(.move(to: album.path("to")), on: ["b-edited.jpg"])
        #expect(
            try album.fileNames == [
                "b.jpg", "b.jpg.json", "to/b-edited.jpg", "to/b-edited.jpg.json",
            ])
        #expect(try album.visit().values.map(\.companions.count) == [1, 1])
    }

    @Test func undoRemovesACopyOnlyWhileItsOriginalIsThere() throws {
        for name in ["a.jpg", "b.jpg"] { album.add(name) }
        let reversal = album.run(.copy(to: album.path("to")), on: ["a.jpg", "b.jpg"]).reversal
        unlink(album["b.jpg"])
        #expect(
            reversal?.perform() == [
                "“b.jpg” stays, since its original has changed or is out of reach."
            ])
        #expect(try album.fileNames == ["a.jpg", "to/b.jpg"])
    }

    @Test func aPatternNamesPicturesAndTheirCompanions() throws {
        addFamily()
        album.add("b.jpg", taken: "2021:05:06 07:08:09")
        album.run(
            .rename(try NamePattern("{date} {time} {name}-{number}")), on: ["a.jpg", "b.jpg"])
        let photos = try album.visit()
        #expect(
            photos.keys.sorted() == ["2020-02-03 12-00-00 a-1.jpg", "2021-05-06 07-08-09 b-2.jpg"])
        #expect(
            try photos.values.map(\.companions.count).sorted() == [0, 6]
                && album.fileNames.count == 8)
    }

    @Test(arguments: ["", "a/b", ".hidden", "{year}", String(repeating: "é", count: 200)])
    func aPatternThatCannotBeIsRefused(text: String) {
        #expect(throws: FileFailure.self) { try NamePattern(text) }
    }

    @Test func anyRenumberingEndsAsItsPreviewSaidAndIsUndone() throws {
        var random = SeededGenerator(seed: 7)
        for number in 1...8 {
            album.add("\(number).jpg", [UInt8(number)])
            album.add("\(number).jpg.xmp", [UInt8(number)])
        }
        let before = try album.files()
        for _ in 1...40 {
            let names = (1...8).shuffled(using: &random).prefix(.random(in: 1...8, using: &random))
                .map { "\($0).jpg" }
            let pattern = try NamePattern(["{number}", "3"].randomElement(using: &random)!)
            let rows = try RenamePlan(
                PhotoFolder.photos(at: names.map(album.path), Work()), pattern: pattern
            ).rows
            let (report, reversal) = album.run(.rename(pattern), on: names)
            let after = try album.files()
            #expect(report.failures == [] && after.count == 16, "\(names)")
            for row in rows {
                #expect(
                    after[row.new] == before[row.old] && after[row.new + ".xmp"] == before[row.old])
            }
            try #require(try reversal?.perform() ?? [] == [] && album.files() == before)
        }
    }

    @Test func aCardGoesIntoDatedFoldersWithoutWhatIsThere() throws {
        addFamily()
        album.add("b.jpg", taken: "2021:05:06 07:08:09")
        album.add("c.jpg", taken: "2021:05:06 07:08:10")
        album.add("other/c.jpg", taken: "2021:05:06 07:08:11")
        album.add("../library/old/renamed.jpg", try contents(of: album.path("b.jpg")))
        let (card, library) = (try album.files(), album.scratch["library"])
        let job = PhotoJob.copyByDate(to: BytePath(library))
        let names = ["a.jpg", "b.jpg", "c.jpg", "other/c.jpg"]
        #expect(
            job.summary(of: album.run(job, on: names).report)
                == "Copied 3 pictures to “library”, with 6 more files. 1 picture was there already. 1 got a number, as its name was taken."
        )
        #expect(
            try album.files(in: library).keys.filter { $0.hasSuffix("jpg") }.sorted()
                == [
                    "2020/2020-02-03/a.jpg", "2021/2021-05-06/c 2.jpg", "2021/2021-05-06/c.jpg",
                    "old/renamed.jpg",
                ])
        #expect(
            try job.summary(of: album.run(job, on: names).report)
                == "4 pictures were there already." && album.files() == card)
    }

    @Test func aWriteThatFailsLeavesEachPictureWholeWhereItWas() async {
        await #expect(processExitsWith: .success) {
            let album = try Album()
            album.add("small.jpg", [1])
            album.add("large.jpg", [2])
            album.add("large.jpg.xmp", Array(repeating: 2, count: 100_000))
            signal(SIGXFSZ, SIG_IGN)
            var limit = rlimit(rlim_cur: 50_000, rlim_max: 50_000)
            setrlimit(__rlimit_resource_t(RLIMIT_FSIZE.rawValue), &limit)
            try MoveTests.onOtherDrive(than: album) { other throws in
                let report = album.run(.move(to: other), on: ["large.jpg", "small.jpg"]).report
                #expect(
                    report.failure?.description == "“large.jpg.xmp” was not copied: File too large")
                #expect(
                    try album.fileNames == ["large.jpg", "large.jpg.xmp"])
                #expect(try Array(album.files(in: other.description).keys) == ["small.jpg"])
            }
        }
    }

    @Test func aFullDiskEndsTheWorkAndSaysWhatIsLeft() {
        let work = Work()
        let left = work.each([1, 2, 3, 4]) {
            guard $0 == 2 else { return }
            do throws(SystemError) {
                try withGError {
                    g_file_set_contents_full(
                        "/dev/full", "x", 1, G_FILE_SET_CONTENTS_NONE, 0o666, $0)
                }
            } catch {
                throw FileFailure(error.replacingContext(with: "Can’t write “2”"))
            }
        }
        #expect(left == [2, 3, 4])
        #expect(
            work.report.failure?.description
                == "Can’t write “2”: No space left on device\n2 pictures were left as they are.")
    }

    @Test func aKillLosesNothingAndTheNextWindowTellsOfIt() async throws {
        let names = (0..<40).map { "\($0).jpg" }
        for (number, name) in names.enumerated() {
            album.add(name, Array(repeating: UInt8(number), count: 500_000))
        }
        let before = try album.files()
        let other = "/dev/shm/rowan-" + UUID().uuidString
        defer { try? FileManager.default.removeItem(atPath: other) }
        await #expect(processExitsWith: .signal(SIGKILL)) {
            [
                root = album.root.description as String, cache = album.cacheFolder as String,
                other = other as String
            ] in
            let (caches, work) = (PhotoCaches(folder: cache), Work())
            let photos = PhotoFolder.photos(
                at: (0..<40).map { BytePath("\(root)/\($0).jpg") }, work)
            work.note = WorkNote("Moving", in: caches.workNotes)
            Thread.detachNewThread {
                while access(other + "/5.jpg", F_OK) != 0 { usleep(100) }
                kill(getpid(), SIGKILL)
            }
            PhotoJob.move(to: BytePath(other)).run(on: photos, caches: caches, work)
        }
        let sentences = WorkNote.takeLeftovers(in: album.caches.workNotes)
        #expect(
            sentences.count == 1 && sentences[0].hasPrefix("Moving was cut off, with ")
                && WorkNote.takeLeftovers(in: album.caches.workNotes) == [])
        #expect(
            try album.files().merging(album.files(in: other)) { $0 == $1 ? $0 : Data() } == before)
    }

    @Test func aCopyIsCancelledInTheMiddleOfAFile() throws {
        album.add("a.jpg", Array(repeating: 1, count: 3 << 20))
        let cancellation = Cancellation()
        var seen: [String] = []
        let work = Work(cancellation: cancellation) { _, _ in
            seen = (try? album.fileNames) ?? []
            cancellation.cancel()
        }
        let item = try ItemFiles([album.path("a.jpg")], work.folders)
        // Progress is first reported after a quarter of a second.
        usleep(300_000)
        #expect(throws: CancellationError.self) {
            try item.relocations(to: album.root, stem: [98], keepingOriginals: true).perform(work)
        }
        #expect(try album.fileNames == ["a.jpg"] && seen.count == 2)
    }

    @Test func anExportNeverPairsWithItsRAWFile() throws {
        album.add("a.dng", RawSample.small(taken: Self.noon))
        album.add("v.mp4", [1])
        let job = PhotoJob.export(to: album.root, ExportOptions())
        let report = album.run(job, on: ["a.dng", "v.mp4"]).report
        #expect(try album.fileNames == ["a 2.jpg", "a.dng", "v.mp4"] && report.failures == [])
        #expect(job.summary(of: report)?.contains("1 video was left out.") == true)
    }
}

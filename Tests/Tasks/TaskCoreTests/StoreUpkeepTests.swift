import Database
import Foundation
import Testing

@testable import TaskCore

struct StoreUpkeepTests {
    let home: StoreFolder
    let nfs = FileSystem(type: 0x6969)
    let bulk = numbered(String(repeating: "long ", count: 60), 4000)

    init() throws { home = try StoreFolder() }

    @Test func theFileShrinksOnceAnUndoneImportHasLeftTheHistory() throws {
        try home.add(["a", "b"])
        let small = try home.bytes().count
        let store = try TaskStore(path: home.path)
        try store.edit { try $0.remove([store.document().tasks[1].id]) }
        try store.add(bulk)
        try store.revert(.undo)
        store.shrinkIfDue()
        try store.revert(.redo)
        #expect(try store.titles == ["a"] + bulk)
        try store.revert(.undo)
        try store.add(["c"])
        #expect(try home.bytes().count > 1_500_000)

        store.shrinkIfDue()
        #expect(try home.bytes().count + home.bytes("-wal").count < small + 50_000)
        for _ in 1...2 { try store.revert(.undo) }
        #expect(try store.titles == ["a", "b"])
    }

    @Test func aWindowThatMissedTheDeletionsStartsOver() async throws {
        try home.add(["a"])
        try home.add(bulk)
        let worker = StoreWorker(path: home.path)
        _ = await worker.catchUp()
        // A reader that never lets go keeps the file itself from changing.
        let reader = try Database(path: home.path)
        try reader.execute("BEGIN; SELECT * FROM store")
        let command = try TaskStore(path: home.path)
        try command.revert(.undo)
        try command.add(["b"])
        command.shrinkIfDue()
        #expect(try command.database.integer("SELECT count(*) FROM tasks") == 2)
        guard case .whole(let tree) = await worker.catchUp() else {
            Issue.record("The deleted tasks would stay in the window.")
            return
        }
        #expect(tree.document.tasks.map(\.title) == ["a", "b"])
        try reader.execute("COMMIT")
    }

    @Test func aWindowShrinksItsStoreAndFindsDamageWhileIdle() async throws {
        try home.add(bulk)
        try TaskStore(path: home.path).revert(.undo)
        try home.add(numbered("a", 300))
        let worker = StoreWorker(path: home.path)
        _ = await worker.catchUp()
        if let report = await worker.maintain() { Issue.record("\(report)") }
        let sound = try home.bytes()
        #expect(sound.count < 300_000)

        try home.overwrite(with: sound.dropLast(8192) + Data(count: 8192))
        guard case .unavailable(StoreError.damaged) = await worker.maintain() else {
            Issue.record("The damage went unreported.")
            return
        }
        try home.overwrite(with: sound)
        guard case .whole(let tree) = await worker.catchUp() else {
            Issue.record("The mended file was not opened.")
            return
        }
        #expect(tree.count == 300)
    }

    @Test(arguments: ["closed", "crashed", "replaced"])
    func readingNeedsNoWrite(state: String) throws {
        try home.add(["a"])
        let copy = try home.bytes()
        try home.add(["b"])
        var subject = home
        if state != "closed" {
            let window = try TaskStore(path: home.path)
            try window.add(["c"])
            subject = try withExtendedLifetime(window) { try home.crashed() }
            unlink(subject.path + "-shm")
            if state == "replaced" { try subject.overwrite(with: copy) }
        }
        func files() throws -> [String: FileVersion?] {
            try subject.names().reduce(into: [:]) { $0[$1] = FileVersion(of: subject.folder[$1]) }
        }
        let before = try files()
        let titles = try TaskStore.treeWithoutWriting(at: subject.path).document.tasks.map(\.title)
        #expect(
            titles
                == ["closed": ["a", "b"], "crashed": ["a", "b", "c"], "replaced": ["a"]][state])
        #expect(try files() == before)
    }

    @Test func aStoreMovedToANetworkKeepsItsEditsAndDropsTheLog() throws {
        let window = try TaskStore(path: home.path)
        try window.add(["a"])
        let moved = try withExtendedLifetime(window) { try home.crashed() }
        do {
            let stores = try (1...2).map { _ in try TaskStore(path: moved.path, fileSystem: nfs) }
            for (store, title) in zip(stores + stores, ["b", "c", "d", "e"]) {
                try store.add([title])
            }
            #expect(try stores[0].titles == ["a", "b", "c", "d", "e"])
            #expect(try moved.names() == ["tasks.db"])
        }
        let back = try TaskStore(path: moved.path)
        #expect(try back.database.rows("PRAGMA journal_mode") { $0.text(0) } == ["wal"])
    }

    @Test func theKernelNamesTheFileSystem() {
        #expect(FileSystem(holding: "/proc").type == 0x9FA0)
        let kinds: [UInt32] = [0xEF53, 0x9123_683E, 0x6969, 0xFF53_4D42, 0x6573_5546]
        #expect(
            kinds.map { FileSystem(type: $0).isSafeForLog } == [true, true, false, false, false])
    }
}

import Database
import Foundation
import TestSupport
import Testing

@testable import TaskCore

struct StoreSafetyTests {
    let folder: ScratchFolder
    var path: String { folder["rowan/tasks.db"] }
    var backups: Backups { Backups(ofStoreAt: path) }
    var bytes: Data? { FileManager.default.contents(atPath: path) }

    init() throws { folder = try ScratchFolder() }

    private func add(_ title: String, backingUpOn day: Day) throws {
        let store = try TaskStore(path: path)
        try store.edit { try $0.add(TaskRecord(title: title)) }
        try backups.makeIfDue(of: store, today: day)
    }

    private func titles() throws -> [String] {
        try TaskStore(path: path).document().tasks.map(\.title)
    }

    @Test func keepsOneBackupADayAndTheLastFourteen() throws {
        for number in 0..<32 { try add("\(number)", backingUpOn: today.adding(days: number / 2)) }
        #expect(backups.all.map(\.day) == (2...15).reversed().map { today.adding(days: $0) })
        #expect(
            try FileManager.default.contentsOfDirectory(atPath: folder["rowan/backups"]).count == 14
        )
    }

    @Test func restoringABackupCanBeUndone() throws {
        try add("kept", backingUpOn: today)
        try add("later", backingUpOn: today)
        try backups.restore(backups.all[0], into: TaskStore(path: path))
        #expect(try titles() == ["kept"])
        try TaskStore(path: path).revert(.undo)
        #expect(try titles() == ["kept", "later"])
    }

    @Test(arguments: ["emptied", "cut", "overwritten", "one page"])
    func aDamagedStoreIsLeftAsItIsAndTheNewestGoodBackupOffered(how: String) throws {
        try add("old", backingUpOn: today)
        try add("new", backingUpOn: today.adding(days: 1))
        var damaged = try #require(bytes)
        switch how {
        case "emptied": damaged = Data()
        case "cut": damaged = damaged.prefix(6000)
        case "overwritten": damaged = Data(repeating: 7, count: 5000)
        default:
            damaged.replaceSubrange(
                (damaged.count - 4096)..., with: Data(repeating: 7, count: 4096))
        }
        for file in [path, backups.all[0].path] {
            try damaged.write(to: URL(fileURLWithPath: file))
        }

        #expect(throws: StoreError.damaged(path: path)) { try TaskStore(path: path) }
        #expect(bytes == damaged)
        #expect(backups.newestGood?.day == today)
        let kept = try backups.replaceDamagedStore(with: backups.newestGood)
        #expect(FileManager.default.contents(atPath: kept) == damaged)
        #expect(try titles() == ["old"])
    }

    @Test(arguments: ["DROP TABLE steps", "DROP TABLE tasks", "DELETE FROM store"])
    func aStoreThatLacksAPartIsDamaged(sql: String) throws {
        try add("a", backingUpOn: today)
        for file in [path, backups.all[0].path] { try Database(path: file).execute(sql) }
        let before = bytes
        #expect(throws: StoreError.damaged(path: path)) {
            try TaskStore(path: path, verifying: false)
        }
        #expect(bytes == before && backups.newestGood == nil)
    }

    @Test func aStoreFromANewerVersionIsLeftAsItIs() throws {
        var open: TaskStore? = try TaskStore(path: path)
        try Database(path: path).execute("PRAGMA user_version = 99")
        #expect(throws: StoreError.newerVersion(path: path)) {
            try open?.edit { try $0.add(TaskRecord(title: "a")) }
        }
        open = nil
        let before = bytes
        #expect(throws: StoreError.newerVersion(path: path)) { try TaskStore(path: path) }
        #expect(bytes == before)
    }

    @Test func aFullDiskRefusesTheEditAndKeepsTheRest() throws {
        let store = try TaskStore(path: path)
        let task = try store.edit { try $0.add(TaskRecord(title: "a")) }
        let grow = {
            try store.edit {
                try $0.update([task.id]) { $0.notes = String(repeating: "n", count: 99_999) }
            }
        }
        try store.database.execute("PRAGMA max_page_count = 1")
        #expect(throws: StoreError.diskFull, performing: grow)
        #expect(try store.document().tasks == [task])
        try store.database.execute("PRAGMA max_page_count = 9999")
        try grow()
    }

    @Test func aGarbledDateOrRepeatMovesToTheNotes() throws {
        let store = try TaskStore(path: path)
        let id = try store.edit { try $0.add(TaskRecord(title: "a")) }.id
        try store.database.execute("UPDATE tasks SET due = '5/3/27', repeat = 'often', notes = 'n'")
        for title in ["b", "c"] {
            let task = try #require(try store.document().tasks.first)
            #expect(task.notes == "n\n\nDue: 5/3/27\n\nRepeat: often" && task.due == nil)
            try store.edit { try $0.update([id]) { $0.title = title } }
        }
    }

    @Test func aStoreThatWasOnceReadOnlyCanBeWrittenAgain() throws {
        let first = try TaskStore(path: path)
        try first.edit { try $0.add(TaskRecord(title: "a")) }
        #expect(chmod(path + "-shm", 0o400) == 0)
        try add("b", backingUpOn: today)
        let attributes = try FileManager.default.attributesOfItem(atPath: path + "-shm")
        #expect(attributes[.posixPermissions] as? Int == 0o600)
        #expect(try first.document().tasks.count == 2)
    }

    @Test(arguments: [false, true])
    func filesArePrivate(wasCopiedHere: Bool) throws {
        try add("a", backingUpOn: today)
        if wasCopiedHere { chmod(path, 0o644) }
        let store = try TaskStore(path: path)
        try withExtendedLifetime(store) {
            for file in [path, path + "-wal", folder["rowan"], backups.all[0].path] {
                let mode =
                    try FileManager.default.attributesOfItem(atPath: file)[.posixPermissions]
                    as? Int
                #expect(mode.map { $0 & 0o077 } == 0)
            }
        }
    }
}

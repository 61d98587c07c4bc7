import Database
import Foundation
import TestSupport
import Testing

@testable import TaskCore

/// A write-ahead log is applied to its own file, and to no other.
struct ReplacedStoreTests {
    let home: StoreFolder

    init() throws { home = try StoreFolder() }

    @Test(
        arguments: ["backup", "old copy", "last copy", "other store", "later store"], [false, true])
    func aFilePutInPlaceAfterACrashOpensAsItself(kind: String, isMoved: Bool) throws {
        let other = try StoreFolder()
        try home.add(numbered("a", 200), backingUpOn: today)
        var replacement = try home.bytes()
        var expected = numbered("a", 200)
        try home.add(["b"])
        if kind == "backup" {
            replacement = try Data(contentsOf: URL(fileURLWithPath: home.backups.all[0].path))
        } else if kind == "last copy" {
            replacement = try home.bytes()
            expected.append("b")
        } else if kind != "old copy" {
            // The other store has a revision that the log would fit, or one past its end.
            expected = numbered("other", kind == "other store" ? 3 : 9)
            for title in expected { try other.add([title]) }
            replacement = try other.bytes()
        }
        let window = try TaskStore(path: home.path)
        window.outdateEarlierCopies()
        try window.add(["late"])
        let crashed = try withExtendedLifetime(window) { try home.crashed() }
        let log = try crashed.bytes("-wal")

        if isMoved { unlink(crashed.path) }
        try crashed.overwrite(with: replacement)
        #expect(try TaskStore(path: crashed.path).titles == expected)
        let kept = try #require(crashed.names().first { $0.contains("stray") })
        #expect(FileManager.default.contents(atPath: crashed.folder[kept]) == log)
        #expect(
            try Database(path: crashed.path).rows("PRAGMA integrity_check") { $0.text(0) } == ["ok"]
        )
    }

    /// The log has every page that differs, so SQLite's own checks find nothing.
    @Test func aSmallStoreOfTheSameRevisionIsToldApart() throws {
        let other = try StoreFolder()
        try other.add(["other"])
        try home.add(["a"])
        let window = try TaskStore(path: home.path)
        try window.add(["late"])
        let crashed = try withExtendedLifetime(window) { try home.crashed() }
        try crashed.overwrite(with: other.bytes())
        #expect(try crashed.titles() == ["other"])
    }

    @Test(arguments: [false, true]) func theLogOutlastsItsFile(isEmptied: Bool) throws {
        let window = try TaskStore(path: home.path)
        try window.add(["a"])
        let crashed = try withExtendedLifetime(window) { try home.crashed() }
        let log = try crashed.bytes("-wal")
        if isEmptied {
            try crashed.overwrite(with: Data())
            #expect(throws: StoreError.damaged(path: crashed.path)) { try crashed.titles() }
            #expect(try crashed.bytes("-wal") == log)
        } else {
            unlink(crashed.path)
            let store = try TaskStore(path: crashed.path)
            #expect(try store.titles == [])
            #expect(FileManager.default.contents(atPath: try #require(store.strayLog)) == log)
        }
    }

    /// A power cut during a checkpoint leaves any of its pages written.
    @Test(arguments: 0..<12) func aGenuineLogIsAlwaysApplied(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        try home.add(numbered("a", random.int(1..<150)))
        let window = try TaskStore(path: home.path)
        if random.chance(0.5) { window.outdateEarlierCopies() }
        for _ in 0..<random.int(1..<6) {
            try window.add(numbered("b", random.int(1..<60)))
            if random.chance(0.3) { try window.revert(.undo) }
            if random.chance(0.2) { window.connection?.checkpoint() }
        }
        if seed % 4 == 3 { try window.database.execute("VACUUM") }
        let expected = try window.titles
        let before = try home.bytes()
        let images = try (0..<6).map { _ in try home.crashed() }
        window.connection?.checkpoint()
        let after = try home.bytes()
        for (crashed, share) in zip(images, [0, 0.1, 0.5, 0.5, 0.9, 1]) {
            var torn = before + Data(count: max(0, after.count - before.count))
            for start in stride(from: 0, to: after.count, by: 4096) where random.chance(share) {
                torn[start..<start + 4096] = after[start..<start + 4096]
            }
            try crashed.overwrite(with: torn)
            let store = try TaskStore(path: crashed.path)
            #expect(try store.titles == expected && store.strayLog == nil)
        }
    }

    @Test(arguments: [false, true]) func aCopyOverAnOpenStoreOpensAsItself(closesFirst: Bool) throws
    {
        try home.add(numbered("a", 200))
        let copy = try home.bytes()
        try home.add(numbered("b", 200))
        var window: TaskStore? = try TaskStore(path: home.path)
        try window?.add(["late"])
        try home.overwrite(with: copy)
        if !closesFirst { try window?.add(["new"]) }
        window = nil
        #expect(try home.titles() == numbered("a", 200) + (closesFirst ? [] : ["new"]))
    }

    @Test(arguments: ["overwritten", "emptied", "cut", "zeroed"])
    func aStoreDamagedWhileOpenRefusesTheNextEdit(how: String) throws {
        try home.add(numbered("a", 300))
        var window: TaskStore? = try TaskStore(path: home.path)
        try window?.add(["b"])
        var damaged = try home.bytes()
        switch how {
        case "overwritten": damaged = Data(repeating: 7, count: damaged.count)
        case "emptied": damaged = Data()
        case "cut": damaged = damaged.prefix(damaged.count / 2)
        default: damaged.resetBytes(in: 12 * 4096..<18 * 4096)
        }
        try home.overwrite(with: damaged)
        for _ in 1...2 {
            #expect(throws: StoreError.damaged(path: home.path)) { try window?.add(["c"]) }
        }
        window = nil
        #expect(try home.bytes() == damaged)
    }

    @Test func damageInTheMiddleOfAnEditFailsIt() throws {
        try home.add(numbered("a", 300))
        let window = try TaskStore(path: home.path)
        #expect(throws: StoreError.damaged(path: home.path)) {
            try window.edit {
                try $0.add(TaskRecord(title: "b"))
                try home.overwrite(with: Data(count: home.bytes().count))
            }
        }
    }

    @Test func aLogDamagedWhileOpenIsReported() throws {
        try home.add(["a"])
        let window = try TaskStore(path: home.path)
        try window.add(["b"])
        try home.overwrite("-wal", with: Data(count: home.bytes("-wal").count))
        #expect(throws: StoreError.editsLost(path: home.path)) { try window.add(["c"]) }
        try window.add(["d"])
        #expect(try home.crashed().titles() == ["a", "d"])
    }

    @Test func aLogDeletedWhileOpenLosesNothing() throws {
        let window = try TaskStore(path: home.path)
        try window.add(["a"])
        unlink(home.path + "-wal")
        try window.add(["b"])
        #expect(try withExtendedLifetime(window) { try home.crashed().titles() } == ["a", "b"])
    }

    @Test func ordinaryEditsNeverOpenTheFileAgain() throws {
        let window = try TaskStore(path: home.path)
        try window.database.execute("PRAGMA synchronous = OFF")
        let epoch = try window.changes(since: 0).epoch
        for title in numbered("a", 300) { try window.add([title]) }
        try home.add(["outside"])
        try window.add(["b"])
        #expect(try window.changes(since: 0).epoch == epoch)
        #expect(try home.bytes("-wal").count < 1100 * 4096)
    }
}

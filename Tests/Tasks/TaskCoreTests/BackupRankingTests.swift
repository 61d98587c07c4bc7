import Foundation
import Testing

@testable import TaskCore

struct BackupRankingTests {
    let home: StoreFolder

    init() throws { home = try StoreFolder() }

    private func on(_ number: Int) -> Day { today.adding(days: number) }
    private func best(on number: Int) -> Day? { home.backups.newestGood(today: on(number))?.day }

    @Test func aStoreStartedAfterALossPushesNothingOut() throws {
        for number in 0..<14 { try home.add(numbered("real", 5), backingUpOn: on(number)) }
        unlink(home.path)
        for number in 14..<34 {
            try home.add(["stray"], backingUpOn: on(number))
            #expect(best(on: number) == on(13))
        }
        #expect(home.backups.all.map(\.day).reversed() == (Array(0..<14) + (20..<34)).map(on))

        let real = try #require(home.backups.newestGood(today: on(34)))
        try home.backups.restore(real, into: TaskStore(path: home.path))
        try home.add(["next"], backingUpOn: on(34))
        #expect(best(on: 34) == on(34))
        #expect(home.backups.all.map(\.day).reversed() == (Array(1..<14) + [34]).map(on))
    }

    @Test func aNewListThatHasGrownIsTheRealOne() throws {
        try home.add(numbered("old", 5), backingUpOn: on(0))
        unlink(home.path)
        try home.add(numbered("new", 5), backingUpOn: on(1))
        #expect(best(on: 1) == on(1))
    }

    @Test(arguments: [2, 4000, -4000]) func aWrongClockDoesNotDecide(offset: Int) throws {
        try home.add(["a"], backingUpOn: on(0))
        try home.add(["b"], backingUpOn: on(offset))
        #expect(best(on: 1) == on(offset))
        try home.add(["c"], backingUpOn: on(1))
        #expect(best(on: 1) == on(1) && best(on: 3) == on(1))
        for number in 3..<17 { try home.add(["d"], backingUpOn: on(number)) }
        #expect(home.backups.all.map(\.day).reversed() == (3..<17).map(on))
    }

    @Test func goingBackToAnOldCopyMakesItsBackupsTheNewest() throws {
        try home.add(["a"], backingUpOn: on(0))
        let copy = try home.bytes()
        for number in 1...4 { try home.add(["b"], backingUpOn: on(number)) }
        try home.overwrite(with: copy)
        try home.add(["c", "d"], backingUpOn: on(5))
        #expect(best(on: 5) == on(5))
    }

    @Test func anEmptyStoreMakesNoBackupAndAnEmptyBackupComesLast() throws {
        try home.add(["a"], backingUpOn: on(0))
        try TaskStore(path: home.path).revert(.undo)
        #expect(try !home.backups.makeIfDue(of: TaskStore(path: home.path), today: on(1)))
        try FileManager.default.copyItem(
            atPath: home.path, toPath: home.folder["backups/tasks-\(on(2)).db"])
        #expect(home.backups.all.map(\.day) == [on(2), on(0)] && best(on: 2) == on(0))
    }
}

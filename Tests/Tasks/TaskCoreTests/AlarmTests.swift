import Foundation
import TestSupport
import Testing

@testable import TaskCore

func minutes(_ count: Int) -> Timestamp { Timestamp.now.adding(milliseconds: count * 60_000) }

extension Scratch {
    /// A task that is due so many minutes from now, on the user's clock.
    func add(_ title: String, dueIn count: Int, reminders: [Reminder] = []) throws {
        var task = TaskRecord(title: title)
        (task.dueAt, task.reminders) = (Due(minutes(count)), reminders)
        try store.edit { try $0.add(task) }
    }

    /// The titles of the alarms that are shown so many minutes from now.
    func claim(in count: Int) throws -> [String] {
        try store.write { try AlarmTable($0).claimDue(at: minutes(count)) }.map(\.task.title)
    }
}

struct AlarmTests {
    @Test func aTimeRemindsByItselfAndEachAlarmComesOnce() throws {
        let scratch = try Scratch("Untimed today")
        try scratch.add(
            "Call", dueIn: 60,
            reminders: [.before(minutes: 30), .before(minutes: 0), .at(minutes(3000))])
        #expect(
            try [20, 31, 32, 61, 62, 2999, 3001, 9999].map(scratch.claim).map(\.count) == [
                0, 1, 0, 1, 0, 0, 1, 0,
            ])
    }

    @Test func oneThatIsPastWhenItIsSetNeverComes() throws {
        let scratch = try Scratch()
        try scratch.add("Late", dueIn: -5)
        try scratch.add("Soon", dueIn: 10, reminders: [.before(minutes: 30), .at(minutes(-1))])
        try scratch.add("Moved", dueIn: 10)
        try scratch.change("Moved", as: .sync) { $0.dueAt = Due(minutes(-10)) }
        #expect(try scratch.claim(in: 0) == [] && scratch.claim(in: 11) == ["Soon"])
    }

    /// As if it had been set long ago, and had fallen due while nothing ran.
    func missed(_ title: String) throws -> Scratch {
        let scratch = try Scratch()
        try scratch.add(title, dueIn: -100_000)
        try scratch.store.database.execute("DELETE FROM reminders_shown")
        return scratch
    }

    @Test func aMissedOneOutlastsOtherEditsAndTheirUndoing() throws {
        let scratch = try missed("Call")
        try scratch.change("Call") { $0.notes = "Ask about the roof" }
        try scratch.store.revert(.undo)
        #expect(try scratch.claim(in: 0) == ["Call"])
    }

    @Test(arguments: [true, false])
    func bringingATaskBackDoesNotBringItsPastAlarm(byUndo: Bool) throws {
        let scratch = try missed("Call")
        let id = try scratch.id("Call")
        try scratch.store.edit { try $0.complete([id]) }
        #expect(try scratch.claim(in: 0) == [])
        if byUndo {
            try scratch.store.revert(.undo)
        } else {
            try scratch.store.edit { try $0.reopen([id]) }
        }
        #expect(try scratch.claim(in: 0) == [])
    }

    @Test func aTaskInTheTrashOrInAnArchivedListIsQuiet() throws {
        let scratch = try Scratch()
        for title in ["Gone", "Shelved", "Kept"] { try scratch.add(title, dueIn: 5) }
        let (list, shelved) = (try scratch.addList("Old"), try scratch.id("Shelved"))
        try scratch.remove("Gone")
        try scratch.store.edit {
            try $0.move([shelved], to: .end(of: list))
            try $0.lists.setArchived(list, true)
        }
        #expect(try scratch.claim(in: 6) == ["Kept"])
        try scratch.store.edit { try $0.lists.setArchived(list, false) }
        #expect(try scratch.claim(in: 7) == [])
    }

    @Test func aTimeWithNoZoneGoesWithTheUserAndIsNotShownAgainThere() throws {
        let scratch = try Scratch()
        try inZone("Asia/Tokyo") {
            try scratch.add("Early", dueIn: 10)
            try scratch.add("Later", dueIn: 100)
            #expect(try scratch.claim(in: 11) == ["Early"])
        }
        // Nine hours behind.
        let shown = try inZone("UTC") { try [101, 539 + 99, 540 + 101].map(scratch.claim) }
        #expect(shown == [[], [], ["Later"]])
    }

    @Test func showingIsNoUndoStepAndNoChangeToReaders() throws {
        let scratch = try Scratch()
        try scratch.add("Call", dueIn: 5)
        let revision = try scratch.store.database.revision
        #expect(try scratch.claim(in: 6) == ["Call"] && scratch.store.database.revision == revision)
        #expect(try scratch.store.revert(.undo)?.summary == "Added “Call”")
    }

    /// Two programs claim at random times while tasks are moved and completed.
    @Test(arguments: 1...3) func eachAlarmIsShownOnceAndNoneEarly(seed: Int) throws {
        let scratch = try Scratch()
        let other = try TaskStore(path: scratch.store.path)
        var generator = SeededGenerator(seed: seed)
        var waiting: [String: Int] = [:]
        // Claims fall between the minutes at which tasks are due, however long the test takes.
        for clock in stride(from: 5, to: 600, by: 10) {
            let due = clock + 5 + 10 * generator.int(0..<8)
            let some = waiting.isEmpty ? nil : generator.pick(waiting.keys.sorted())
            if let some, generator.chance(0.3) {
                try scratch.change(some) { $0.dueAt = Due(minutes(due)) }
                waiting[some] = due
            } else if let some, generator.chance(0.2) {
                try scratch.store.edit { try $0.complete([scratch.id(some)]) }
                waiting[some] = nil
            } else {
                try scratch.add("\(clock)", dueIn: due)
                waiting["\(clock)"] = due
            }
            guard generator.chance(0.6) else { continue }
            let shown = try generator.pick([scratch.store, other]).write {
                try AlarmTable($0).claimDue(at: minutes(clock))
            }
            #expect(Set(shown.map(\.task.title)) == Set(waiting.filter { $0.value < clock }.keys))
            waiting = waiting.filter { $0.value > clock }
        }
    }
}

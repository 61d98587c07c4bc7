import Foundation
import Synchronization
import TestSupport
import Testing

@testable import TaskCore

@MainActor
struct SessionTests {
    private func session(on scratch: Scratch, clock: @escaping @Sendable () -> Day = { today })
        -> TaskSession
    {
        let session = TaskSession(
            StoreLine(path: scratch.store.path, clock: clock), options: ViewOptions(today: today))
        session.awaitTasks(milliseconds: 10_000)
        return session
    }

    private func eventually(_ condition: () -> Bool) async throws {
        for _ in 0..<1000 where !condition() { try await Task.sleep(for: .milliseconds(10)) }
        #expect(condition())
    }

    @Test(arguments: [false, true]) func followsEveryOutsideChange(throughLink: Bool) async throws {
        let (scratch, elsewhere) = (try Scratch("a"), try Scratch())
        let link = elsewhere.folder["link.db"]
        symlink(scratch.store.path, link)
        let session = TaskSession(
            StoreLine(path: throughLink ? link : scratch.store.path), options: ViewOptions())
        defer { session.close() }
        for count in 2...40 {
            try scratch.add("b")
            try await eventually { session.model.tree.count == count }
        }
    }

    @Test func followsMidnightWithNoChangeToTheStore() async throws {
        let scratch = try Scratch("a")
        let now = Mutex(today)
        let ticks = Mutex(0)
        let line = StoreLine(path: scratch.store.path, tickSeconds: 1) {
            ticks.withLock { $0 += 1 }
            return now.withLock { $0 }
        }
        let session = TaskSession(line, options: ViewOptions(today: today))
        defer { session.close() }
        try await eventually { ticks.withLock { $0 } > 4 }
        now.withLock { $0 = today.adding(days: 1) }
        try await eventually { session.model.options.today > today }
    }

    /// Neither a new time zone nor a move higher up gives an event.
    @Test func aLookOnRequestFindsWhatGaveNoEvent() async throws {
        let folder = try ScratchFolder()
        let path = folder["share/rowan/tasks.db"]
        func add(_ title: String) throws {
            try TaskStore(path: path).edit { try $0.add(TaskRecord(title: title)) }
        }
        try add("old")
        let state = Mutex((day: today, lastLook: ContinuousClock.now))
        let line = StoreLine(path: path) {
            state.withLock {
                $0.lastLook = .now
                return $0.day
            }
        }
        let session = TaskSession(line, options: ViewOptions(today: today))
        defer { session.close() }
        while state.withLock({ $0.lastLook.duration(to: .now) }) < .seconds(8.5) {
            try await Task.sleep(for: .milliseconds(100))
        }
        #expect(rename(folder["share"], folder["moved"]) == 0)
        try add("new")
        state.withLock { $0.day = today.adding(days: -1) }
        session.lookNow()
        try await eventually { session.model.picture == "new" }
        try await eventually { session.model.options.today < today }
        try add("later")
        try await eventually { session.model.picture == "new later" }
    }

    @Test func leavesAnIdleStoreAlone() async throws {
        let scratch = try Scratch("a")
        let looks = Mutex(0)
        let session = session(on: scratch) {
            looks.withLock { $0 += 1 }
            return today
        }
        defer { session.close() }
        try await Task.sleep(for: .seconds(4))
        let settled = looks.withLock { $0 }
        try await Task.sleep(for: .seconds(3))
        // The last of the looks that follow the day's backup, or a quarter of an hour, may fall here.
        #expect(settled > 1 && looks.withLock { $0 } <= settled + 2)
    }

    @Test func editsWaitBehindAnotherWriterWithoutShowingEarly() async throws {
        let scratch = try Scratch()
        let session = session(on: scratch)
        defer { session.close() }
        var finished: [String] = []
        try scratch.store.edit { editor in
            try editor.add(TaskRecord(title: "outside"))
            for title in ["a", "b"] {
                session.edit {
                    try $0.add(TaskRecord(title: title))
                } then: { _ in
                    finished.append(title)
                }
            }
            #expect(session.model.picture == "" && finished.isEmpty)
        }
        try await eventually { finished == ["a", "b"] }
        #expect(session.model.picture == "outside a b")
    }

    @Test func recoversWhenAnotherProgramRestoresTheStore() async throws {
        let scratch = try Scratch("a")
        let session = session(on: scratch)
        defer { session.close() }
        try session.backups.makeIfDue(of: scratch.store)
        for suffix in ["-wal", "-shm"] { unlink(scratch.store.path + suffix) }
        try Data(repeating: 7, count: 5000).write(
            to: URL(fileURLWithPath: scratch.store.path), options: .atomic)
        try await eventually { if case .unavailable = session.state { true } else { false } }
        try session.backups.replaceDamagedStore(with: session.backups.newestGood)
        try await eventually { if case .ready = session.state { true } else { false } }
        #expect(session.model.picture == "a")
    }

    @Test func neverWritesIntoAFileThatWasDeleted() async throws {
        let scratch = try Scratch("a")
        let session = session(on: scratch)
        defer { session.close() }
        try FileManager.default.removeItem(atPath: scratch.folder.path)
        session.edit {
            try $0.add(TaskRecord(title: "b"))
        } then: { _ in
        }
        try await eventually { session.model.picture == "b" }
        #expect(try TaskStore(path: scratch.store.path).document().tasks.map(\.title) == ["b"])
    }
}

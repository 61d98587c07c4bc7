import Foundation
import Platform
import Synchronization
import TestSupport
import Testing

@testable import TaskCore

@MainActor
struct SessionTests {
    private func session(on scratch: Scratch) async throws -> TaskSession {
        let session = TaskSession(path: scratch.store.path, options: ViewOptions(today: today)) {
            today
        }
        try await eventually { if case .ready = session.state { true } else { false } }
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
            path: throughLink ? link : scratch.store.path, options: ViewOptions())
        defer { session.close() }
        for count in 2...40 {
            try scratch.add("b")
            try await eventually { session.model.tree.count == count }
        }
    }

    @Test func followsMidnightWithNoChangeToTheStore() async throws {
        let scratch = try Scratch("a")
        var (now, ticks) = (today, 0)
        let session = TaskSession(
            path: scratch.store.path, options: ViewOptions(today: today), tickSeconds: 1
        ) {
            ticks += 1
            return now
        }
        defer { session.close() }
        try await eventually { ticks > 1 }
        now = today.adding(days: 1)
        try await eventually { session.model.options.today > today }
    }

    @Test func theDayMovesOnWhileAnEditWaitsForAnotherWriter() async throws {
        let scratch = try Scratch("a")
        var now = today
        let session = TaskSession(path: scratch.store.path, options: ViewOptions(today: today)) {
            now
        }
        defer { session.close() }
        try scratch.store.edit { _ in
            session.edit({ try $0.add(TaskRecord(title: "b")) }, then: { _ in })
            now = today.adding(days: -1)
            session.lookNow()
            #expect(session.model.options.today == now)
        }
    }

    @Test func theWatcherComesToRestAndALookOnRequestWatchesANewFolder() async throws {
        let folder = try ScratchFolder()
        let path = folder["share/rowan/tasks.db"]
        try Folders.create(folder["share/rowan"])
        let looks = Mutex<[Bool]>([])
        let watcher = StoreWatcher(
            path: path, pauses: [1, 2, 3, 4, 5], executor: QueueExecutor(label: "test")
        ) { isQuiet in looks.withLock { $0.append(isQuiet) } }
        defer { watcher.stop() }
        func looksUntilRest() async throws -> [Bool] {
            try await eventually { !looks.withLock(\.isEmpty) }
            while await !watcher.isAtRest { try await Task.sleep(for: .milliseconds(5)) }
            try await Task.sleep(for: .milliseconds(50))
            return looks.withLock { exchange(&$0, with: []) }
        }
        #expect(try await looksUntilRest() == [true, true])

        // A move higher up gives no event.
        #expect(rename(folder["share"], folder["moved"]) == 0)
        try Folders.create(folder["share/rowan"])
        watcher.lookNow()
        #expect(try await looksUntilRest() == [true])
        #expect(mkdir(path, 0o700) == 0)
        #expect(try await looksUntilRest() == [false, false, false, true, true])
    }

    @Test func aCompletionComesLaterAndAfterTheModelShowsTheEdit() async throws {
        let scratch = try Scratch()
        let session = try await session(on: scratch)
        defer { session.close() }
        var events: [String] = []
        session.onBusy = { events.append($0 ? "busy" : "idle") }
        let isStored = DispatchSemaphore(value: 0)
        for title in ["a", "b"] {
            session.edit {
                try $0.add(TaskRecord(title: title))
            } then: { _ in
                events.append(session.model.picture)
            }
        }
        session.useStore({ _ in isStored.signal() }, then: { _ in })
        session.whenIdle { events.append("done") }
        func block() { isStored.wait() }
        block()
        #expect(events == ["busy"])
        try await eventually { events.last == "done" }
        #expect(events == ["busy", "a", "a b", "idle", "done"])
    }

    @Test(arguments: [false, true])
    func closingDoesNotWaitForAnotherWriter(isAbandoned: Bool) async throws {
        let scratch = try Scratch()
        let session = try await session(on: scratch)
        var isClosed = false
        try scratch.store.database.execute("BEGIN IMMEDIATE")
        session.edit({ try $0.add(TaskRecord(title: "a")) }, then: { _ in })
        try await Task.sleep(for: .milliseconds(50))
        if isAbandoned { session.abandon() }
        session.close { isClosed = true }
        if isAbandoned { try await eventually { isClosed } }
        try await Task.sleep(for: .milliseconds(50))
        #expect(isClosed == isAbandoned && session.isBusy)
        try scratch.store.database.execute("COMMIT")
        try await eventually { isClosed && !session.isBusy }
        #expect(try scratch.tasks.map(\.title) == (isAbandoned ? [] : ["a"]))
    }

    @Test func editsWaitBehindAnotherWriterWithoutShowingEarly() async throws {
        let scratch = try Scratch()
        let session = try await session(on: scratch)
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
        let session = try await session(on: scratch)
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

    @Test func aStoreThatIsMovedAwayTakesItsLatestEditsAlong() async throws {
        let folder = try ScratchFolder()
        let session = TaskSession(path: folder["tasks.db"], options: ViewOptions())
        defer { session.close() }
        session.edit({ try $0.add(TaskRecord(title: "a")) }, then: { _ in })
        try await eventually { session.model.picture == "a" }
        #expect(rename(folder["tasks.db"], folder["moved.db"]) == 0)
        try await eventually { session.model.picture == "" }
        #expect(try TaskStore(path: folder["moved.db"]).document().tasks.map(\.title) == ["a"])
    }

    @Test func neverWritesIntoAFileThatWasDeleted() async throws {
        let scratch = try Scratch("a")
        let session = try await session(on: scratch)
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

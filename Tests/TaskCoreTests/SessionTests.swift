import Foundation
import Synchronization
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

    @Test func followsOutsideChangesAndMidnight() async throws {
        let scratch = try Scratch("a")
        let now = Mutex(today)
        let session = session(on: scratch) { now.withLock { $0 } }
        defer { session.close() }
        #expect(session.board.picture == "a")
        try scratch.add("b")
        now.withLock { $0 = today.adding(days: 1) }
        try await eventually {
            session.board.picture == "a b" && session.board.options.today > today
        }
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
            #expect(session.board.picture == "" && finished.isEmpty)
        }
        try await eventually { finished == ["a", "b"] }
        #expect(session.board.picture == "outside a b")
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
        #expect(session.board.picture == "a")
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
        try await eventually { session.board.picture == "b" }
        #expect(try TaskStore(path: scratch.store.path).document().tasks.map(\.title) == ["b"])
    }
}

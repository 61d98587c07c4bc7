import Database
import Foundation
import GtkWidgets
import TestSupport
import Testing
import WindowTestSupport

@testable import TaskCore

/// The real program and dunst, on a desktop of their own.
@MainActor @Suite(.serialized) struct ReminderTests {
    let desktop: Desktop
    let dunst: RunningProgram

    init() async throws {
        desktop = try await Desktop()
        try "[global]\nmarkup = full\n".write(
            toFile: desktop.home["dunstrc"], atomically: false, encoding: .utf8)
        dunst = try desktop.home.start(
            "dunst", ["-config", "dunstrc", "-print"],
            environment: desktop.environment.filter { $0.key != "G_DEBUG" })
        try await expectNotices(0)
    }

    func run(_ program: String, _ words: String...) throws -> String {
        try desktop.home.run(program, words, environment: desktop.environment).output
            .trimmingCharacters(in: .newlines)
    }

    func expectNotices(_ count: Int, sourceLocation: SourceLocation = #_sourceLocation) async throws
    {
        try await wait(for: "\(count) notices, at line \(sourceLocation.line)") {
            (try? run("dunstctl", "count", "displayed")) == "\(count)"
        }
    }

    /// Each notice that has been shown, as dunst got it.
    func history() throws -> [String] {
        _ = try run("dunstctl", "close-all")
        let json =
            try JSONSerialization.jsonObject(with: Data(run("dunstctl", "history").utf8))
            as? [String: Any]
        let notices = try #require((json?["data"] as? [[[String: [String: Any]]]])?.first)
        return notices.map { "\($0["summary"]!["data"]!): \($0["body"]!["data"]!)" }
    }

    /// Adds a task with a reminder so many seconds from now, as if that had been set long before.
    @discardableResult
    func add(_ title: String, in seconds: Int) throws -> String {
        let id = try #require(
            UUID(uuidString: run(Checkout.program("rowan"), "tasks", "add", title)))
        let store = try TaskStore(path: desktop.home[".local/share/rowan/tasks.db"])
        try store.edit {
            try $0.update([id]) {
                $0.reminders = [.at(Timestamp.now.adding(milliseconds: seconds * 1000))]
            }
        }
        try store.write { try $0.run("DELETE FROM reminders_shown WHERE task = ?", [id]) }
        return id.text
    }

    func startService() throws -> RunningProgram {
        try desktop.launch("tasks", "remind", environment: ["DISPLAY": ""])
    }

    func end(_ program: RunningProgram) {
        program.signal(SIGTERM)
        let outcome = program.finish()
        #expect(outcome.status == 0 && outcome.errors == "")
    }

    @Test func aNoticeComesAtItsTimeWithNoWindowAndGoesWhenItsTaskIsDone() async throws {
        let service = try startService()
        let (due, id) = (Date(timeIntervalSinceNow: 3), try add("Call the roofer", in: 3))
        try await expectNotices(1)
        #expect(Date() > due)
        _ = try run(Checkout.program("rowan"), "tasks", "done", id)
        try await expectNotices(0)
        end(service)
    }

    /// A shell leaves no signal blocked, as the tests' own threads do.
    @Test(arguments: ["TERM", "INT"])
    func aSignalEndsTheServiceInGoodOrder(signal: String) async throws {
        try add("Call", in: -5)
        let service = try desktop.home.start(
            "env", ["--default-signal", Checkout.program("rowan"), "tasks", "remind"],
            environment: desktop.environment)
        try await expectNotices(1)
        try await settle(milliseconds: 1000)
        _ = try run("sh", "-c", "kill -\(signal) \(service.id)")
        try await wait { !service.isRunning }
        #expect(service.finish().status == 0)
    }

    @Test func missedOnesComeOnceTogetherAndAsText() async throws {
        try add("Tea <b>& cake</b>", in: -7200)
        try add("Plums", in: -3600)
        let programs = [try startService(), try startService(), try desktop.launch("tasks")]
        try await desktop.activate("Tasks", of: programs[2])
        try await expectNotices(1)
        try await settle(milliseconds: 2500)
        for program in programs { end(program) }
        let again = try startService()
        try add("Later", in: -1)
        try await expectNotices(2)
        end(again)
        #expect(
            try history().sorted() == [
                "2 reminders: Tea &lt;b&gt;&amp; cake&lt;/b&gt;\nPlums", "Later: ",
            ])
    }

    @Test func theWindowRemindsByItselfAndAClickGoesToTheTask() async throws {
        _ = try run(Checkout.program("rowan"), "tasks", "lists", "add", "Garden")
        try add("Prune #Garden", in: -5)
        let window = try desktop.launch("tasks")
        try await desktop.activate("Tasks", of: window)
        try await expectNotices(1)
        _ = try run("dunstctl", "action", "0")
        try await desktop.activate("Garden", of: window)
        try await expectNotices(0)
        end(window)
    }

    @Test func aClickOnTheServicesNoticeShowsTheTaskInTheWindow() async throws {
        _ = try run(Checkout.program("rowan"), "tasks", "lists", "add", "Garden")
        let (window, service) = (
            try desktop.launch("photos"), try desktop.launch("tasks", "remind")
        )
        try await desktop.activate(".", of: window)
        try add("Prune #Garden", in: -5)
        try await expectNotices(1)
        _ = try run("dunstctl", "action", "0")
        try await desktop.activate("Garden", of: window)
        for program in [service, window] { end(program) }
    }

    @Test func theServiceOfALoginGivesWayToTheNextAndEndsWhenItIsTurnedOff() async throws {
        let entry = desktop.home[".config/autostart/dev.rowan.Rowan.Reminders.desktop"]
        try FileManager.default.createDirectory(
            atPath: desktop.home[".config/autostart"], withIntermediateDirectories: true)
        try "[Desktop Entry]\n".write(toFile: entry, atomically: false, encoding: .utf8)
        var services: [RunningProgram] = []
        for count in 1...2 {
            services.append(try desktop.launch("tasks", "remind", "--at-login"))
            try await wait { services.dropLast().allSatisfy { !$0.isRunning } }
            try add("Task \(count)", in: -5)
            try await expectNotices(count)
        }
        unlink(entry)
        try await wait { !services[1].isRunning }
        #expect(services.map { $0.finish().status } == [0, 0])
    }
}

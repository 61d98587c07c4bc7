import Foundation
import Platform
import TestSupport
import Testing

@testable import TaskCore

@MainActor
final class FakeBoard: NoticeBoard {
    struct Absent: Error {}

    var shown: [UInt32: DesktopNotice] = [:]
    var (isThere, takesNotices) = (true, true)
    private var count: UInt32 = 0
    private var handler: (@MainActor (NoticeID, String?) -> Void)?

    var texts: [String] { shown.sorted { $0.key < $1.key }.map { "\($1.title): \($1.body)" } }
    var titles: [String] { shown.sorted { $0.key < $1.key }.map(\.value.title) }

    func press(_ title: String) {
        let (number, notice) = shown.first!
        handler?(
            NoticeID(server: "", number: number), notice.buttons.first { $0.title == title }?.key)
    }

    nonisolated func listen(_ handler: @escaping @MainActor (NoticeID, String?) -> Void) {
        MainActor.assumeIsolated { self.handler = handler }
    }

    func check() throws { if !isThere { throw Absent() } }

    func show(_ notice: DesktopNotice, replacing old: NoticeID?) throws -> NoticeID {
        guard takesNotices else { throw Absent() }
        count += 1
        shown[old?.number ?? count] = notice
        return NoticeID(server: "", number: old?.number ?? count)
    }

    func withdraw(_ id: NoticeID) { shown[id.number] = nil }
}

@MainActor @Suite(.serialized)
final class ReminderServiceTests {
    let scratch: Scratch
    let board = FakeBoard()
    var ahead = 0
    var problems: [String] = []
    lazy var service: ReminderService = {
        let service = ReminderService(
            worker: StoreWorker(path: scratch.store.path), board: board, patience: 0
        ) {
            [weak self] in minutes(self?.ahead ?? 0)
        }
        service.problemHandler = { [weak self] in self?.problems.append($0) }
        return service
    }()

    init() throws { scratch = try Scratch() }

    func look(in count: Int? = nil) async throws {
        ahead = count ?? ahead
        service.look()
        while service.isLooking { try await Task.sleep(for: .milliseconds(2)) }
    }

    func press(_ title: String, until isDone: () throws -> Bool) async throws {
        board.press(title)
        for _ in 0..<2000 where try !isDone() { try await Task.sleep(for: .milliseconds(10)) }
        try await look()
    }

    @Test func itWaitsForTheNextAlarmAndShowsItThen() async throws {
        let moment = minutes(30)
        try scratch.add("Call", dueIn: 9000, reminders: [.at(moment)])
        try await look()
        #expect(board.shown.isEmpty && service.nextLook == moment)
        try await look(in: 30)
        #expect(board.titles == ["Call"] && board.texts[0].hasPrefix("Call: Due: "))
        #expect(
            Set(board.shown.values.flatMap(\.buttons).map(\.title)) == ["Done", "Snooze", "Open"])
    }

    @Test func thoseOnTimeComeApartAndThoseMissedTogether() async throws {
        for (title, count) in [("B", 20), ("A", 10), ("C", 60), ("D", 60)] {
            try scratch.add(title, dueIn: 9000, reminders: [.at(minutes(count))])
        }
        try await look(in: 60)
        #expect(board.texts[0] == "2 reminders: A\nB" && board.titles.dropFirst() == ["C", "D"])
        try scratch.store.edit { try $0.complete([scratch.id("A"), scratch.id("C")]) }
        try await look()
        #expect(board.titles == ["B", "D"])
        try scratch.remove("B")
        try scratch.change("D") { $0.reminders = [] }
        try await look()
        #expect(board.shown.isEmpty)
    }

    @Test func aNoticeFollowsItsTasksTitle() async throws {
        try scratch.add("Call", dueIn: 5)
        try await look(in: 6)
        try scratch.change("Call") { $0.title = "Write" }
        try await look()
        #expect(board.titles == ["Write"] && board.shown.keys.sorted() == [1])
    }

    @Test func anAnswerThatCannotBeStoredIsSaid() async throws {
        try scratch.add("Call", dueIn: 5)
        try await look(in: 6)
        try scratch.store.database.execute(
            "CREATE TRIGGER refusal BEFORE UPDATE ON tasks BEGIN SELECT RAISE(FAIL, 'No'); END")
        try await press("Done") { board.titles == ["Your answer to a reminder was not stored"] }
        #expect(board.texts.count == 1 && board.texts[0].contains("stored: Call\n"))
    }

    @Test func aCrowdIsOneNotice() async throws {
        for number in 1...12 {
            try scratch.add("\(number)", dueIn: 9000, reminders: [.at(minutes(5))])
        }
        try await look(in: 5)
        #expect(board.texts == ["12 reminders: 1\n2\n3\n4\n5\n6\n7\n8\nand 4 more"])
    }

    @Test func aTasksLaterAlarmTakesTheEarliersPlace() async throws {
        try scratch.add("Call", dueIn: 60, reminders: [.before(minutes: 30)])
        try await look(in: 31)
        try await look(in: 61)
        #expect(board.shown.keys.sorted() == [2])
    }

    @Test func itsButtonsSnoozeCompleteAndOpen() async throws {
        try scratch.add("Call", dueIn: 5, reminders: [.at(minutes(100))])
        var opened: String?
        service.openHandler = { opened = $0 }
        try await look(in: 6)
        try await press("Snooze") {
            try scratch.store.database.integer("SELECT snoozed_until FROM reminders_shown") ?? 0 > 0
        }
        try await look(in: 15)
        #expect(board.shown.isEmpty)
        try await look(in: 17)
        try await press("Open") { opened != nil }
        #expect(try opened == scratch.id("Call").text && board.shown.isEmpty)
        try await look(in: 101)
        try await press("Done") { try scratch.task("Call").isDone }
        #expect(
            try scratch.store.revert(.undo)?.summary == "Completed “Call”" && board.shown.isEmpty)
    }

    @Test func noAlarmIsLostWhileThereIsNobodyToShowIt() async throws {
        try scratch.add("Call", dueIn: 5)
        board.isThere = false
        try await look(in: 6)
        (board.isThere, board.takesNotices) = (true, false)
        try await look(in: 7)
        #expect(problems.count == 1 && service.nextLook! < minutes(8))
        board.takesNotices = true
        try await look(in: 8)
        #expect(board.titles == ["Call"])
    }
}

import Foundation
import TestSupport
import Testing

@testable import TaskCore
@testable import TaskSync

@Suite struct RepeatSyncTests {
    let server: TestServer
    let monday = Day(iso: "2037-03-02")!

    init() throws {
        server = try TestServer(with: [])
        try server.put(
            "series", "SUMMARY:Bins", "DTSTART;VALUE=DATE:20370302", "DUE;VALUE=DATE:20370302",
            "RRULE:FREQ=WEEKLY;WKST=SU", "PRIORITY:2", "X-OWN:kept", "BEGIN:VALARM", "ACTION:AUDIO",
            "TRIGGER;VALUE=DATE-TIME:20370301T180000Z", "END:VALARM")
    }

    func occurrences(on device: Device, of title: String = "Bins") throws -> [String] {
        try device.tasks.filter { $0.title == title }.map {
            "\($0.due?.description ?? "") \($0.isDone ? "done" : "open")"
        }.sorted()
    }

    @Test func theSeriesKeepsItsUIDAndMovesOn() throws {
        let desk = try inZone("UTC") {
            let desk = try Device(server)
            try desk.complete("Bins", on: monday)
            return desk
        }
        try desk.sync()
        let expected = [
            "DTSTART;VALUE=DATE:20370309", "DUE;VALUE=DATE:20370309", "RRULE:FREQ=WEEKLY;WKST=SU",
            "PRIORITY:2",
            "X-OWN:kept", "ACTION:AUDIO", "TRIGGER;VALUE=DATE-TIME:20370308T180000Z",
        ]
        #expect(Set(expected).subtracting(server.lines(of: "series")) == [])
        let done = server.lines(of: try #require(server.uids().first { $0 != "series" }))
        #expect(done.contains("STATUS:COMPLETED") && !done.contains { $0.hasPrefix("RRULE") })
        #expect(try occurrences(on: Device(server)) == ["2037-03-02 done", "2037-03-09 open"])
    }

    @Test(arguments: [1, 2])
    func completedOnTwoDevicesItHasOneSuccessor(timesOnLaptop: Int) throws {
        let desk = try Device(server)
        try desk.add("Rinse", under: "Bins")
        try desk.sync()
        let laptop = try Device(server)
        try desk.complete("Bins", on: monday)
        for _ in 0..<timesOnLaptop { try laptop.complete("Bins", on: monday) }
        for device in [desk, laptop, desk] { try device.sync() }
        let dates = ["2037-03-02", "2037-03-09", "2037-03-16"]
        #expect(
            try occurrences(on: desk) == dates[..<timesOnLaptop].map { $0 + " done" } + [
                dates[timesOnLaptop] + " open"
            ])
        #expect(try occurrences(on: desk, of: "Rinse").count == timesOnLaptop + 1)
        #expect(try desk["Rinse"].parent == desk["Bins"].id)
        #expect(try desk.outline() == laptop.outline())
        #expect(try laptop.status.conflicts == [])
    }

    @Test func onARealServerToo() throws {
        let real = try TestServer(.radicale, with: [])
        let desk = try Device(real)
        try desk.add("Bins every day")
        try desk.sync()
        let laptop = try Device(real)
        for device in [desk, laptop] { try device.complete("Bins") }
        for device in [desk, laptop, desk] { try device.sync() }
        #expect(
            try real.uids().count == 2
                && occurrences(on: laptop) == [
                    "\(Day.today) done", "\(Day.today.adding(days: 1)) open",
                ])
        #expect(try desk.outline() == laptop.outline() && laptop.status.conflicts == [])
    }

    @Test func anEditElsewhereGoesOnWithTheSeries() throws {
        let desk = try Device(server)
        try desk.complete("Bins", on: monday)
        try server.change("series", "SUMMARY:Bins", to: "SUMMARY:Green bin")
        try desk.sync()
        #expect(try occurrences(on: desk, of: "Green bin") == ["2037-03-09 open"])
    }

    @Test func aPhoneThatMovesItOnTooAddsNoSecond() throws {
        let desk = try Device(server)
        try desk.complete("Bins", on: monday)
        try server.change("series", "20370302", to: "20370309")
        try desk.sync()
        #expect(try occurrences(on: desk) == ["2037-03-02 done", "2037-03-09 open"])
        #expect(try desk.status.conflicts == [])
    }

    @Test func aPhoneThatOnlyTicksTheSameOccurrenceSkipsNone() throws {
        let desk = try Device(server)
        try desk.complete("Bins", on: monday)
        try server.change(
            "series", "PRIORITY:2", to: "STATUS:COMPLETED\r\nCOMPLETED:20370302T100000Z")
        try desk.sync()
        for device in [desk, try Device(server)] {
            #expect(try occurrences(on: device) == ["2037-03-02 done", "2037-03-09 open"])
        }
    }

    @Test func aProgramThatStartsANewSeriesHasTheOnlySuccessor() throws {
        let desk = try Device(server)
        try desk.complete("Bins", on: monday)
        try server.change("series", "RRULE:FREQ=WEEKLY;WKST=SU", to: "STATUS:COMPLETED")
        try server.put("theirs", "SUMMARY:Bins", "DUE;VALUE=DATE:20370309", "RRULE:FREQ=WEEKLY")
        try desk.sync()
        #expect(try occurrences(on: desk) == ["2037-03-02 done", "2037-03-09 open"])
        #expect(try desk.status.conflicts == [] && server.uids() == ["series", "theirs"])
    }

    @Test func undoLeavesWhatAnotherDeviceHasCompletedToo() throws {
        let (desk, laptop) = try (Device(server), Device(server))
        try desk.complete("Bins", on: monday)
        usleep(1_100_000)
        try laptop.complete("Bins", on: monday)
        for device in [desk, laptop] { try device.sync() }
        try laptop.store.revert(.undo)
        #expect(try laptop.sync().sent == 0)
        #expect(try occurrences(on: laptop) == ["2037-03-02 done", "2037-03-09 open"])
    }

    @Test func aNamesakeOnAnotherDayIsNoSuccessor() throws {
        try server.put("other", "SUMMARY:Bins", "DUE;VALUE=DATE:20370305", "RRULE:FREQ=WEEKLY")
        let desk = try Device(server)
        try server.change(
            "series", "PRIORITY:2", to: "STATUS:COMPLETED\r\nCOMPLETED:20370302T100000Z")
        try desk.sync()
        #expect(
            try occurrences(on: desk) == ["2037-03-02 done", "2037-03-05 open", "2037-03-09 open"])
    }

    @Test func oneInAReadOnlyListIsLeftCompleted() throws {
        try server.write("", to: "Work/.read-only")
        let desk = try Device(server)
        try server.change("series", "PRIORITY:2", to: "STATUS:COMPLETED")
        try desk.sync()
        #expect(try occurrences(on: desk) == ["2037-03-02 done"])
    }

    @Test func undoAndRedoMoveItBackAndOn() throws {
        let desk = try Device(server)
        try desk.complete("Bins", on: monday)
        try desk.sync()
        try desk.store.revert(.undo)
        try desk.sync()
        #expect(
            try server.uids() == ["series"]
                && occurrences(on: Device(server)) == ["2037-03-02 open"])
        try desk.store.revert(.redo)
        try desk.sync()
        #expect(server.lines(of: "series").contains("DUE;VALUE=DATE:20370309"))
        #expect(try occurrences(on: Device(server)) == ["2037-03-02 done", "2037-03-09 open"])
    }

    @Test(arguments: ["COMPLETED", "CANCELLED", "COMPLETED with a successor"])
    func oneThatArrivesCompletedGoesOnUnlessItsProgramSawToThat(how: String) throws {
        let (desk, laptop) = try (Device(server), Device(server))
        try server.change(
            "series", "PRIORITY:2", to: "STATUS:\(how.prefix(9))\r\nCOMPLETED:20370302T100000Z")
        if how.hasSuffix("successor") {
            try server.put("theirs", "SUMMARY:Bins", "DUE;VALUE=DATE:20370309", "RRULE:FREQ=WEEKLY")
        }
        for device in [desk, laptop, desk] { try device.sync() }
        #expect(
            try occurrences(on: laptop) == ["2037-03-02 done"]
                + (how == "CANCELLED" ? [] : ["2037-03-09 open"]))
        #expect(try desk.outline() == laptop.outline())
    }

    @Test func overridesAreReadAndKept() throws {
        let override = [
            "BEGIN:VTODO", "UID:series", "RECURRENCE-ID;VALUE=DATE:20370302", "SUMMARY:Bins",
            "STATUS:COMPLETED", "END:VTODO", "END:VCALENDAR",
        ]
        try server.change("series", "END:VCALENDAR", to: override.joined(separator: "\r\n"))
        let desk = try Device(server)
        #expect(try occurrences(on: desk) == ["2037-03-09 open"])
        try desk.edit("Bins") { $0.notes = "Both of them" }
        try desk.sync()
        #expect(server.lines(of: "series").contains("DTSTART;VALUE=DATE:20370302"))
        try desk.complete("Bins", on: monday)
        try desk.sync()
        #expect(server.lines(of: "series").suffix(override.count) == override[...])
        #expect(try occurrences(on: Device(server)) == ["2037-03-09 done", "2037-03-16 open"])
    }

    @Test(arguments: [
        "every day", "every 3 workdays", "every last friday", "every 2 weeks when done",
        "every month from 2037-01-31",
        "every 6 hours", "every mon, fri at 20:00", "every day until 2037-12-24", "every jan 14",
    ])
    func eachKindOfRepeatTravelsThroughItsLife(phrase: String) throws {
        let desk = try Device(server)
        try desk.add("Own " + phrase)
        #expect(try desk["Own"].repeatRule != nil)
        let steps: [() throws -> Void] = [
            {}, { try desk.complete("Own") },
            { try desk.edit("Own") { $0.reschedule(toDay: $0.due?.adding(days: 2)) } },
            { try desk.edit("Own") { $0.start = $0.due?.adding(days: -1) } },
            { try desk.edit("Own") { $0.reminders = [.before(minutes: 60)] } },
            { try desk.complete("Own") }, { try desk.edit("Own") { $0.setRepeat(as: nil) } },
        ]
        let laptop = try Device(server)
        for step in steps {
            try step()
            let before = try desk.outline()
            for device in [desk, laptop] { try device.sync() }
            let changes = try (
                desk.outline().changes(from: before), laptop.outline().changes(from: before)
            )
            #expect(changes.0 == [])
            #expect(changes.1 == [])
        }
    }
}

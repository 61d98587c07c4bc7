import Foundation
import TestSupport
import Testing

@testable import TaskCore
@testable import TaskSync

/// What another program wrote stays as it was.
@Suite struct ForeignTaskTests {
    let server: TestServer

    init() throws { server = try TestServer(with: []) }

    /// The lines that an edit takes away and adds, apart from those that each write renews.
    func difference(_ desk: Device, uid: String = "7", after edit: () throws -> Void) throws
        -> [String]
    {
        let before = server.lines(of: uid)
        try edit()
        try desk.sync()
        let changes = server.lines(of: uid).changes(from: before)
        #expect(try Device(server).outline() == desk.outline())
        return changes.filter { line in
            !["DTSTAMP", "LAST-MODIFIED", "SEQUENCE"].contains { line.dropFirst().hasPrefix($0) }
        }.sorted()
    }

    func putRichTask() throws {
        try server.put(
            "7", "SUMMARY;LANGUAGE=de:Rich", "PRIORITY:3", "STATUS:IN-PROCESS",
            "PERCENT-COMPLETE:40", "LOCATION:Shop",
            "DESCRIPTION:Old", "X-RAW;X-P=\"a:b\":a,b;c", "X-EMPTY:", "REFID:r", "CATEGORIES:one",
            "SEQUENCE:4",
            "RELATED-TO;RELTYPE=SIBLING:9", "DTSTART;TZID=Europe/Berlin:20270310T083001",
            "DUE;TZID=Europe/Berlin:20270312T170001", "BEGIN:VALARM", "ACTION:AUDIO",
            "TRIGGER;RELATED=END:-PT15M",
            "X-WR-ALARMUID:1", "END:VALARM", "BEGIN:VALARM", "ACTION:DISPLAY",
            "TRIGGER;VALUE=DATE-TIME:19760401T005545Z",
            "X-APPLE-PROXIMITY:ARRIVE", "END:VALARM")
    }

    @Test func anEditChangesItsOwnLinesAlone() throws {
        try putRichTask()
        let desk = try Device(server)
        #expect(try desk["Rich"].notes == "Old" && desk["Rich"].reminders == [.before(minutes: 15)])
        #expect(try server.takeRequests().allSatisfy { $0["method"] != "PUT" })
        #expect(
            try difference(desk) { try desk.edit("Rich") { $0.notes = "New, \\" } } == [
                "+DESCRIPTION:New\\, \\\\", "-DESCRIPTION:Old",
            ])
        #expect(server.lines(of: "7").contains("SEQUENCE:5"))
        #expect(
            try difference(desk) {
                try desk.edit("Rich") { $0.reschedule(toDay: Day(iso: "2027-04-02")) }
            }
                == [
                    "+DUE;TZID=Europe/Berlin:20270402T170001",
                    "-DUE;TZID=Europe/Berlin:20270312T170001",
                ])
        #expect(
            try difference(desk) { try desk.edit("Rich") { $0.tags = [] } } == ["-CATEGORIES:one"])
        #expect(
            try difference(desk) { try desk.edit("Rich") { $0.reminders = [] } }
                == [
                    "-ACTION:AUDIO", "-BEGIN:VALARM", "-END:VALARM", "-TRIGGER;RELATED=END:-PT15M",
                    "-X-WR-ALARMUID:1",
                ])
        #expect(
            try difference(desk) {
                try desk.move(
                    "Rich",
                    to: .end(
                        of: desk.store.edit {
                            try $0.sections.add(SectionRecord(name: "Later", list: desk.list().id))
                                .id
                        }))
            }
                == ["+X-ROWAN-SECTION:Later"])
    }

    @Test func itIsAllThereAfterADeletionIsUndoneAndAfterAMove() throws {
        try putRichTask()
        try server.addList("Other")
        let desk = try Device(server)
        let original = Set(
            server.lines(of: "7").filter { !$0.hasPrefix("DTSTAMP") && !$0.hasPrefix("SEQUENCE") })
        try desk.remove("Rich")
        try desk.sync()
        #expect(server.uids() == [])
        try desk.store.revert(.undo)
        try desk.sync()
        #expect(original.isSubset(of: server.lines(of: "7")))
        try desk.move("Rich", to: .end(of: desk.list("Other").id))
        try desk.sync()
        #expect(server.uids() == [] && original.isSubset(of: server.lines(of: "7", in: "Other")))
    }

    @Test(arguments: [
        ("DUE:20270312T160000Z", "2027-07-01 09:15 Europe/Berlin", "DUE:20270701T071500Z"),
        ("DUE:20270312T160000", "2027-07-01 16:00", "DUE:20270701T160000"),
        ("DUE;VALUE=DATE:20270312", "2027-07-01", "DUE;VALUE=DATE:20270701"),
        ("DUE:20270312T000000", "2027-07-01", "DUE:20270701T000000"),
    ])
    func aTimeKeepsItsForm(old: String, new: String, written: String) throws {
        try inZone("Europe/Berlin") {
            try server.put("7", "SUMMARY:Timed", old)
            let desk = try Device(server)
            #expect(
                try difference(desk) { try desk.edit("Timed") { $0.dueAt = due(new) } } == [
                    "+" + written, "-" + old,
                ])
        }
    }

    @Test func aStartAndADueStayOfOneType() throws {
        try server.put(
            "7", "SUMMARY:Both", "DTSTART;VALUE=DATE:20270301", "DUE;VALUE=DATE:20270312")
        let desk = try Device(server)
        _ = try difference(desk) { try desk.edit("Both") { $0.dueAt = due("2027-03-12 10:00") } }
        #expect(
            Set(server.lines(of: "7")).isSuperset(of: [
                "DTSTART:20270301T000000", "DUE:20270312T100000",
            ]))
        _ = try difference(desk) { try desk.edit("Both") { $0.dueAt = due("2027-02-01") } }
        #expect(!server.lines(of: "7").contains { $0.hasPrefix("DTSTART") })
    }

    @Test func aDroppedSectionMovesNothingAndAClearedDateArrives() throws {
        let desk = try Device(server)
        try desk.add("Mine 2027-03-12 #Later")
        try desk.sync()
        let uid = try desk["Mine"].id.text
        let section = try desk["Mine"].section
        try server.put(uid, "SUMMARY:Rebuilt")
        try desk.sync()
        #expect(try desk["Rebuilt"].section == section && desk["Rebuilt"].due == nil)
    }

    @Test func whatIsPastALimitIsCutHereAlone() throws {
        let title = String(repeating: "x", count: 11_000)
        try server.put("7", "SUMMARY:" + title)
        try server.put("8", "STATUS:CANCELLED")
        let desk = try Device(server)
        #expect(try desk.titles == [String(title.prefix(10_000)), "Untitled"])
        for name in try desk.titles { try desk.edit(name) { $0.priority = .low } }
        try desk.sync()
        #expect(server.titles() == [title] && server.lines(of: "8").contains("STATUS:CANCELLED"))
    }

    @Test func controlCharactersAreNotSent() throws {
        let desk = try Device(server)
        try desk.add("Bell")
        try desk.edit("Bell") { $0.notes = "a\u{7}b\r\nEND:VTODO" }
        try desk.sync()
        #expect(try Device(server)["Bell"].notes == "ab\nEND:VTODO")
    }

    @Test func eventsAreLeftAloneAndKeepTheirCalendar() throws {
        try server.put("7", "SUMMARY:Task")
        try server.put("8", "SUMMARY:Party", "DTSTART:20270101T100000Z")
        try server.change("8", "VTODO", to: "VEVENT")
        let desk = try Device(server)
        #expect(try desk.titles == ["Task"])
        let list = try desk.list().id
        try desk.store.edit { try $0.lists.remove(list) }
        try desk.sync()
        try desk.sync()
        #expect(try server.titles() == ["Party"] && desk.store.directory().lists.count == 1)
        try desk.store.revert(.undo)
        try desk.sync()
        #expect(server.titles() == ["Party", "Task"])
    }
}

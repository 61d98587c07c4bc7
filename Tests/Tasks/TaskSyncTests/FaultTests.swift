import Foundation
import Platform
import TestSupport
import Testing

@testable import TaskCore
@testable import TaskSync

/// A server or a network that misbehaves.
@Suite struct FaultTests {
    let server: TestServer
    let desk: Device

    init() throws {
        server = try TestServer(with: ["a", "b"])
        desk = try Device(server)
    }

    @Test func withNoChangeOneRequestIsAllAndEachWriteHasItsCondition() throws {
        try server.takeRequests()
        try desk.sync()
        #expect(try server.takeRequests().map { $0["method"] } == ["PROPFIND"])
        try desk.add("New")
        try desk.edit("a") { $0.notes = "Edited" }
        try desk.remove("b")
        try desk.sync()
        let writes = try server.takeRequests().filter { ["PUT", "DELETE"].contains($0["method"]) }
        #expect(
            writes.map { $0["if-none-match"] ?? $0["if-match"].map { String($0.prefix(1)) } } == [
                "\"", "*", "\"",
            ])
    }

    @Test func editsWaitWhileOffline() throws {
        let success = try desk.status.lastSuccess
        server.stop()
        try desk.add("Offline")
        try desk.remove("a")
        #expect(try desk.status.waiting == 2)
        #expect(
            try desk.trySync().contains(
                "Can’t reach the server 127.0.0.1:\(server.port): Connection refused."))
        #expect(try desk.status.waiting == 2 && desk.status.lastSuccess == success)
        try server.start()
        try desk.sync()
        #expect(server.titles() == ["Offline", "b"])
    }

    @Test func aWriteThatIsOvertakenIsMergedAndSentAgain() throws {
        try desk.edit("a") { $0.priority = .high }
        try server.fail("PUT", "overtake", "SUMMARY:a\nSUMMARY:Theirs")
        try desk.sync()
        #expect(
            try desk["Theirs"].priority == .high && server.lines(of: "a").contains("PRIORITY:1"))
        try desk.remove("b")
        try server.fail("DELETE", "overtake", "SUMMARY:b\nSUMMARY:Wanted")
        try desk.sync()
        #expect(try desk.titles == ["Theirs", "Wanted"])
    }

    @Test func aLostReplyIsNotTakenForAnotherEdit() throws {
        try desk.edit("a") { $0.title = "Regretted" }
        try server.fail("PUT", "lose")
        #expect(try desk.trySync() != "" && server.titles() == ["Regretted", "b"])
        try desk.store.revert(.undo)
        try desk.add("Short-lived")
        try server.fail("PUT", containing: "Short-lived", "lose")
        try desk.trySync()
        try desk.remove("Short-lived")
        try desk.sync()
        #expect(
            try server.titles() == ["a", "b"] && desk.titles == ["a", "b"]
                && desk.status.conflicts == [])
    }

    @Test(arguments: ["lose", "cut"])
    func aRoundThatBreaksOffAtAnyRequestLosesAndDoublesNothing(act: String) throws {
        for step in 0... {
            let server = try TestServer(with: ["a", "b", "c"])
            try server.put("r", "SUMMARY:r", "DUE;VALUE=DATE:20370302", "RRULE:FREQ=DAILY")
            let desk = try Device(server)
            let other = try desk.addList("Other")
            try desk.add("New #Section")
            try desk.move("a", to: .end(of: other))
            try desk.remove("b")
            try desk.complete("r")
            try server.change("c", "SUMMARY:c", to: "SUMMARY:C")
            try server.fail("", after: step, act)
            let isThrough =
                try desk.trySync() == ""
                && FileManager.default.contents(atPath: server.home["faults.json"])
                    != Data("[]".utf8)
            server.behave()
            try desk.sync()
            #expect(try desk.titles == ["r", "r", "C", "New", "a"], "at request \(step)")
            #expect(try Device(server).outline() == desk.outline(), "at request \(step)")
            #expect(try desk.status.conflicts == [] && server.lists.count == 2)
            if isThrough {
                #expect(step > 10)
                break
            }
        }
    }

    @Test func aLongDownloadShowsProgressAndGoesOnWhereItStopped() throws {
        for number in 1...250 { try server.put("n\(number)", "SUMMARY:\(number)") }
        let cancellation = Cancellation()
        var first = Syncer(store: desk.syncer.store, cancellation: cancellation)
        first.progress = {
            #expect($0 == SyncProgress(phase: .receiving, done: 100, total: 250))
            cancellation.cancel()
        }
        #expect(throws: CancellationError.self) { try first.sync() }
        #expect(try desk.titles.count == 102)
        #expect(try desk.sync().received == 150)
    }

    @Test(arguments: ["415", "500", "207 <multistatus/>"])
    func oneRefusedTaskHoldsUpNoOther(status: String) throws {
        try desk.add("Before", "Bad", "After")
        try server.fail("PUT", containing: "Bad", times: 9, "status", status)
        #expect(
            try desk.trySync()
                == "“Bad” in “Work” was not sent. The server refused with status \(status.prefix(3))."
        )
        #expect(try server.titles() == ["After", "Before", "a", "b"] && desk.status.waiting == 1)
        server.behave()
        try desk.sync()
    }

    @Test func oneUnreadableTaskHoldsUpNoOtherAndIsNeverWrittenOver() throws {
        try server.put("control", "SUMMARY:Control", "DESCRIPTION:a\u{1B}b")
        try server.put("good", "SUMMARY:Good")
        try server.write("BEGIN:VCALENDAR\r\nBEGIN:VTODO\r\nSUMMARY:Cut", to: "Work/a.ics")
        try desk.edit("a") { $0.priority = .low }
        #expect(
            try desk.trySync()
                == "“a” in “Work” can’t be read from the server. It is not valid iCalendar.")
        #expect(
            try desk.titles.sorted() == ["Control", "Good", "a", "b"]
                && server.titles().contains("Cut"))
        try server.put("a", "SUMMARY:Mended")
        try desk.sync()
        #expect(try desk["Mended"].priority == .low)
    }

    @Test func aUIDThatTheServerKeepsInItsBinIsGivenUp() throws {
        try desk.add("Child", under: "a")
        try desk.sync()
        try desk.remove("a")
        try desk.sync()
        try desk.store.revert(.undo)
        try server.fail(
            "PUT", containing: "UID:a\r", times: 99, "status",
            "400 Deleted calendar object with uid already exists")
        try desk.sync()
        #expect(try Device(server).outline() == desk.outline() && server.uids().count == 3)
    }

    @Test(arguments: [
        ("status", "500"), ("status", "200 <html>Sign in to the Wi-Fi</html>"),
        ("status", "207 <html/>"),
        ("status", "207 <multistatus xmlns='DAV:'/>"), ("status", "404"), ("cut", ""),
        ("replace", "<response><href>/test/Work/b.*\n"),
        (
            "replace",
            "<response><href>/test/Work/b.*\n<response><href>/test/Work/</href><status>HTTP/1.1 507 Full</status></response></multistatus>"
        ),
        ("replace", "/test/Work/b\n/elsewhere/b"),
        ("replace", "^\n<!DOCTYPE m [<!ENTITY e SYSTEM 'file:///nonexistent'>]>"),
    ])
    func aListingThatIsNotWholeDeletesNothing(act: String, value: String) throws {
        try server.put("c", "SUMMARY:c")
        // Both the search and the full listing ask for the type.
        try server.fail("", containing: "getcontenttype", times: 2, act, value)
        #expect(try desk.trySync() != "")
        #expect(try desk.titles == ["a", "b"])
        server.behave()
        try desk.sync()
        #expect(try desk.titles.count == 3)
    }

    @Test(arguments: ["501", "207 <multistatus xmlns='DAV:'/>"])
    func aSearchThatFailsOrLacksATaskIsNotBelieved(reply: String) throws {
        try server.put("c", "SUMMARY:c")
        try server.fail("REPORT", containing: "calendar-query", "status", reply)
        try desk.sync()
        #expect(try desk.titles.sorted() == ["a", "b", "c"])
    }

    @Test func whatASearchHasLeftOutComesWithTheDailyListing() throws {
        try server.put("c", "SUMMARY:c")
        try server.fail(
            "REPORT", containing: "calendar-query", "replace",
            "<response><href>/test/Work/c.*</response>\n")
        #expect(try desk.sync().received == 0)
        try desk.store.database.run("UPDATE sync_lists SET listed = listed - 86400000")
        #expect(try desk.sync().received == 1)
    }

    @Test func tasksThatKeepFailingHoldUpNothingElse() throws {
        try desk.add("Bad 1", "Bad 2", "Bad 3", "Bad 4", "Bad 5", "Bad 6")
        try desk.remove("a")
        try server.fail("PUT", containing: "Bad", times: 99, "status", "500")
        for _ in 1...2 { try desk.trySync() }
        #expect(try server.titles() == ["b"] && desk.status.problems.count == 6)
    }

    @Test func aWriteThatIsAlwaysOvertakenFailsItsListAlone() throws {
        try desk.edit("a") { $0.priority = .high }
        try server.fail("PUT", times: 99, "status", "412")
        let failure = try #require(try desk.syncer.sync().failures.first?.error as? ListFailure)
        #expect(
            failure.description
                == "The list “Work” could not be synced. The server refused with status 412.")
    }

    @Test func aReplyIsBoundedInSizeAndTime() throws {
        try server.fail("", "stream", "1000000")
        #expect(try desk.trySync().hasSuffix("The server’s reply is over the limit of 64 MB."))
        desk.syncer.limits.time = .milliseconds(500)
        for act in ["stream", "hang"] {
            try server.fail("", act, "1")
            #expect(try desk.trySync().hasSuffix("took too long to answer."))
        }
    }

    @Test func entitiesAndDeepNestingAreRefused() throws {
        let laughs = "<!DOCTYPE a [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;&a;&a;'>]><a>&b;</a>"
        let deep = String(repeating: "<a>", count: 100) + String(repeating: "</a>", count: 100)
        for text in [laughs, deep, "<a>&b;</a>", "<a/><a/>", ""] {
            #expect(throws: SyncError.badReply) { try XMLElement(parsing: Array(text.utf8)) }
        }
        let element = try XMLElement(
            parsing: Array("<x:href xmlns:x='DAV:'>a&amp;<![CDATA[<b>]]>&#233;</x:href>".utf8))
        #expect(element.name == .href && element.text == "a&<b>é")
    }

    @Test func aReadOnlyListIsNotWrittenTo() throws {
        try server.write("", to: "Work/.read-only")
        try desk.edit("a") { $0.title = "Mine" }
        #expect(
            try desk.trySync()
                == "1 edit stays on this computer, because “Work” is read-only on the server.")
        #expect(server.titles() == ["a", "b"])
    }

    @Test func oddNamesOfMembersAreKept() throws {
        try server.put("a b@c%2F+é&<", "SUMMARY:Odd")
        try desk.sync()
        try desk.edit("Odd") { $0.title = "Still odd" }
        try desk.sync()
        #expect(
            server.lines(of: "a b@c%2F+é&<").contains("SUMMARY:Still odd")
                && server.uids().count == 3)
    }
}

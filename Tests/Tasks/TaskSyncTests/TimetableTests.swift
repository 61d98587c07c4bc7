import Foundation
import TestSupport
import Testing

@testable import TaskCore
@testable import TaskSync

/// Two accounts, of which the second has got a wrong password.
@Suite struct TimetableTests {
    let servers: [TestServer]
    let desk: Device
    let now = Timestamp.now.milliseconds + 600_000
    var timetable = SyncTimetable()

    init() throws {
        servers = try [TestServer(with: ["a"]), TestServer(.scripted)]
        desk = try Device(servers[0])
        try desk.signIn(to: servers[1].url)
        try servers[1].fail("", times: 99, "status", "401")
        try round(at: now)
    }

    @discardableResult
    mutating func round(at time: Int, during: () throws -> Void = {}) throws -> Set<UUID> {
        timetable.take(try desk.status, at: time)
        let skipped = timetable.noteStart(at: time, ofAll: false)
        let report = try desk.syncer.sync(skipping: skipped)
        try during()
        timetable.take(try desk.status, at: time)
        timetable.noteEnd(.success(report), skipped: skipped, at: time)
        return skipped
    }

    @Test mutating func anEditGoesOutWithoutTryingTheWrongPasswordAgain() throws {
        try desk.add("New")
        timetable.take(try desk.status, at: now)
        #expect(timetable.next(now: now) == now + 2000)
        try servers[1].takeRequests()
        #expect(try round(at: now + 2000) == [desk.account.id])
        #expect(try servers[0].titles() == ["New", "a"] && servers[1].takeRequests() == [])
    }

    @Test mutating func aNewLoginIsTriedAtOnce() throws {
        #expect(timetable.next(now: now) == now + SyncSchedule.interval)
        servers[1].behave()
        try desk.signIn(to: servers[1].url)
        timetable.take(try desk.status, at: now)
        #expect(timetable.next(now: now) == now)
    }

    @Test mutating func anEditThatARoundSawTooLateStartsAnother() throws {
        let time = now + SyncSchedule.interval
        try round(at: time) { [desk] in
            try desk.add("Late")
            try desk.syncer.withLedger { _ in }
        }
        #expect(timetable.next(now: time) == time + 2000)
    }

    @Test mutating func aListThatFailsSlowsNoOther() throws {
        try desk.add("New")
        try servers[0].fail("PUT", times: 99, "status", "412")
        let time = now + SyncSchedule.interval
        try round(at: time)
        try desk.add("Next")
        timetable.take(try desk.status, at: time)
        #expect(timetable.next(now: time) == time + 2000)
    }
}

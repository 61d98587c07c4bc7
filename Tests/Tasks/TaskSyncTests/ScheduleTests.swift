import Testing

@testable import TaskSync

@Suite struct ScheduleTests {
    let start = 1_000_000_000

    func afterRound(failures: Int = 0, needsUser: Bool = false) -> SyncSchedule {
        var schedule = SyncSchedule()
        schedule.noteEnd(at: start, hasFailed: false)
        for _ in 0..<failures { schedule.noteEnd(at: start, hasFailed: true, needsUser: needsUser) }
        return schedule
    }

    func seconds(_ schedule: SyncSchedule, lastSuccess: Int = 0) -> Int {
        (schedule.next(now: start + 20_000, lastSuccess: start + lastSuccess * 1000) - start) / 1000
    }

    @Test func itStartsAtOnceAndThenKeepsItsInterval() {
        #expect(seconds(SyncSchedule()) == 20)
        #expect(seconds(afterRound()) == 300)
        #expect(seconds(afterRound(), lastSuccess: 15) == 315)
        #expect(afterRound().next(now: start - 1, lastSuccess: start) == start - 1)
    }

    @Test func editsAreGatheredButNotForEver() {
        var schedule = afterRound()
        schedule.noteEdit(at: start + 1000)
        #expect(seconds(schedule) == 3)
        for second in 2...19 { schedule.noteEdit(at: start + second * 1000) }
        #expect(seconds(schedule) == 16)
    }

    @Test func aReturnCountsUnlessARoundHasJustEnded() {
        var schedule = afterRound()
        schedule.noteReturn(at: start + 5000)
        #expect(seconds(schedule) == 300)
        schedule.noteReturn(at: start + 20_000)
        #expect(seconds(schedule) == 20)
    }

    @Test func failuresDoubleThePauseAndEditsDoNotShortenIt() {
        let pauses = (1...8).map { failures in
            var schedule = afterRound(failures: failures)
            schedule.noteEdit(at: start + 1000)
            return seconds(schedule)
        }
        #expect(pauses == [30, 60, 120, 240, 480, 960, 1800, 1800])
    }

    @Test(arguments: [1, 40])
    func aReturnShortensThePauseUnlessThePasswordIsWrong(failures: Int) {
        for needsUser in [false, true] {
            var schedule = afterRound(failures: failures, needsUser: needsUser)
            schedule.noteReturn(at: start + 20_000)
            #expect(seconds(schedule) == (needsUser ? 1800 : 30))
        }
    }
}

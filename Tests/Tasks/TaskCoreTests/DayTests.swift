import Foundation
import TaskCore
import Testing

struct DayTests {
    @Test func namesDaysByHowNearTheyAre() {
        #expect(
            [-2, -1, 0, 1, 6, 7, 400].map { today.adding(days: $0).name(today: today) }
                == [
                    "Jan 11", "Yesterday", "Today", "Tomorrow", "Tuesday", "Jan 20", "Feb 17, 2028",
                ])
    }

    @Test func everyDayReadsBackFromItsText() {
        let numbers = stride(from: Day.earliest.number, through: Day.latest.number, by: 997)
        #expect(numbers.allSatisfy { Day(iso: Day(number: $0).description)?.number == $0 })
        #expect([Day.earliest, .latest].map(\.description) == ["0001-01-01", "9999-12-31"])
        #expect(Day.earliest.weekday == .monday && today.weekday == .wednesday)
    }

    @Test(arguments: [
        "2027-02-29", "2100-02-29", "2027-13-01", "0000-01-01", "2027-3-5", "+027-03-05",
    ])
    func refusesWhatIsNoDay(text: String) { #expect(Day(iso: text) == nil) }

    @Test(arguments: ["<+14>-14", "<-12>12", "CET-1CEST,M3.5.0,M10.5.0/3"])
    func noTimeZoneMovesADueDate(zone: String) throws {
        let scratch = try Scratch("Fly 2027-03-28")
        let before = ProcessInfo.processInfo.environment["TZ"]
        defer { _ = before.map { setenv("TZ", $0, 1) } ?? unsetenv("TZ") }
        setenv("TZ", zone, 1)
        #expect(try scratch.task("Fly").due == day("2027-03-28"))
        #expect(Timestamp(noonOf: day("2027-03-28")).localDay == day("2027-03-28"))
    }
}

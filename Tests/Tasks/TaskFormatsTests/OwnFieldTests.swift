import TaskCore
import Testing

@testable import TaskFormats

/// Times, starts and reminders outside iCalendar.
struct OwnFieldTests {
    private static let header = "Title,Section,Done,Priority,Due,Repeat,Tags,Notes,Indent"
    private static let words =
        "2027-03-01 Rent due:2027-04-03 t:2027-03-28 rec:+1m time:09:30 zone:Europe/Berlin "
        + "remind:30m remind:2027-04-02T18:00:00Z occurrence:2027-04-01,09:30 rowan-list:=My_home\n"

    @Test func eachFormatHasItsSpelling() throws {
        let document = try read(Self.words, as: "a.txt").document
        #expect(document.tasks[0].repeatRule?.anchor == Day(iso: "2027-04-01"))
        #expect(try TaskFormat.todoTxt.text(of: document) == Self.words)
        #expect(
            try TaskFormat.markdown.text(of: document) == """
                # =My home <!-- rowan-list -->

                - [ ] Rent [time:: 09:30] [zone:: Europe/Berlin] [remind:: 30m before] \
                [remind:: 2027-04-02T18:00:00Z] [occurrence:: 2027-04-01 09:30] \
                🔁 every month 🛫 2027-03-28 📅 2027-04-03

                """)
        #expect(
            try TaskFormat.csv.text(of: document) == """
                \(Self.header),Rowan List,Due Time,Due Zone,Start,Reminders,Occurrence\r
                Rent,'=My home,no,,2027-04-03,every month,,,1,'=My home,09:30,Europe/Berlin,\
                2027-03-28,"30m before, 2027-04-02T18:00:00Z",2027-04-01 09:30\r

                """)
    }

    @Test(arguments: [("a", ""), ("a t:2027-01-01", ",Start")])
    func aColumnIsThereOnlyIfATaskNeedsIt(line: String, extra: String) throws {
        let text = try TaskFormat.csv.text(of: read(line, as: "a.txt").document)
        #expect(text.hasPrefix(Self.header + extra + "\r\n"))
    }

    @Test(arguments: [
        "call time:09:30 zone:UTC", "a time:30 zone:b/c remind:me",
        "a [time:: 09:30] [remind:: me]",
    ]) func whatIsNoFieldStaysInTheTitle(title: String) throws {
        #expect(try read(title, as: "a.txt").titles == [title])
        #expect(try read("- [ ] " + title, as: "a.md").titles == [title])
    }

    @Test func aSpreadsheetMayRespellDatesAndTimes() throws {
        let text = Self.header + ",Due Time,Start\na,,,,3/4/2027,,,,,9:30:00 PM,2/28/2027"
        let result = try read(text, as: "a.csv")
        #expect(result.tasks[0].dueAt?.description == "2027-03-04 21:30")
        #expect(result.tasks[0].start == Day(iso: "2027-02-28") && result.problems == [])
    }

    @Test func aForeignColumnOfTheSameNameIsOnlyNamed() throws {
        let result = try read("Task,Start\na,2027-03-04", as: "a.csv")
        #expect(result.tasks[0].start == nil && result.lines == [1])
    }

    @Test(arguments: [
        ("a.csv", header + ",Due Time,Due Zone,Start,Reminders\na,,,,,,,,,09:30,Mars,soon,later"),
        (
            "a.json",
            #"[{"title":"a","dueTime":"09:30","dueZone":"Mars","start":"soon","reminders":["later"]}]"#
        ),
    ]) func whatCantBeUsedIsKeptInTheNotes(name: String, text: String) throws {
        let result = try read(text, as: name)
        #expect(result.problems.count == 4 && result.tasks[0].dueAt == nil)
        for value in ["09:30", "Mars", "soon", "later"] {
            #expect(result.tasks[0].notes.contains(value))
        }
    }

    @Test func exactRemindersWinOverLocalTimes() throws {
        let local = #"{"title": "a", "reminders": ["2027-03-12T08:30"]"#
        let tasks = try read(
            #"[\#(local)}, \#(local), "reminderRules": ["1h before"]}, \#(local), "reminderRules": []}]"#,
            as: "a.json"
        ).tasks
        let due = try #require(Due(text: "2027-03-12 08:30"))
        #expect(tasks.map(\.reminders) == [[Reminder(at: due)], [.before(minutes: 60)], []])
    }

    @Test func remindersPastTheLimitAreNamed() throws {
        let result = try read("a" + (1...21).map { " remind:\($0)m" }.joined(), as: "a.txt")
        #expect(result.tasks[0].reminders.count == 20 && result.lines == [1])
    }
}

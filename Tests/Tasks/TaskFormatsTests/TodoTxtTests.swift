import TaskCore
import Testing

@testable import TaskFormats

struct TodoTxtTests {
    @Test func keepsTagsRepeatsAndTimes() throws {
        let tasks = try read(Samples.bytes("everyday.todo.txt"), as: "todo.txt").tasks
        #expect(tasks.prefix(3).map(\.tags) == [["phone"], ["errands"], ["Weekend"]])
        #expect(tasks[3...4].map(\.repeatRule?.text) == ["every week when done", "every month"])
        #expect(tasks[5].completed?.localDay == Day(iso: "2027-03-03"))
        #expect(tasks[5].created.localDay == Day(iso: "2027-02-26"))
    }

    @Test func readsLinesAsPeopleTypeThem() throws {
        let result = try read(
            "x (B) 2027-01-02 a  b\t+Home_office DUE:2027/3/5\n2 + 2 @ noon t:shirt \\\\host due:3/4/2027\n+Only @tokens",
            as: "todo.txt")
        #expect(
            result.document.cores == [
                Core(
                    title: "a  b", section: "Home office", done: true, priority: "medium",
                    due: "2027-03-05"),
                Core(title: "2 + 2 @ noon t:shirt \\\\host due:3/4/2027"),
            ])
        #expect(result.lines == [2, 3])
    }

    @Test func aLineInAnotherEncodingSpoilsNoOther() throws {
        #expect(
            try read(Array("café\ncaf".utf8) + [0xE9], as: "todo.txt").titles == ["café", "café"])
    }

    @Test func aByteWithNoCharacterIsReported() throws {
        let result = try read(Array("a\ncaf".utf8) + [0xE9, 10, 0x66, 0x81, 0x72], as: "todo.txt")
        #expect(result.titles == ["a", "café", "f\u{FFFD}r"] && result.problems.map(\.line) == [3])
    }

    @Test func aPriorityMayFollowTheCompletionDate() throws {
        let result = try read("x 2027-01-02 (A) 2027-01-01 a\n2027-01-01 (A) b", as: "todo.txt")
        #expect(
            result.document.cores == [
                Core(title: "a", done: true, priority: "high"), Core(title: "(A) b"),
            ])
    }

    @Test func aListThatOpensWithACheckBoxIsNotJSON() throws {
        let result = try read("[ ] a\r\n[x] b\r\n", as: "list.txt")
        #expect(result.titles == ["[ ] a", "[x] b"] && result.lines == [1])
    }
}

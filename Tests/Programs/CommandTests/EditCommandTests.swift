import Foundation
import TestSupport
import Testing

/// `edit` and `reopen`.
struct EditCommandTests {
    let home: ScratchHome
    let keys = "title notes due dueTime dueZone start repeat priority list section tags reminders"

    init() throws { home = try ScratchHome() }

    @Test func everyOptionSetsInOneStepAndNoneClears() throws {
        try home.output("lists", "add", "Work")
        let ids = try ["a @old @kept", "b"].map { try home.output("add", $0) }
        let before = try home.output("list", "--json")
        try home.output(
            "edit", ids[0], ids[1], "--title=c #d", "--notes=n", "--start=2001-03-01",
            "--due=2001-03-12 09:30 Europe/London", "--repeat=every monday", "--priority=high",
            "--list=work", "--section=Soon", "--tag=@x", "--tag=y", "--untag=OLD",
            "--remind=30m before", "--remind=2001-03-11 20:00")
        #expect(
            try home.values(keys, of: "list")
                == ["[kept,x,y]", "[x,y]"].map {
                    "c #d n 2001-03-12 09:30 Europe/London 2001-03-01 every monday high Work Soon "
                        + $0 + " [2001-03-11T20:00,2001-03-12T10:00]"
                })
        #expect(
            try home.output("list").contains("  remind 30m before  remind 2001-03-11 20:00  @x"))
        try home.output("undo")
        #expect(try home.output("list", "--json") == before)

        try home.output("redo")
        try home.output("edit", ids[1], "--section=none")
        let options = ["notes", "due", "start", "repeat", "priority", "list", "tag", "remind"]
        #expect(try home.tasks(["edit", ids[0]] + options.map { "--\($0)=none" }).status == 0)
        #expect(try home.values(keys, of: "list")[0] == "c #d  - - - - - none Tasks Inbox [] []")
        #expect(try home.values("section", of: "list")[1] == "Work")
    }

    @Test func aNewDateMovesOneOccurrenceUnlessTheRepeatIsGivenToo() throws {
        let rent = try home.output("add", "Rent every month 2999-01-01")
        try home.output("edit", rent, "--due", "2999-01-03")
        #expect(try home.tasks(["done", rent]).errors.contains("due on 2999-02-01."))
        try home.output("reopen", rent)
        #expect(try home.values("id completed repeat", of: "list") == [rent + " - every month"])
        try home.output("edit", rent, "--due", "2999-01-03", "--repeat", "every month")
        #expect(try home.tasks(["done", rent]).errors.contains("due on 2999-02-03."))
    }

    @Test func reopenBringsATaskOutOfTheTrash() throws {
        let id = try home.output("add", "a #Soon")
        try home.output("add", "b", "--parent", id)
        try home.output("remove", id)
        let refused = try home.tasks(["edit", id, "--title", "c"])
        #expect(refused.status == 1 && refused.errors.contains("in the Trash"))
        try home.output("reopen", String(id.prefix(6)))
        #expect(try home.values("title section", of: "list") == ["a Soon", "b Soon"])
        #expect(try home.tasks(["reopen", id]).errors == "Already open.\n")
    }

    @Test func aCommandClearsWhatIsOldInTheTrash() throws {
        try home.output("remove", home.output("add", "a"))
        let script = """
            import sqlite3
            with sqlite3.connect('.local/share/rowan/tasks.db') as store:
                store.execute('UPDATE tasks SET trashed = trashed - 31 * 86400000')
            """
        try home.run("/usr/bin/python3", ["-c", script])
        #expect(try home.values("title", of: "list", "--view", "trash") == [])
        #expect(try home.tasks(["undo"]).errors == "Undone: Deleted “a”\n")
    }

    @Test func refusalsSayWhatWouldDoAndChangeNothing() throws {
        let id = try home.output("add", "a")
        let cases: [(words: [String], status: Int32, message: String)] = [
            (["--due=2027-02-30"], 2, "“2027-03-12 09:30”"),
            (["--start=friday 09:00"], 2, "no time"),
            (["--repeat=often"], 2, "“every day”"), (["--priority=urgent"], 2, "high, medium"),
            (["--remind=1h"], 2, "“30m before”"), (["--title= "], 2, "needs a title"),
            (["--tag=@"], 2, "--tag"), (["--remind=1h before"], 1, "due date"),
            (["--list=Nope"], 1, "no list “Nope”"), (["zzz"], 1, "“zzz”"),
        ]
        for (words, status, message) in cases {
            let outcome = try home.tasks(["edit", id, "--notes=n"] + words)
            #expect(outcome.status == status && outcome.errors.contains(message), "\(words)")
        }
        #expect(try home.tasks(["edit", id]).status == 2)
        #expect(try home.tasks(["edit", id, "--title=a"]).errors == "Nothing has changed.\n")
        #expect(try home.tasks(["undo"]).errors == "Undone: Added “a”\n")
    }
}

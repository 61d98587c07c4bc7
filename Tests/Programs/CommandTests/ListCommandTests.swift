import Foundation
import TestSupport
import Testing

/// `lists`, and the options of `add` and `list`.
struct ListCommandTests {
    let home: ScratchHome

    init() throws { home = try ScratchHome() }

    @Test func listsAreAddedRenamedAndRemovedInOneStepEach() throws {
        let work = try home.output("lists", "add", "Work")
        let parent = try home.output("add", "a", "--list", work, "--notes", "why\nso")
        try home.output("add", "b #Work", "--parent", String(parent.prefix(6)))
        try home.output("done", home.output("add", "c #Soon", "--list", "WORK"))
        try home.output("lists", "rename", "work", "Day job")
        #expect(try home.output("lists") == "0  Tasks\n2  Day job")
        #expect(try home.values("id name open account", of: "lists")[1] == work + " Day job 2 -")
        let listed = [
            "a Day job Day job - why\nso", "b Day job Day job \(parent) ", "c Day job Soon - ",
        ]
        #expect(try home.values("title list section parent notes", of: "list") == listed)

        try home.output("lists", "remove", "Day job")
        #expect(try home.values("name", of: "lists") == ["Tasks"])
        #expect(try home.values("title", of: "list") == [])
        #expect(try home.values("title", of: "list", "--view", "trash") == ["a", "b", "c"])
        try home.output("undo")
        #expect(try home.values("title list section parent notes", of: "list") == listed)
    }

    @Test func aMarkerNamesASectionThenAnotherListThenANewSection() throws {
        try home.output("add", "a #Home")
        for name in ["Home", "Work"] { try home.output("lists", "add", name) }
        for text in ["b #home", "c #work", "d #Work/Soon", "e #No/List", "f #Tasks", "g #tasks"] {
            try home.output("add", text)
        }
        #expect(
            try home.values("title list section", of: "list") == [
                "a Tasks Home", "b Tasks Home", "e Tasks No/List", "f Tasks Tasks", "g Tasks Tasks",
                "c Work Work", "d Work Soon",
            ])
    }

    @Test func eachOptionNarrowsTheListing() throws {
        try home.output("lists", "add", "Work")
        var ids: [String: String] = [:]
        for text in [
            "far 2999-01-01 @x", "late #Work 2001-01-01 @x", "near 2998-01-01 09:00", "plain",
            "started", "waits", "first @x 2001-01-01", "second", "gone today",
        ] { ids[String(text.prefix { $0 != " " })] = try home.output("add", text) }
        try home.output("edit", ids["started"]!, "--start", "today", "--notes", "a platform")
        try home.output("edit", ids["waits"]!, "--start", "2997-01-01")
        for title in ["first", "second"] { try home.output("done", ids[title]!) }
        try home.output("remove", ids["gone"]!)

        #expect(try home.values("title", of: "list").count == 8)
        #expect(try home.values("title", of: "list", "--view", "today") == ["late", "started"])
        #expect(
            try home.values("title", of: "list", "--view", "upcoming") == ["waits", "near", "far"])
        #expect(try home.values("title", of: "list", "--view", "logbook") == ["second", "first"])
        #expect(try home.values("title", of: "list", "--tag", "@X") == ["far", "first", "late"])
        #expect(
            try home.values("title", of: "list", "--tag=x", "--open", "--list=tasks") == ["far"])
        #expect(try home.values("title", of: "list", "--tag", "other") == [])
        #expect(try home.values("title", of: "list", "--search", "PLA") == ["plain", "started"])
        #expect(try home.values("title", of: "list", "--search", "#Work @x") == ["late"])
        #expect(
            try home.output("list", "--view", "today", "--list", "Work")
                == ids["late"]!.prefix(6) + "  [ ] late  due 2001-01-01  @x  #Work")
        #expect(
            try home.output("list", "--view", "logbook").contains(/second  done [-\d]{10}  #Tasks/))
    }

    @Test func refusalsNameTheCauseAndChangeNothing() throws {
        try home.output("lists", "add", "Work")
        let id = try home.output("add", "a #Soon")
        let cases: [(words: [String], status: Int32, message: String)] = [
            (["lists", "add", "work"], 1, "already a list named “Work”"),
            (["lists", "add", " "], 2, "empty"),
            (["lists", "rename", "Work"], 2, "NEW is missing"),
            (["lists", "remove", "Tasks"], 1, "default list"),
            (["lists", "remove", "Nope"], 1, "no list “Nope”"),
            (["list", "--list", "Nope"], 1, "no list “Nope”"),
            (["list", "--view", "later"], 2, "today, upcoming"),
            (["add", "b", "--list", "Nope"], 1, "no list “Nope”"),
            (["add", "b", "--parent", id, "--list", "Work"], 1, "its parent’s list"),
            (["add", "b #New", "--parent", id], 1, "its parent’s list"),
            (["add", "b #Inbox", "--parent", id], 1, "its parent’s list"),
        ]
        for (words, status, message) in cases {
            let outcome = try home.tasks(words)
            #expect(outcome.status == status && outcome.output.isEmpty, "\(words)")
            #expect(outcome.errors.contains(message))
        }
        #expect(try home.tasks(["undo"]).errors == "Undone: Added “a”\n")
    }
}

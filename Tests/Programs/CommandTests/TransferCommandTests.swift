import Foundation
import TestSupport
import Testing

struct TransferCommandTests {
    private struct Listed: Decodable, Equatable {
        let title, section, priority: String
        let done: Bool
        let due: String?
    }

    private let samples = Checkout.root + "/Tests/Tasks/TaskFormatsTests/Fixtures/"
    private let home: ScratchHome

    init() throws { home = try ScratchHome() }

    private func tasks(_ json: String) throws -> [Listed] {
        try JSONDecoder().decode([Listed].self, from: Data(json.utf8))
    }

    private func stored(in home: ScratchHome) throws -> [Listed] {
        try tasks(home.rowan("tasks", "list", "--json").output)
    }

    private func file(_ name: String, _ text: String) throws -> String {
        try text.write(toFile: home[name], atomically: true, encoding: .utf8)
        return name
    }

    @Test func aDryRunPrintsTheTasksInFileOrderAndStoresNothing() throws {
        let path = samples + "everyday.todo.txt"
        let run = try home.rowan("tasks", "import", path, "--dry-run", "--json")
        #expect(
            try tasks(run.output)
                == tasks(String(contentsOfFile: path + ".expected.json", encoding: .utf8)))
        #expect(try stored(in: home) == [])
    }

    @Test func anImportIsOneUndoStepAndIsNotDoubled() throws {
        let path = samples + "caldav-list.ics"
        #expect(try home.rowan("tasks", "import", path).output == "Imported 6 tasks.\n")
        try home.rowan("tasks", "undo")
        #expect(try stored(in: home) == [])
        try home.rowan("tasks", "redo")
        #expect(try home.rowan("tasks", "import", path).output == "Updated 6 tasks.\n")
        #expect(try stored(in: home).count == 6)
    }

    @Test(arguments: ["todo.txt", "md", "csv", "ics", "json"])
    func anExportCanBePipedIntoAnotherStore(format: String) throws {
        try home.rowan("tasks", "import", samples + "obsidian-week.md")
        let text = try home.rowan("tasks", "export", "--format", format).output
        let other = try ScratchHome()
        let run = try other.run(Checkout.program("rowan"), ["tasks", "import", "-"], input: text)
        #expect(run.output == "Imported 8 tasks.\n" && run.errors == "")
        #expect(try stored(in: other) == stored(in: home))
    }

    @Test func oneSectionIsWrittenToAFile() throws {
        try home.rowan("tasks", "import", try file("a.txt", "a +Home_office\nb"))
        try home.rowan("tasks", "export", "--section", "home office", "--output", "out.md")
        #expect(
            try String(contentsOfFile: home["out.md"], encoding: .utf8)
                == "## Home office\n\n- [ ] a\n")
        #expect(
            try home.rowan("tasks", "export", "--format", "md", "--section", "Nope").status == 1)
        #expect(try home.rowan("tasks", "export", "--output", "missing/out.md").status == 1)
    }

    @Test func anImportMakesItsListInTheSameUndoStep() throws {
        let call = ["tasks", "import", try file("a.txt", "a\nb +Later"), "--list", "Work"]
        func run(_ more: String...) throws -> String {
            try home.run(Checkout.program("rowan"), call + more).output
        }
        #expect(try run("--dry-run").hasSuffix("would go into the list “Work”.\n"))
        #expect(try tasks(run("--dry-run", "--json")).map(\.section) == ["Work", "Later"])
        #expect(try home.rowan("tasks", "lists").output == "0  Tasks\n")
        #expect(try run() == "Imported 2 tasks. Added the list “Work”.\n")
        #expect(try run() == "Imported 2 tasks.\n")
        #expect(try home.rowan("tasks", "lists").output == "0  Tasks\n4  Work\n")
        for _ in 1...2 { try home.rowan("tasks", "undo") }
        #expect(try home.rowan("tasks", "lists").output == "0  Tasks\n")
        #expect(try home.rowan("tasks", "import", "a.txt", "--list", " ").status == 1)
    }

    @Test func anExportFindsItsListAndSection() throws {
        let lines =
            "a +Later\nb +Later rowan-list:Work\nc +Soon rowan-list:Work\n"
            + "d +Soon rowan-list:Home\ne +Garden rowan-list:Home"
        try home.rowan("tasks", "import", try file("a.txt", lines))
        func export(_ options: String...) throws -> String {
            let run = try home.run(
                Checkout.program("rowan"), ["tasks", "export", "--format", "csv"] + options)
            return run.status == 0
                ? run.output.components(separatedBy: "\r\n").dropFirst().map { $0.prefix(1) }
                    .joined() : run.errors
        }
        #expect(try export("--list", "work") == "bc")
        #expect(try export("--section", "Later") == "a")
        #expect(try export("--section", "Later", "--list", "Work") == "b")
        #expect(try export("--section", "Garden") == "e")
        #expect(try export("--section", "Soon").contains("Choose one with --list"))
        #expect(try export("--section", "Garden", "--list", "Work").contains("has no section"))
        #expect(try export("--list", "Nope").contains("no list “Nope”"))
        try home.rowan("tasks", "lists", "remove", "Work")
        #expect(try export() == "ade")
        #expect(try !home.rowan("tasks", "export", "--format", "json").output.contains("Work"))
    }

    @Test func ambiguousDatesStopTheImportUntilTheyAreSettled() throws {
        let name = try file("plan.csv", "Task,Deadline\na,03/04/2027\n")
        let run = try home.rowan("tasks", "import", name)
        #expect(run.status == 1)
        for part in ["plan.csv, line 2", "Deadline", "03/04/2027", "--date-order"] {
            #expect(run.errors.contains(part))
        }
        try home.rowan("tasks", "import", name, "--date-order", "dmy")
        #expect(try stored(in: home).map(\.due) == ["2027-04-03"])
    }

    @Test func badEntriesAreNamedAndTheRestImported() throws {
        let run = try home.rowan("tasks", "import", try file("a.csv", "Task,Done\n,yes\nb,\n"))
        #expect(run.status == 0 && run.output == "Imported 1 task. Skipped 1 entry.\n")
        #expect(run.errors == "a.csv, line 2: Skipped a task that has no title.\n")
    }

    @Test func aTimeInUTCGivesTheLocalDate() throws {
        let name = try file("a.ics", "BEGIN:VTODO\nSUMMARY:a\nDUE:20270301T230000Z\nEND:VTODO\n")
        for (zone, day) in [("JST-9", "2027-03-02"), ("EST5", "2027-03-01")] {
            let run = try home.rowan(
                "tasks", "import", name, "--dry-run", "--json", environment: ["TZ": zone])
            #expect(try tasks(run.output).map(\.due) == [day])
        }
    }

    @Test func failuresAndWrongCallsSayWhy() throws {
        let empty = try home.rowan("tasks", "import", try file("a.md", "# Nothing\n"))
        #expect(empty.status == 1 && empty.errors.contains("a.md: No tasks found"))
        let missing = try home.rowan("tasks", "import", "b.md")
        #expect(missing.status == 1 && missing.errors.contains("No such file"))
        #expect(try home.rowan("tasks", "export").status == 2)
        #expect(try home.rowan("tasks", "export", "--format", "pdf").status == 2)
        #expect(try home.rowan("tasks", "import", "a.md", "--date-order", "x").status == 2)
    }
}

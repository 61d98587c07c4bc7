import Foundation
import TestSupport
import Testing

struct TaskCommandTests {
    let home: ScratchHome
    var store: String { home[".local/share/rowan/tasks.db"] }

    init() throws { home = try ScratchHome() }

    private func listed() throws -> [[String: Any]] {
        let outcome = try home.rowan("tasks", "list", "--json")
        return try #require(
            JSONSerialization.jsonObject(with: Data(outcome.output.utf8)) as? [[String: Any]])
    }

    private func titles() throws -> [String] { try listed().compactMap { $0["title"] as? String } }

    @discardableResult
    private func add(_ text: String) throws -> String {
        String(try home.rowan("tasks", "add", text).output.dropLast())
    }

    @Test func aReadOnlyFolderCanBeListedAndExported() throws {
        try add("Kept")
        let folder = home[".local/share/rowan"]
        chmod(folder, 0o500)
        defer { chmod(folder, 0o700) }
        // Root writes anywhere, unless it gives up its capabilities.
        let prefix = getuid() == 0 ? ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] : []
        func run(_ words: String...) throws -> ScratchHome.Outcome {
            try home.run("env", prefix + [Checkout.program("rowan"), "tasks"] + words)
        }
        for outcome in [try run("list"), try run("export", "--format", "md")] {
            #expect(outcome.status == 0 && outcome.output.contains("Kept"), "\(outcome.errors)")
        }
        let refused = try run("add", "Lost")
        #expect(refused.status == 1 && refused.errors.contains(store))
    }

    @Test func addsAndLists() throws {
        #expect(try listed().isEmpty)
        let id = try add("Fix \"the\" <b> & \\ tag !1 #Work @web 2027-03-05 every month")
        let created = try #require(listed()[0]["created"] as? String)
        #expect(
            try home.rowan("tasks", "list", "--json").output == """
                [
                  {"completed":null,"created":"\(created)","done":false,"due":"2027-03-05",\
                "dueTime":null,"dueZone":null,"id":"\(id)","list":"Tasks","notes":"",\
                "parent":null,"priority":"high","reminders":[],"repeat":"every month",\
                "section":"Work","start":null,"tags":["web"],\
                "title":"Fix \\"the\\" <b> & \\\\ tag"}
                ]

                """)
        #expect(
            try home.rowan("tasks", "list").output
                == "Work\n  \(id.prefix(6))  [ ] Fix \"the\" <b> & \\ tag  !high  due 2027-03-05  every month  @web\n"
        )
    }

    @Test func completesRemovesUndoesAndRedoes() throws {
        let ids = try ["a", "b"].map(add)
        try home.rowan("tasks", "done", String(ids[0].prefix(7)))
        try home.rowan("tasks", "remove", ids[1])
        #expect(try listed().map { $0["done"] as? Bool } == [true])
        #expect(try home.rowan("tasks", "undo").errors == "Undone: Deleted “b”\n")
        #expect(try listed().map { $0["id"] as? String } == ids)
        try home.rowan("tasks", "redo")
        #expect(try titles() == ["a"])
        #expect(try home.rowan("tasks", "redo").status == 1)
    }

    @Test func refusesWithAMessage() throws {
        let unknown = try home.rowan("tasks", "done", "zzz")
        #expect(unknown.status == 1 && unknown.errors.contains("zzz"))
        let long = try home.rowan("tasks", "add", String(repeating: "a", count: 10_001))
        #expect(long.status == 1 && long.errors.contains("10,000"))
        #expect(try home.rowan("tasks", "add", " ").status == 2)
        try Data().write(to: URL(fileURLWithPath: home["file"]))
        let blocked = try home.rowan(
            "tasks", "add", "a", environment: ["XDG_DATA_HOME": home["file"]])
        #expect(blocked.status == 1 && blocked.errors.contains(home["file"]))
    }

    @Test func manyWritersAtOnceAreAllKept() throws {
        let names = (10..<26).map(String.init)
        let writers = try names.map {
            try home.start(Checkout.program("rowan"), ["tasks", "add", $0 + " #New"])
        }
        for outcome in writers.map({ $0.finish() }) {
            #expect(outcome.status == 0 && outcome.errors == "")
        }
        #expect(try titles().sorted() == names)
    }

    @Test func writersKilledAtRandomLoseNothingAcknowledged() throws {
        var random = SeededGenerator(seed: 4)
        let lifetime = try ContinuousClock().measure { try add("first") }
        var acknowledged: Set<String> = []
        var killed = 0
        for round in 0..<20 {
            let writers = try (0..<3).map {
                try home.start(Checkout.program("rowan"), ["tasks", "add", "\(round).\($0)"])
            }
            if round % 5 != 4 {
                usleep(
                    UInt32(lifetime / .microseconds(1) * Double.random(in: 0..<1.5, using: &random))
                )
                for writer in writers { writer.signal(SIGKILL) }
            }
            for outcome in writers.map({ $0.finish() }) {
                #expect(outcome.errors.isEmpty)
                if outcome.status != 0 { killed += 1 }
                if !outcome.output.isEmpty {
                    acknowledged.insert(String(outcome.output.dropLast()))
                }
            }
        }
        #expect(killed > 0 && acknowledged.count >= 12)
        #expect(acknowledged.isSubset(of: try listed().compactMap { $0["id"] as? String }))
    }

    @Test func aFullDiskFailsTheEditAndKeepsTheRest() throws {
        try add("kept")
        // A limit on the size of files stops writes just as a full disk does.
        let script = "trap '' XFSZ; ulimit -f 64; exec \"$0\" tasks add \"$1\""
        let outcome = try home.run(
            "sh", ["-c", script, Checkout.program("rowan"), String(repeating: "😀", count: 10_000)])
        #expect(outcome.status == 1 && outcome.output.isEmpty)
        #expect(outcome.errors.contains("disk is full"))
        #expect(try titles() == ["kept"])
    }

    @Test func aMissingStoreNamesItsBackup() throws {
        #expect(try home.rowan("tasks", "add", "kept").errors == "")
        try FileManager.default.removeItem(atPath: store)
        let notice = try home.rowan("tasks", "add", "new").errors
        let day = try #require(notice.firstMatch(of: /rowan tasks restore ([0-9-]+)/)).1
        #expect(try home.rowan("tasks", "restore", String(day)).status == 0)
        #expect(try titles() == ["kept"])
    }

    @Test func aDamagedStoreNamesItsBackup() throws {
        try add("kept")
        try Data("not a database at all".utf8).write(to: URL(fileURLWithPath: store))
        let refused = try home.rowan("tasks", "add", "new")
        #expect(
            refused.status == 1 && refused.errors.contains("damaged")
                && refused.errors.contains("restore"))
        #expect(try String(contentsOfFile: store, encoding: .utf8) == "not a database at all")
        #expect(try home.rowan("tasks", "restore").status == 0)
        #expect(try titles() == ["kept"])
    }
}

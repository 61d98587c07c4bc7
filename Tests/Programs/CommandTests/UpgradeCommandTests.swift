import Foundation
import TestSupport
import Testing

/// What happens to a store of format version 1 when things go wrong as a command upgrades it.
struct UpgradeCommandTests {
    private let home: ScratchHome
    private let rowan = Checkout.program("rowan")
    private var folder: String { home[".local/share/rowan"] }
    private let fixtureTasks = 16

    init() throws {
        home = try ScratchHome()
        try putBack(Checkout.root + "/Tests/Tasks/TaskCoreTests/Fixtures/upgrade/tasks.db")
    }

    private func putBack(_ store: String) throws {
        try? FileManager.default.removeItem(atPath: folder)
        try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
        try FileManager.default.copyItem(atPath: store, toPath: folder + "/tasks.db")
    }

    private var keptCopies: [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: folder + "/backups")) ?? [])
            .filter { $0.hasPrefix("version-1") }.map { folder + "/backups/" + $0 }
    }

    /// The first value that each statement gives. It leaves a log as it finds it.
    @discardableResult
    private func ask(_ statements: String..., of file: String? = nil) throws -> [String] {
        let script = """
            import os, sqlite3, sys
            store = sqlite3.connect(sys.argv[1], isolation_level=None)
            for sql in sys.argv[2:]: print((store.execute(sql).fetchone() or '-')[0], flush=True)
            os._exit(0)
            """
        let outcome = try home.run(
            "/usr/bin/python3", ["-c", script, file ?? folder + "/tasks.db"] + statements)
        try #require(outcome.status == 0, "\(outcome.errors)")
        return outcome.output.split(separator: "\n").map(String.init)
    }

    @Test func aKillAtAnyPointLeavesOneVersionWhole() throws {
        // Repeats are what the upgrade spends its time on. In the history they cost no listing.
        try ask(
            """
            WITH RECURSIVE n(key) AS (SELECT 1000 UNION ALL SELECT key + 1 FROM n LIMIT 6000)
            INSERT INTO tasks_history (step, key, deleted, modified, repeat, anchor)
            SELECT 2, key, 0, 0, 'every day', '2027-01-01' FROM n
            """, "PRAGMA wal_checkpoint(TRUNCATE)")
        try FileManager.default.copyItem(atPath: folder + "/tasks.db", toPath: home["filled.db"])
        let listing = try home.output("list", "--json")
        var versions: Set<String> = []
        let signs = ["backups", "copy", "copy", "tasks.db-wal", "tasks.db"]
        for (round, sign) in signs.enumerated() {
            try putBack(home["filled.db"])
            func size(_ name: String) -> Int? {
                try? FileManager.default.attributesOfItem(atPath: folder + "/" + name)[.size]
                    as? Int
            }
            // Killed as it copies, as it migrates, as it commits, and as it empties the log.
            let before = size(sign) ?? 0
            let program = try home.start(rowan, ["tasks", "list"])
            while program.isRunning
                && (sign == "copy" ? keptCopies.isEmpty : size(sign) ?? 0 == before)
            {}
            if round == 2 { usleep(5000) }
            program.signal(SIGKILL)
            program.finish()

            let version = try ask("PRAGMA user_version")[0]
            versions.insert(version)
            #expect(version == "1" || keptCopies.count == 1)
            let next = try home.tasks(["list", "--json"])
            #expect(next.output == listing + "\n" && next.errors == "", "round \(round)")
            let lacking =
                "SELECT count(*) FROM tasks_history WHERE repeat NOT NULL AND rrule IS NULL"
            #expect(try ask("PRAGMA integrity_check", lacking) == ["ok", "0"])
            #expect(
                try keptCopies.map {
                    try ask("PRAGMA integrity_check", "PRAGMA user_version", of: $0)
                }
                    == [["ok", "1"]])
        }
        #expect(versions == ["1", "3"])
    }

    @Test func programsThatStartTogetherUpgradeItOnce() throws {
        let writers = try (1...6).map { try home.start(rowan, ["tasks", "add", "new \($0)"]) }
        for outcome in writers.map({ $0.finish() }) {
            #expect(outcome.status == 0 && outcome.errors == "")
        }
        #expect(try home.values("id", of: "list").count == fixtureTasks + 6)
        #expect(try keptCopies.map { try ask("PRAGMA user_version", of: $0) } == [["1"]])
    }

    /// In blocks of 512 bytes: no room for the copy, and room for the copy but not for the upgrade.
    @Test(arguments: [(80, 0), (110, 1)])
    func onAFullDiskItStaysAsItWasAndCanBeListed(blocks: Int, copies: Int) throws {
        let script = "trap '' XFSZ; ulimit -f \(blocks); \"$0\" tasks add new || \"$0\" tasks lists"
        let outcome = try home.run("sh", ["-c", script, rowan])
        #expect(outcome.errors.contains("disk is full") && outcome.output == "7  Tasks\n")
        #expect(try ask("PRAGMA user_version") == ["1"] && keptCopies.count == copies)
        #expect(try home.values("id", of: "list").count == fixtureTasks)
    }
}

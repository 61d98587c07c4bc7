import Foundation
import TestSupport
import Testing

/// What the commands do about the store's file.
struct StoreCommandTests {
    private let home: ScratchHome
    private let rowan = Checkout.program("rowan")
    private var store: String { home[".local/share/rowan/tasks.db"] }

    private static let canMount =
        (try? ScratchHome().run("unshare", ["-rm", "mount", "-t", "tmpfs", "none", "."]).status)
        == 0

    init() throws { home = try ScratchHome() }

    /// Leaves the edit in the log, as a window that is killed does.
    private func addAndCrash(_ title: String) throws {
        let script = """
            import os, sqlite3, subprocess, sys
            store = sqlite3.connect(sys.argv[1])
            store.execute('SELECT * FROM store').fetchall()
            os._exit(subprocess.run([sys.argv[2], 'tasks', 'add', sys.argv[3]]).returncode)
            """
        try #require(home.run("/usr/bin/python3", ["-c", script, store, rowan, title]).status == 0)
    }

    @Test func aBackupCopiedOverTheStoreAfterACrashOpensAsItself() throws {
        try home.rowan("tasks", "add", "kept")
        try addAndCrash("late")
        try home.run("sh", ["-c", "cd .local/share/rowan; cp backups/*.db tasks.db"])
        let run = try home.rowan("tasks", "export", "--format", "md")
        #expect(run.output == "## Inbox\n\n- [ ] kept\n" && run.errors.contains("tasks.db.stray-"))
    }

    /// A limit on the size of files keeps SQLite from making its side files, as a full disk does.
    @Test(arguments: [false, true]) func readingWorksWhenNoFileCanGrow(hasCrashed: Bool) throws {
        try home.rowan("tasks", "add", "a")
        if hasCrashed { try addAndCrash("b") } else { try home.rowan("tasks", "add", "b") }
        let script =
            "trap '' XFSZ; ulimit -f 1; \"$0\" tasks add c || \"$0\" tasks export --format md"
        #expect(
            try home.run("sh", ["-c", script, rowan]).output == "## Inbox\n\n- [ ] a\n- [ ] b\n")
    }

    @Test(.enabled(if: canMount, "This user can’t mount a small file system to fill."))
    func readingWorksOnAFullDisk() throws {
        let script = """
            mkdir disk; mount -t tmpfs -o size=1m none disk
            export XDG_DATA_HOME="$PWD/disk" TMPDIR="$PWD/disk"
            "$0" tasks add kept >/dev/null; cat /dev/zero >disk/filler
            "$0" tasks add lost || { "$0" tasks list && "$0" tasks export --output out.md; }
            """
        let run = try home.run("unshare", ["-rm", "sh", "-c", script, rowan])
        #expect(run.status == 0 && run.output.hasSuffix("[ ] kept\n"))
        #expect(try String(contentsOfFile: home["out.md"], encoding: .utf8).hasSuffix("kept\n"))
    }

    @Test func aCommandShrinksTheFile() throws {
        try home.rowan("tasks", "list")
        let empty = try #require(FileManager.default.contents(atPath: store)).count
        let lines = String(repeating: String(repeating: "long ", count: 400) + "\n", count: 800)
        try home.run(rowan, ["tasks", "import", "-"], input: lines)
        try home.rowan("tasks", "undo")
        #expect(try #require(FileManager.default.contents(atPath: store)).count > 1_500_000)
        try home.rowan("tasks", "add", "a")
        #expect(try #require(FileManager.default.contents(atPath: store)).count < empty + 50_000)
    }

    @Test func aNewExportGetsTheModeOfAnyNewFile() throws {
        let script = "umask 022; \"$0\" tasks export --output a.json; stat -c %a a.json"
        #expect(try home.run("sh", ["-c", script, rowan]).output == "644\n")
    }
}

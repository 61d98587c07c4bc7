import Foundation
import TestSupport
import Testing

/// What all commands have in common.
@Suite struct CallingTests {
    let home: ScratchHome
    let program = Checkout.program("rowan")

    init() throws { home = try ScratchHome() }

    /// Each command that `rowan --help` lists, as its words.
    func commands() throws -> [[String]] {
        let lines = try home.rowan("--help").output.components(separatedBy: "\n")
        return lines.drop { $0 != "Commands:" }.dropFirst().prefix { !$0.isEmpty }.map {
            $0.split(separator: " ").prefix { $0.allSatisfy(\.isLowercase) }.map(String.init)
        }
    }

    @Test func everyCommandAndOptionHasHelpAndIsInTheManuals() throws {
        let manuals = try ["docs/command-line.md", "Resources/desktop/rowan.1"].map {
            try String(contentsOfFile: Checkout.root + "/" + $0, encoding: .utf8)
                .replacingOccurrences(of: "\\-", with: "-")
        }
        #expect(try commands().contains(["tasks", "add"]))
        for words in try [[]] + commands() {
            let call = (["rowan"] + words).joined(separator: " ")
            let help = try home.run(program, words + ["--help"], environment: ["LANG": "C"])
            #expect(help.status == 0 && help.output.contains(call + " [OPTION…]"))
            let options = help.output.components(separatedBy: "\n").filter { $0.hasPrefix("  --") }
                .map { String($0.dropFirst(2).prefix { $0 != " " && $0 != "=" }) }
            for name in [call] + options {
                #expect(manuals.map { $0.contains(name) } == [true, true], "\(name)")
            }
        }
    }

    @Test(arguments: [
        (["frob"], "“frob” is not a command"), (["tasks", "frob"], "“frob” is not a command"),
        (["--frob"], "--frob"), (["photos", "list"], "FOLDER is missing"),
        (["--demo", "tasks"], "“--demo” can’t be combined with the command “tasks”"),
        (["photos", "a", "b"], "“b” is one argument too many"),
        (["tasks", "export", "--format"], "--format"),
    ])
    func aWrongCallIsNamed(words: [String], message: String) throws {
        let outcome = try home.run(program, words)
        #expect((outcome.status, outcome.output) == (2, ""))
        #expect(outcome.errors.contains(message))
    }

    @Test(arguments: [[], ["photos"], ["tasks"], ["--demo"]])
    func aWindowWithNoDisplayGivesOneSentence(words: [String]) throws {
        let outcome = try home.run(program, words)
        #expect(outcome.status == 1)
        #expect(outcome.errors == "rowan: No display is available to open a window on.\n")
        let left = try FileManager.default.contentsOfDirectory(atPath: home.path)
        #expect(!left.contains { $0.hasPrefix("rowan-demo") })
    }

    @Test func aMissingFolderGivesOneSentence() throws {
        let outcome = try home.rowan("photos", "nowhere")
        #expect(outcome.status == 1)
        #expect(outcome.errors == "rowan: Can’t open “nowhere”: No such file or directory\n")
    }

    @Test func lostOutputIsAFailure() throws {
        #expect(try home.rowan("--version").output.hasPrefix("rowan 0."))
        let outcome = try home.run("sh", ["-c", "\"$0\" --version >/dev/full", program])
        #expect(outcome.status == 1 && outcome.errors.contains("No space left"))
    }

    @Test(arguments: [
        ("t", "tasks"), ("tasks re", "redo remind remove reopen restore"),
        ("tasks lists r", "remove rename"),
        ("tasks list --view t", "today trash"), ("tasks edit 1a --priority h", "high"),
        ("tasks add --list t", "Tasks"), ("tasks lists remove T", "Tasks"),
        ("tasks import --list l", ""),
        ("tasks list --j", "--json"),
        ("tasks export --format t", "todo.txt"), ("photos l", "list lake.jpg"),
        ("photos list l", "lake.jpg"), ("tasks add l", ""),
    ])
    func theShellCompletes(typed: String, expected: String) throws {
        try Data().write(to: URL(fileURLWithPath: home["lake.jpg"]))
        let script = """
            . "$1"; COMP_WORDS=("$0" $2); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _rowan "$0" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo -n "${COMPREPLY[*]}"
            """
        let completion = Checkout.root + "/Resources/desktop/rowan.bash"
        #expect(
            try home.run("bash", ["-c", script, program, completion, typed]).output == expected)
    }
}

/// One thing that `rowan` can be told to do.
@MainActor
struct Command {
    let name: String
    /// What follows the options, as `--help` shows it: `FILE`, `[FOLDER]` for one that may be left
    /// out, `ID...` for one or more. Their number is checked before `run`.
    var operands: [String] = []
    let summary: String
    /// Further paragraphs for the command's own `--help`.
    var details: String?
    var options: [Option] = []
    var subcommands: [Command] = []
    /// Throwing a `UsageError` gives exit status 2, and any other error 1.
    let run: (Invocation) throws -> Void

    /// A long option: a flag, or one that takes a value if `value` names it.
    struct Option {
        let name: String
        var value: String?
        let help: String
    }
}

/// What a command was given.
struct Invocation {
    var operands: [Argument] = []
    var flags: Set<String> = []
    /// Of an option that is given several times, the last value.
    var values: [String: Argument] { allValues.compactMapValues(\.last) }
    var allValues: [String: [Argument]] = [:]

    func text(_ option: String) -> String? { texts(option).last }

    func texts(_ option: String) -> [String] { allValues[option]?.map(\.text) ?? [] }

    func has(_ flag: String) -> Bool { flags.contains(flag) }
}

/// The command was called wrongly.
struct UsageError: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) { self.description = description }
}

/// The command failed. With no description, it has already said why.
struct CommandFailure: Error, CustomStringConvertible {
    let description: String

    init(_ description: String = "") { self.description = description }
}

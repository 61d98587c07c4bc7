import Platform

extension Command {
    /// Runs the command or the subcommand that `words` name, and gives the exit status.
    func execute(_ words: ArraySlice<Argument>, parents: [String] = []) -> Int32 {
        let path: [String] = parents + [name]
        if let subcommand = subcommands.first(where: { $0.name == words.first?.text }) {
            return subcommand.execute(words.dropFirst(), parents: path)
        }
        let title: String = path.joined(separator: " ")
        do {
            let invocation: Invocation = try OptionParser(for: self, title: title).parse(words)
            try check(invocation.operands, after: words.first)
            try run(invocation)
            try Console.finish()
            return 0
        } catch let error as UsageError {
            Console.complain(error.description)
            Console.note(tr("Try “%s --help”.", title))
            return 2
        } catch {
            let message: String = "\(error)"
            if !message.isEmpty { Console.complain(message) }
            return 1
        }
    }

    /// Each subcommand, at any depth, beside its summary.
    func overview(prefix: String = "") -> [(call: String, summary: String)] {
        subcommands.flatMap { command in
            let call: String = ([prefix + command.name] + command.operands).joined(separator: " ")
            return [(call, command.summary)] + command.overview(prefix: prefix + command.name + " ")
        }
    }

    private func check(_ given: [Argument], after first: Argument?) throws(UsageError) {
        let required: [String] = operands.filter { !$0.hasPrefix("[") }
        if given.count < required.count {
            throw UsageError(
                tr("%s is missing.", String(required[given.count].prefix { $0 != "." })))
        }
        let takesMany: Bool =
            operands.last.map { $0.hasSuffix("...") || $0.hasSuffix("...]") } ?? false
        guard given.count > operands.count, !takesMany else { return }
        let extra: String = given[operands.count].text
        if operands.isEmpty, let first, subcommands.contains(where: { $0.name == extra }) {
            throw UsageError(tr("“%s” can’t be combined with the command “%s”.", first.text, extra))
        }
        let wantsCommand: Bool = operands.isEmpty && !subcommands.isEmpty
        throw UsageError(
            wantsCommand
                ? tr("“%s” is not a command.", extra) : tr("“%s” is one argument too many.", extra))
    }
}

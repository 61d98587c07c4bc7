import CGLib
import Glibc
import Platform

/// GLib's option parser, set up for one command. On `--help` it prints and exits.
@MainActor
final class OptionParser {
    private let command: Command
    private let title: String
    private var copies: [UnsafeMutablePointer<CChar>?] = []

    init(for command: Command, title: String) { (self.command, self.title) = (command, title) }

    func parse(_ words: ArraySlice<Argument>) throws(UsageError) -> Invocation {
        defer { while let copy = copies.popLast() { free(copy) } }
        // GLib stores a flag or a list of strings in a slot; the last is the operands'.
        let count: Int = command.options.count
        let slots: UnsafeMutablePointer<gpointer?> = .allocate(capacity: count + 1)
        slots.initialize(repeating: nil, count: count + 1)
        defer { slots.deallocate() }
        let context: OpaquePointer = makeContext(slots: slots)
        defer { g_option_context_free(context) }

        var vector: [UnsafeMutablePointer<CChar>?] =
            [keep(title.utf8)] + words.map { keep($0.path.bytes) } + [nil]
        do {
            try withGError { error in
                vector.withUnsafeMutableBufferPointer {
                    var length: gint = gint($0.count - 1)
                    var start: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>? = $0.baseAddress
                    return g_option_context_parse(context, &length, &start, error)
                }
            }
        } catch {
            throw UsageError(error.description)
        }

        var invocation: Invocation = Invocation()
        for (index, option) in command.options.enumerated() {
            guard let stored = slots[index] else { continue }
            if option.value == nil {
                invocation.flags.insert(option.name)
            } else {
                invocation.allValues[option.name] = takeList(stored)
            }
        }
        invocation.operands = slots[count].map(takeList) ?? []
        return invocation
    }

    private func takeList(_ stored: gpointer) -> [Argument] {
        let list = stored.assumingMemoryBound(to: UnsafeMutablePointer<CChar>?.self)
        defer { g_strfreev(list) }
        return Argument.list(list)
    }

    private func makeContext(slots: UnsafeMutablePointer<gpointer?>) -> OpaquePointer {
        g_set_prgname(title)
        // GLib's own printing turns “…” into “?” in the C locale.
        g_set_print_handler { text in if let text { Console.write(String(cString: text).utf8) } }
        let usage: String = command.operands.joined(separator: " ")
        let context: OpaquePointer = g_option_context_new(
            usage.isEmpty && !command.subcommands.isEmpty ? "[COMMAND]" : usage)
        g_option_context_set_summary(
            context,
            [command.summary, command.details, commandTable].compactMap { $0 }.joined(
                separator: "\n\n"))
        var entries: [GOptionEntry] = command.options.enumerated().map { index, option in
            GOptionEntry(
                long_name: keep(option.name.utf8), short_name: 0, flags: 0,
                arg: option.value == nil ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME_ARRAY,
                arg_data: slots + index, description: keep(option.help.utf8),
                arg_description: option.value.flatMap { keep($0.utf8) })
        }
        entries.append(
            GOptionEntry(
                long_name: keep([]), short_name: 0, flags: 0, arg: G_OPTION_ARG_FILENAME_ARRAY,
                arg_data: slots + entries.count, description: nil, arg_description: nil))
        g_option_context_add_main_entries(context, entries + [GOptionEntry()], nil)
        return context
    }

    private var commandTable: String? {
        let rows: [(call: String, summary: String)] = command.overview()
        guard let width = rows.map(\.call.count).max() else { return nil }
        let lines: [String] = rows.map {
            "  " + $0.call + String(repeating: " ", count: width + 2 - $0.call.count) + $0.summary
        }
        return ([tr("Commands:")] + lines).joined(separator: "\n")
    }

    /// A C string that lasts until parsing ends.
    private func keep(_ bytes: some Sequence<UInt8>) -> UnsafeMutablePointer<CChar>? {
        let copy: UnsafeMutablePointer<CChar>? = strdup(BytePath(bytes: Array(bytes)).cString)
        copies.append(copy)
        return copy
    }
}

import Platform
import TaskFormats

@MainActor
enum TransferCommands {
    static var all: [Command] { [ImportCommand.command, ExportCommand.command] }

    static let formatNames: String = TaskFormat.allCases.map(\.rawValue).joined(separator: ", ")

    /// The value of `--format`, if it was given.
    static func format(in call: Invocation) throws -> TaskFormat? {
        guard let name = call.values["format"]?.text else { return nil }
        guard let format = TaskFormat(name: name) else {
            throw UsageError(tr("There is no format “%s”. Use one of: %s.", name, formatNames))
        }
        return format
    }
}

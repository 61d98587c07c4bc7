import Platform
import TaskCore
import TaskFormats

@MainActor
enum ExportCommand {
    static var command: Command {
        Command(
            name: "export", summary: tr("Print the tasks in a file format"),
            options: [
                .init(
                    name: "format", value: "FORMAT",
                    help: tr("One of: %s", TransferCommands.formatNames)),
                .init(name: "section", value: "NAME", help: tr("Only this section")),
                .init(
                    name: "output", value: "FILE",
                    help: tr("Write this file, whose extension may give the format")),
            ], run: run)
    }

    private static func run(_ call: Invocation) throws {
        let output: Argument? = call.values["output"].flatMap { $0.text == "-" ? nil : $0 }
        guard
            let format = try TransferCommands.format(in: call)
                ?? output.flatMap({ TaskFormat(path: $0.text) })
        else {
            throw UsageError(tr("Choose a format with --format: %s.", TransferCommands.formatNames))
        }
        var document: TaskDocument = try TaskCommands.tree().document
        if let name = call.values["section"]?.text {
            guard let section = document.directory.section(called: name, in: ListRecord.defaultID)
            else {
                throw CommandFailure(tr("There is no section “%s”.", name))
            }
            document = document.keeping(section: section.id)
        }
        if let output {
            let meter: ProgressMeter = ProgressMeter(tr("Exporting"))
            defer { meter.finish() }
            try format.write(document, to: output.path) {
                meter.update(done: Int($0 * 100), of: 100)
            }
        } else {
            Console.write(try format.text(of: document).utf8)
        }
    }
}

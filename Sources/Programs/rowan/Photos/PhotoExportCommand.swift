import PhotoCore
import Platform

/// `rowan photos export`.
@MainActor
enum PhotoExportCommand {
    static var command: Command {
        Command(
            name: "export", operands: ["FILE..."],
            summary: tr("Write smaller JPEGs to send, and print their paths"),
            details: tr(
                "They are upright and in sRGB, and have their date and no other metadata. A name that is taken gets a number."
            ),
            options: [
                .init(
                    name: "to", value: "FOLDER", help: tr("Where they go; it is made if need be")),
                .init(
                    name: "size", value: "PIXELS",
                    help: tr("The longest side at most; 2048 if not given")),
                .init(name: "quality", value: "N", help: tr("From 1 to 100; 85 if not given")),
                .init(name: "keep-location", help: tr("Keep where they were taken")),
            ], run: run)
    }

    private static func run(_ call: Invocation) throws {
        guard let folder: BytePath = call.values["to"]?.location, !folder.bytes.isEmpty else {
            throw UsageError(tr("Give the folder for the copies, as --to FOLDER."))
        }
        var options = ExportOptions()
        options.longestSide =
            try number("size", in: ExportOptions.sides, of: call) ?? options.longestSide
        options.quality =
            try number("quality", in: ExportOptions.qualities, of: call) ?? options.quality
        options.keepsLocation = call.has("keep-location")
        try PhotoCommands.withWork(tr("Exporting")) { work in
            Exporter(to: BytePath(resolving: folder.bytes), options: options, work).run(
                try PhotoCommands.files(of: call))
            Console.write(work.report.done.flatMap { $0.bytes + "\n".utf8 })
        }
    }

    private static func number(_ option: String, in range: ClosedRange<Int>, of call: Invocation)
        throws -> Int?
    {
        guard let text: String = call.text(option) else { return nil }
        guard let number = Int(text), range.contains(number) else {
            throw UsageError(
                tr(
                    "--%s takes a number from %d to %d, and not “%s”.", option, range.lowerBound,
                    range.upperBound, text))
        }
        return number
    }
}

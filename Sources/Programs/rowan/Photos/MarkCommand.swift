import PhotoCore
import PhotoMedia
import Platform
import WindowKit

/// `rowan photos mark`.
@MainActor
enum MarkCommand {
    static var command: Command {
        Command(
            name: "mark", operands: ["FILE..."],
            summary: tr("Rate, flag, label, tag or turn pictures"),
            details: tr(
                "The marks go into XMP sidecars, and no picture is written. A JPEG and its RAW file are marked alike."
            ),
            options: [
                .init(name: "rating", value: "0-5", help: tr("Stars")),
                .init(name: "flag", value: "FLAG", help: tr("pick, reject or none")),
                .init(
                    name: "label", value: "COLOUR",
                    help: tr("red, yellow, green, blue, purple or none")),
                .init(
                    name: "tag", value: "TAG",
                    help: tr("Add a tag, such as Places/Norway or Albums/Summer")),
                .init(name: "untag", value: "TAG", help: tr("Take off a tag, and those within it")),
                .init(name: "caption", value: "TEXT", help: tr("The caption; empty for none")),
                .init(
                    name: "rotate", value: "DEGREES", help: tr("Turn clockwise by 90, 180 or 270")),
                .init(name: "date", value: "DATE", help: tr("Set the date, or shift it as in +2h")),
            ], run: run)
    }

    private static func run(_ call: Invocation) throws {
        let preferences = PhotoPreferences(
            Settings(name: WindowKind.photos.rawValue, in: Folders.user))
        let job: PhotoJob = .mark(
            try edits(in: call), usesShortNames: preferences.usesShortSidecarNames)
        try PhotoCommands.withWork(job.title) { work in
            job.run(
                on: PhotoFolder.photos(at: try PhotoCommands.files(of: call), work),
                caches: PhotoCommands.caches, work)
        }
    }

    private static func edits(in call: Invocation) throws -> [MarkEdit] {
        func choice(_ option: String, _ choices: [(String, MarkEdit)]) throws -> MarkEdit? {
            guard let text: String = call.text(option) else { return nil }
            guard let found = choices.first(where: { $0.0 == text.lowercased() }) else {
                throw UsageError(
                    tr(
                        "--%s takes one of %s, and not “%s”.", option,
                        choices.map(\.0).joined(separator: ", "), text))
            }
            return found.1
        }
        func tags(_ option: String) throws -> [Tag] {
            try call.texts(option).map { text in
                guard let tag = Tag(text) else {
                    throw UsageError(tr("--%s needs the name of a tag.", option))
                }
                return tag
            }
        }
        var edits: [MarkEdit?] = [
            try choice("rating", (0...5).map { (String($0), .rating($0)) }),
            try choice(
                "flag",
                Marks.Flag.allCases.map { ($0.rawValue, .flag($0)) } + [("none", .flag(nil))]),
            try choice(
                "label",
                ColourLabel.allCases.map { ($0.rawValue, .label($0)) } + [("none", .label(nil))]),
            try choice("rotate", (1...3).map { (String(90 * $0), .turn(quarters: $0)) }),
        ]
        edits += try tags("untag").map(MarkEdit.untag) + tags("tag").map(MarkEdit.tag)
        do {
            edits += [
                try call.text("caption").map(MarkEdit.init(caption:)),
                try call.text("date").map { .date(try DateCorrection(typed: $0)) },
            ]
        } catch {
            throw UsageError("\(error)")
        }
        guard edits.contains(where: { $0 != nil }) else {
            throw UsageError(tr("Give a mark, such as --rating 4."))
        }
        return edits.compactMap { $0 }
    }
}

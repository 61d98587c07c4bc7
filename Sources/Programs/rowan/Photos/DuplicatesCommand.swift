import PhotoCore
import Platform

/// `rowan photos duplicates`.
@MainActor
enum DuplicatesCommand {
    static var command: Command {
        Command(
            name: "duplicates", operands: ["FOLDER"], summary: tr("List groups of equal pictures"),
            details: tr("The one most worth keeping comes first in each. Nothing is deleted."),
            options: [
                .init(name: "similar", help: tr("Take in pictures that only look alike")),
                .init(name: "json", help: tr("Print one JSON array of arrays of paths")),
            ], run: run)
    }

    private static func run(_ call: Invocation) throws {
        let (reading, comparing) = (ProgressMeter(tr("Reading")), ProgressMeter(tr("Comparing")))
        let photos: [Photo] = try PhotoCommands.folder(of: call).photos(progress: reading.update)
        let work = Work(progress: comparing.update)
        let groups: [[BytePath]] = DuplicateFinder(caches: PhotoCommands.caches, work)
            .groups(among: photos, includingSimilar: call.has("similar")).map {
                $0.photos.map(\.path)
            }
        comparing.finish()
        for failure in work.report.failures { Console.complain(failure.description) }
        guard call.has("json") else {
            return Console.write(
                groups.map { $0.flatMap { $0.bytes + "\n".utf8 } }.joined(separator: "\n".utf8))
        }
        var array = JSONArray()
        for group in groups { try array.append(group.map(\.description)) }
        Console.print(array.text)
    }
}

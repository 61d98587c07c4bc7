import PhotoCore
import PhotoList
import PhotoMedia
import Platform
import Synchronization
import WindowKit

@MainActor
enum PhotoCommands {
    static var window: any WindowController.Type { PhotoListController.self }

    static var all: [Command] {
        [
            Command(
                name: "list", operands: ["FOLDER"], summary: tr("List a folder’s pictures"),
                details: tr("Subfolders are included, and the newest picture comes first."),
                options: [
                    .init(name: "all", help: tr("List RAW files and videos too")),
                    .init(name: "search", value: "TEXT", help: tr("Search as the window does")),
                    .init(name: "json", help: tr("Print one JSON array")),
                ], run: list),
            Command(
                name: "thumbnail", operands: ["FOLDER"], summary: tr("Fill the thumbnail cache"),
                details: tr(
                    "A picture that can’t be read is named, and the others are still done."),
                run: thumbnail),
            MarkCommand.command, PhotoExportCommand.command, DuplicatesCommand.command,
        ]
    }

    static var caches: PhotoCaches { PhotoCaches(folder: Folders.user.sharedCache) }

    /// Shows the work's progress. It fails if any picture has, once the others are done.
    static func withWork(_ title: String, _ body: (Work) throws -> Void) throws {
        let meter = ProgressMeter(title)
        let work = Work(progress: meter.update)
        try body(work)
        meter.finish()
        for sentence in work.report.failures.map(\.description).uniqued() {
            Console.complain(sentence)
        }
        if work.report.untouched > 0 { Console.note(work.report.untouchedSentence) }
        if !work.report.failures.isEmpty { throw CommandFailure() }
    }

    static func files(of call: Invocation) throws -> [BytePath] {
        try call.operands.map { operand in
            guard !operand.path.bytes.isEmpty else { throw UsageError(tr("FILE is empty.")) }
            return BytePath(resolving: operand.location.bytes)
        }.uniqued()
    }

    static func folder(of call: Invocation) throws -> PhotoFolder {
        guard !call.operands[0].path.bytes.isEmpty else { throw UsageError(tr("FOLDER is empty.")) }
        return try PhotoFolder(
            BytePath(resolving: call.operands[0].location.bytes),
            caches: caches)
    }

    private static func list(_ call: Invocation) throws {
        let meter: ProgressMeter = ProgressMeter(tr("Reading"))
        let search: String? = call.text("search")
        let photos: [Photo] = try folder(of: call).photos(
            matching: search ?? "", progress: meter.update
        )
        .filter { call.has("all") || search != nil || $0.kind == .picture }
        meter.finish()
        for obstacle in Set(photos.compactMap(\.metadata?.obstacle)).sorted() {
            Console.complain(obstacle)
        }
        if call.has("json") {
            Console.write(try PhotoRecord.json(of: photos))
        } else {
            Console.write(photos.flatMap { $0.path.bytes + "\n".utf8 })
        }
    }

    private static func thumbnail(_ call: Invocation) throws {
        let folder: PhotoFolder = try folder(of: call)
        let files: [BytePath] = folder.files()
        let meter: ProgressMeter = ProgressMeter(tr("Thumbnails"))
        let stop: Cancellation = Cancellation()
        let tally: Mutex<(made: Int, kept: Int, failed: Int)> = Mutex((0, 0, 0))
        folder.storeThumbnails(of: files, cancellation: stop) { file, outcome in
            tally.withLock { tally in
                switch outcome {
                case .made: tally.made += 1
                case .alreadyStored: tally.kept += 1
                case .notStored: stop.cancel()
                case .failed(let problem):
                    tally.failed += 1
                    meter.finish()
                    Console.complain("\(file): \(problem)")
                }
                meter.update(done: tally.made + tally.kept + tally.failed, of: files.count)
            }
        }
        meter.finish()
        if stop.isCancelled {
            throw CommandFailure(
                tr("Can’t write in “%s”.", folder.caches.thumbnails.root.description))
        }
        let (made, kept, failed): (Int, Int, Int) = tally.withLock { $0 }
        Console.print(tr("%d made, %d up to date, %d unreadable", made, kept, failed))
    }
}

import Platform
import TaskCore

/// Reads tasks from a file of any known format. Time and memory grow in line with the file.
package struct TaskImporter: Sendable {
    /// Nil to tell it from the file's name and content.
    package var format: TaskFormat?

    /// Nil to let each column decide.
    package var dateOrder: DateOrder?

    /// Takes all the tasks, whatever lists the file names. It need not be in the store yet.
    package var list: ListRecord?

    /// Takes them in place of the default list, if the file has no lists of its own.
    package var listForForeignFiles: ListRecord?

    /// Whether a Todoist CSV goes into a list named after its file, as one of several always does.
    package var makesListsOfProjects: Bool = false

    /// Called now and then with the share that has been read.
    package var progress: @Sendable (Double) -> Void = { _ in }
    package var cancellation = Cancellation()

    /// Neither limit holds for Rowan's own JSON.
    var largestFile: Int = 64 << 20
    var mostTasks: Int = 1_000_000
    var today: Day = .today
    /// Whether the text is one task's on a CalDAV server, which many programs write in turn.
    var readsResource: Bool = false

    package init(format: TaskFormat? = nil, dateOrder: DateOrder? = nil) {
        self.format = format
        self.dateOrder = dateOrder
    }

    package func read(path: BytePath) throws -> ImportResult {
        try read(contents: contents(of: path), name: path.description)
    }

    func contents(of path: BytePath) throws -> [UInt8] {
        let name: String = path.description
        let file = try InputFile(path, cancellation: cancellation)
        try file.read(upTo: OwnJSON.bytesToTell)
        if file.size <= largestFile { try file.read(upTo: largestFile + 1) }
        // A file is refused from its size; a pipe, which has none, once it has passed the limit.
        if file.size > largestFile {
            guard let start = try? SourceText(Array(file.bytes.prefix(OwnJSON.bytesToTell))),
                format ?? FormatDetector.format(of: start, name: name) == .json,
                OwnJSON.starts(start)
            else { throw ImportError.tooLarge(limit: largestFile) }
            try file.read(upTo: .max)
        }
        return exchange(&file.bytes, with: [])
    }

    /// Reads an archive or a text.
    func read(contents: consuming [UInt8], name: String) throws -> ImportResult {
        guard ZipArchive.starts(contents) else { return try read(consume contents, name: name) }
        return try ArchiveReader(importer: self).read(contents, name: name)
    }

    package func read(_ bytes: consuming [UInt8], name: String) throws -> ImportResult {
        let text = try SourceText(consume bytes)
        guard let format = format ?? FormatDetector.format(of: text, name: name) else {
            throw ImportError.unknownFormat
        }
        let program: SourceProgram? = FormatDetector.program(of: text, format: format)
        let isOwn: Bool = format == .json && OwnJSON.starts(text)
        var options: TaskImporter = self
        if isOwn { options.mostTasks = .max }
        if program == .todoist, makesListsOfProjects {
            options.listForForeignFiles = TodoistProject.list(forFile: name)
        }
        let builder = ImportBuilder(options, size: text.bytes.count)
        switch program {
        case .planify: try PlanifyReader(builder: builder).read(text.unfenced)
        case .googleTasks: try GoogleTasksReader(builder: builder).read(text.unfenced)
        case .taskwarrior: try TaskwarriorReader(builder: builder).read(text.unfenced)
        case .todoist, nil:
            try format.read(format == .markdown ? text : text.unfenced, into: builder)
        }
        if !text.isUTF8 { builder.noteReplacedCharacters() }
        // Another program's JSON, unlike Rowan's, has lists only if its tasks name some.
        var result: ImportResult = builder.finish(format: program == nil ? format : nil)
        (result.format, result.program) = (format, program)
        guard !result.document.tasks.isEmpty || (isOwn && result.isOnlyStructure) else {
            throw program.map { ImportError.emptyExport($0, result.problems) }
                ?? ImportError.noTasks(format, result.problems)
        }
        return result
    }
}

extension ImportResult {
    /// Rowan's export keeps empty lists and sections, even if that is all that a store has.
    fileprivate var isOnlyStructure: Bool {
        problems.isEmpty
            && (!document.searches.isEmpty || document.sections.contains { !$0.isInbox })
    }
}

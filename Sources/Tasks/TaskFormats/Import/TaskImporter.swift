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

    /// Called now and then with the share that has been read.
    package var progress: @Sendable (Double) -> Void = { _ in }
    package var cancellation = Cancellation()

    /// Neither limit holds for Rowan's own JSON.
    var largestFile: Int = 64 << 20
    var mostTasks: Int = 1_000_000
    var today: Day = .today

    package init(format: TaskFormat? = nil, dateOrder: DateOrder? = nil) {
        self.format = format
        self.dateOrder = dateOrder
    }

    package func read(path: BytePath) throws -> ImportResult {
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
        return try read(exchange(&file.bytes, with: []), name: name)
    }

    package func read(_ bytes: consuming [UInt8], name: String) throws -> ImportResult {
        let text = try SourceText(consume bytes)
        guard let format = format ?? FormatDetector.format(of: text, name: name) else {
            throw ImportError.unknownFormat
        }
        var options: TaskImporter = self
        if format == .json && OwnJSON.starts(text) { options.mostTasks = .max }
        let builder = ImportBuilder(options, size: text.bytes.count)
        try format.read(format == .markdown ? text : text.unfenced, into: builder)
        if !text.isUTF8 { builder.noteReplacedCharacters() }
        let result: ImportResult = builder.finish(format: format)
        let document: TaskDocument = result.document
        let hasMore: Bool = !document.searches.isEmpty || document.sections.contains { !$0.isInbox }
        guard !document.tasks.isEmpty || (format == .json && hasMore) else {
            throw ImportError.noTasks(format, result.problems)
        }
        return result
    }
}

import Glibc
import Platform
import TaskCore

/// Reads tasks from a file of any known format. Time and memory grow in line with the file.
package struct TaskImporter: Sendable {
    package static let largestFile: Int = 64 << 20

    /// Nil to tell it from the file's name and content.
    package var format: TaskFormat?

    /// Nil to let each column decide.
    package var dateOrder: DateOrder?

    /// Called now and then with the share that has been read. What it throws ends the reading.
    package var progress: @Sendable (Double) throws -> Void = { _ in }

    var mostTasks: Int = 1_000_000
    var today: Day = .today

    package init(format: TaskFormat? = nil, dateOrder: DateOrder? = nil) {
        self.format = format
        self.dateOrder = dateOrder
    }

    package func read(path: BytePath) throws -> ImportResult {
        try read(Self.contents(of: path), name: path.description)
    }

    package func read(_ bytes: [UInt8], name: String) throws -> ImportResult {
        let text: SourceText = try SourceText(bytes)
        guard let format = format ?? FormatDetector.format(of: text, name: name) else {
            throw ImportError.unknownFormat
        }
        let builder: ImportBuilder = ImportBuilder(self, size: text.bytes.count)
        try format.read(format == .markdown ? text : text.unfenced, into: builder)
        if !text.isUTF8 { builder.noteReplacedCharacters() }
        let result: ImportResult = builder.finish(format: format)
        let hasSections: Bool = format == .json && result.document.sections.contains { !$0.isInbox }
        guard !result.document.tasks.isEmpty || hasSections else {
            throw ImportError.noTasks(format, result.problems)
        }
        return result
    }

    /// A file is refused from its size; a pipe, which has none, as soon as it passes the limit.
    private static func contents(of path: BytePath) throws -> [UInt8] {
        func failure() -> SystemError {
            SystemError(errno: errno, context: tr("Can’t read the file"))
        }
        let file: Int32 = open(path.cString, O_RDONLY | O_CLOEXEC)
        guard file >= 0 else { throw failure() }
        defer { close(file) }
        var status: stat = stat()
        guard fstat(file, &status) == 0 else { throw failure() }
        var bytes: [UInt8] = []
        var chunk: [UInt8] = [UInt8](repeating: 0, count: 1 << 16)
        while max(status.st_size, bytes.count) <= largestFile {
            bytes.reserveCapacity(status.st_size)
            let count: Int = Glibc.read(file, &chunk, chunk.count)
            if count == 0 { return bytes }
            if count > 0 { bytes += chunk[..<count] } else if errno != EINTR { throw failure() }
        }
        throw ImportError.tooLarge(limit: largestFile)
    }
}

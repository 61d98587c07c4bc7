import FoundationEssentials
import TaskCore

/// What to export, and where.
package struct ExportRequest: Sendable {
    package let format: TaskFormat

    /// Nil for all of them.
    package let section: UUID?

    /// As the file system has it, which need not be UTF-8.
    package let path: [UInt8]

    /// A name that was given another format's extension gets that format. Any text may be a .txt.
    package init(format: TaskFormat, section: UUID?, path: [UInt8]) {
        let named: TaskFormat? = TaskFormat(path: String(decoding: path, as: UTF8.self))
        self.format = named == .todoTxt ? format : named ?? format
        self.section = section
        self.path = path
    }

    package var fileName: String {
        String(decoding: path.split(separator: UInt8(ascii: "/")).last ?? [], as: UTF8.self)
    }

    /// Returns how many tasks were written. `progress` throws to cancel.
    package func write(from store: TaskStore, progress: (Double) throws -> Void) throws -> Int {
        let all: TaskDocument = try store.document()
        let document: TaskDocument = section.map(all.keeping(section:)) ?? all
        try format.write(document, to: path, progress: progress)
        return document.tasks.count
    }
}

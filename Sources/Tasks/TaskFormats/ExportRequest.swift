import FoundationEssentials
import Platform
import TaskCore

/// What to export, and where.
package struct ExportRequest: Sendable {
    package let format: TaskFormat

    /// Nil for all of them.
    package let section: UUID?

    package let path: BytePath

    /// A name that was given another format's extension gets that format. Any text may be a .txt.
    package init(format: TaskFormat, section: UUID?, path: BytePath) {
        let named: TaskFormat? = TaskFormat(path: path.description)
        self.format = named == .todoTxt ? format : named ?? format
        self.section = section
        self.path = path
    }

    /// Returns how many tasks were written.
    package func write(
        from store: TaskStore, cancellation: Cancellation, progress: @escaping (Double) -> Void
    ) throws -> Int {
        let all: TaskDocument = try store.document()
        let document: TaskDocument = section.map(all.keeping(section:)) ?? all
        try format.write(document, to: path, cancellation: cancellation, progress: progress)
        return document.tasks.count
    }
}

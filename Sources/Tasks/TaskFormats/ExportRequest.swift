import Platform
import TaskCore

/// What to export, and where.
package struct ExportRequest: Sendable {
    package let format: TaskFormat
    package let scope: ExportScope
    package let path: BytePath

    /// A name that was given another format's extension gets that format. Any text may be a .txt.
    package init(format: TaskFormat, scope: ExportScope, path: BytePath) {
        let named: TaskFormat? = TaskFormat(path: path.description)
        self.format = named == .todoTxt ? format : named ?? format
        self.scope = scope
        self.path = path
    }

    /// Returns how many tasks were written.
    package func write(
        from store: TaskStore, cancellation: Cancellation, progress: @escaping (Double) -> Void
    ) throws -> Int {
        let document: TaskDocument = try store.document().keeping(scope)
        try format.write(document, to: path, cancellation: cancellation, progress: progress)
        return document.tasks.count
    }
}

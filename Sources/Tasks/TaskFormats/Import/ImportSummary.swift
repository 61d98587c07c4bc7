import FoundationEssentials
import TaskCore

/// What a preview shows of an import. Making one looks at every task.
package struct ImportSummary: Sendable {
    package static let rowsShown: Int = 6

    package let result: ImportResult

    /// In the file's order.
    package let sections: [(name: String, count: Int)]
    package let firstRows: [(task: TaskRecord, section: String, depth: Int)]

    /// How many of the tasks are in the store already, and would be updated.
    package let knownCount: Int

    package init(_ result: ImportResult, against stored: TaskTree) {
        let document: TaskDocument = result.document
        let counts: [UUID: Int] = document.tasks.reduce(into: [:]) {
            $0[$1.section, default: 0] += 1
        }
        self.result = result
        sections = document.sections.map { ($0.name, counts[$0.id] ?? 0) }
        firstRows =
            TaskDocument(
                sections: document.sections, tasks: Array(document.tasks.prefix(Self.rowsShown))
            ).depthFirst
        knownCount = document.tasks.count { stored.task($0.id) != nil }
    }

    package var taskCount: Int { result.document.tasks.count }
}

import FoundationEssentials
import Platform
import TaskCore

/// What a preview shows of an import. Making one looks at every task.
package struct ImportSummary: Sendable {
    package static let rowsShown: Int = 6

    package let result: ImportResult

    /// The names of the lists that get tasks.
    package let lists: [String]

    /// How many of the file's lists the store lacks.
    package let newListCount: Int

    /// In the file's order. Where there are several lists, a name starts with its list's.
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
        let directory: Directory = document.directory
        func name(of list: ListRecord) -> String {
            stored.directory.list(list.id)?.name ?? list.name
        }
        lists = result.listsWithTasks.map(name)
        let known = Set(stored.directory.lists.map(\.name.caseFolded))
        newListCount = document.lists.count {
            stored.directory.list($0.id) == nil && !known.contains($0.name.caseFolded)
        }
        let isOneList: Bool = Set(document.sections.map(\.list)).count == 1
        sections = document.sections.map { section in
            let list: String = name(of: directory.list(holding: section.id))
            let path: String =
                isOneList || section.isTop ? section.name : "\(list) › \(section.name)"
            return (path, counts[section.id] ?? 0)
        }
        firstRows =
            TaskDocument(
                sections: document.sections, tasks: Array(document.tasks.prefix(Self.rowsShown))
            ).depthFirst
        knownCount = document.tasks.count { stored.task($0.id).map { $0.trashed == nil } ?? false }
    }

    package var taskCount: Int { result.document.tasks.count }
}

import FoundationEssentials
import TaskCore

/// A task as a reader found it.
struct Entry {
    let line: Int
    var task: TaskRecord

    /// Nil for the default list.
    var list: ListName?

    /// Empty for the list's home section.
    var section: String = ""
}

/// A list as a task or a section names it.
struct ListName: Hashable {
    let name: String
    var id: UUID?
}

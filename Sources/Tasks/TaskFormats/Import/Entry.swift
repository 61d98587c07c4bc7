import TaskCore

/// A task as a reader found it.
struct Entry {
    let line: Int
    var task: TaskRecord

    /// Empty for Inbox.
    var section: String = ""
}

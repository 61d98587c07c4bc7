import TaskCore

/// A task as a reader found it.
struct Entry {
    let line: Int
    var task: TaskRecord

    /// Empty for Inbox.
    var section: String = ""

    mutating func addNote(_ text: String) {
        guard !text.isEmpty else { return }
        task.notes += task.notes.isEmpty ? text : "\n\n" + text
    }
}

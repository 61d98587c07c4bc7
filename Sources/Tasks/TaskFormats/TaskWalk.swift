import Platform
import TaskCore

/// Takes a writer through the tasks in order, reports how far it is, and stops it if cancelled.
struct TaskWalk {
    let cancellation: Cancellation
    /// Gets the share that is done, now and then.
    let progress: (Double) -> Void

    func through(
        _ document: TaskDocument,
        _ visit: (_ task: TaskRecord, _ section: String, _ depth: Int) throws -> Void
    ) throws {
        for (index, row) in document.depthFirst.enumerated() {
            if index % 500 == 0 { progress(Double(index) / Double(document.tasks.count)) }
            try cancellation.check()
            try visit(row.task, row.section, row.depth)
        }
        progress(1)
        try cancellation.check()
    }
}

import FoundationEssentials
import TaskCore

/// Finds parents from indentation: a task's parent is the nearest one above that is less indented.
struct Indentation {
    private var open: [(level: Int, id: UUID)] = []

    mutating func nest(_ task: inout TaskRecord, level: Int) {
        while let last = open.last, last.level >= level { open.removeLast() }
        task.parent = open.last?.id
        open.append((level, task.id))
    }
}

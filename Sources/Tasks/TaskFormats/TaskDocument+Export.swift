import FoundationEssentials
import TaskCore

extension TaskDocument {
    /// Each task with its section's name and its number of ancestors. Parents must come first.
    package var depthFirst: [(task: TaskRecord, section: String, depth: Int)] {
        let names: [UUID: String] = Dictionary(sections.map { ($0.id, $0.name) }) { first, _ in
            first
        }
        var ancestors: [UUID] = []
        return tasks.map { task in
            while let last = ancestors.last, last != task.parent { ancestors.removeLast() }
            ancestors.append(task.id)
            return (task, names[task.section] ?? SectionRecord.inboxName, ancestors.count - 1)
        }
    }
}

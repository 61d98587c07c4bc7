import FoundationEssentials
import Platform

/// Tasks as the command line prints them.
package enum TaskListing {
    /// One JSON array with a line for each task, in the order given.
    package static func json(_ document: TaskDocument) throws -> String {
        let names: [UUID: String] = Dictionary(document.sections.map { ($0.id, $0.name) }) { $1 }
        var array = JSONArray()
        for task in document.tasks {
            try array.append(
                EncodedTask(task, section: names[task.section] ?? SectionRecord.inboxName))
        }
        return array.text
    }

    /// Each section's name, then a line for each of its tasks, starting with a short id.
    package static func lines(_ document: TaskDocument) -> [String] {
        let bySection: [UUID: [TaskRecord]] = Dictionary(grouping: document.tasks, by: \.section)
        let length: Int = shortIDLength(document.tasks)
        var depths: [UUID?: Int] = [:]
        var lines: [String] = []
        for section in document.sections where !section.isInbox || bySection[section.id] != nil {
            lines += (lines.isEmpty ? [] : [""]) + [section.name.singleLine]
            for task in bySection[section.id] ?? [] {
                let depth: Int = depths[task.parent].map { $0 + 1 } ?? 0
                depths[task.id] = depth
                let indent: String = String(repeating: "  ", count: depth + 1)
                lines.append("  " + task.id.text.prefix(length) + indent + line(for: task))
            }
        }
        return lines
    }

    private static func line(for task: TaskRecord) -> String {
        let markers: [String?] =
            [
                task.priority == .none ? nil : "!" + task.priority.name,
                task.due.map { "due \($0)" }, task.repeatRule?.text,
            ] + task.tags.map { "@" + $0 }
        let parts: [String] = [task.title] + markers.compactMap { $0 }
        return (task.isDone ? "[x] " : "[ ] ") + parts.joined(separator: "  ").singleLine
    }

    /// At least 6, and enough to tell all the tasks apart.
    private static func shortIDLength(_ tasks: [TaskRecord]) -> Int {
        let ids: [String] = tasks.map(\.id.text).sorted()
        let needed: [Int] = zip(ids, ids.dropFirst()).map {
            zip($0.utf8, $1.utf8).prefix(while: ==).count + 1
        }
        return max(6, needed.max() ?? 0)
    }
}

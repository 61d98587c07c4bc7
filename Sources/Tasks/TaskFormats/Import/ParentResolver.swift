import FoundationEssentials
import Platform
import TaskCore

/// Makes a sound tree of tasks whose parents may be missing, later, circular or too deep.
struct ParentResolver {
    typealias Report = (_ line: Int, _ reason: String) -> Void

    /// In the order they were added.
    private(set) var tasks: [TaskRecord] = []
    private var origins: [(line: Int, list: ListName?, section: String)] = []
    private var indices: [UUID: Int] = [:]
    private var copies: [UUID: Int] = [:]

    mutating func add(_ entry: Entry, report: Report) {
        var task: TaskRecord = entry.task
        if let first = indices[task.id] {
            copies[task.id, default: 0] += 1
            task.id = UUID(naming: "\(task.id.text)#\(copies[task.id, default: 0])")
            task.uid = nil
            report(
                entry.line,
                tr(
                    "The task has the same id as the one on line %d. Both are kept.",
                    origins[first].line))
        }
        indices[task.id] = tasks.count
        tasks.append(task)
        origins.append((entry.line, entry.list, entry.section))
    }

    /// The tasks with each subtask after its parent. `setSection` sets the section of a top-level task.
    ///
    /// - Complexity: O(n), with no recursion.
    mutating func resolve(
        report: Report,
        setSection: (_ task: inout TaskRecord, _ list: ListName?, _ section: String, _ line: Int) ->
            Void
    ) -> [TaskRecord] {
        var parents: [Int?] = tasks.indices.map { index in
            guard let id = tasks[index].parent else { return nil }
            if indices[id] == nil {
                report(
                    origins[index].line, tr("The task’s parent is missing, so it is not a subtask.")
                )
            }
            return indices[id]
        }
        breakCycles(in: &parents, report: report)
        var children: [[Int]] = Array(repeating: [], count: tasks.count)
        var stack: [(index: Int, parent: Int?, depth: Int)] = []
        for index in tasks.indices.reversed() {
            if let parent = parents[index] {
                children[parent].append(index)
            } else {
                stack.append((index, nil, 0))
            }
        }
        var ordered: [TaskRecord] = []
        ordered.reserveCapacity(tasks.count)
        while let (index, parent, depth) = stack.popLast() {
            tasks[index].parent = parent.map { tasks[$0].id }
            if let parent {
                tasks[index].section = tasks[parent].section
            } else {
                let (line, list, section) = origins[index]
                setSection(&tasks[index], list, section, line)
            }
            if parent != parents[index] {
                report(
                    origins[index].line,
                    tr("The subtask was moved up to the limit of %d levels.", Limits.subtaskDepth))
            }
            ordered.append(tasks[index])
            let hasRoom: Bool = depth < Limits.subtaskDepth
            stack += children[index].map { hasRoom ? ($0, index, depth + 1) : ($0, parent, depth) }
        }
        return ordered
    }

    private func breakCycles(in parents: inout [Int?], report: Report) {
        var firstVisitor: [Int?] = Array(repeating: nil, count: parents.count)
        for start in parents.indices {
            var current: Int? = start
            while let index = current, firstVisitor[index] == nil {
                firstVisitor[index] = start
                current = parents[index]
            }
            if let index = current, firstVisitor[index] == start {
                parents[index] = nil
                report(
                    origins[index].line,
                    tr("The task’s parents form a cycle, so it is not a subtask."))
            }
        }
    }
}

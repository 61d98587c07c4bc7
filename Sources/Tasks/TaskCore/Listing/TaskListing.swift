import FoundationEssentials
import Platform

/// Tasks as the command line prints them.
package enum TaskListing {
    /// One JSON array with a line for each task, in the order given.
    package static func json(_ document: TaskDocument) throws -> String {
        let directory: Directory = document.directory
        var array = JSONArray()
        for task in document.tasks { try array.append(EncodedTask(task, in: directory)) }
        return array.text
    }

    /// One JSON array with a line for each list.
    package static func json(ofListsIn tree: TaskTree) throws -> String {
        let census = Census(tree, today: .today)
        var array = JSONArray()
        for list in tree.directory.lists {
            try array.append(EncodedList(list: list, open: census.openByList[list.id] ?? 0))
        }
        return array.text
    }

    /// A line for each list: its open tasks, and its name.
    package static func lines(ofListsIn tree: TaskTree) -> [String] {
        let census = Census(tree, today: .today)
        let width: Int = String(census.openByList.values.max() ?? 0).count
        return tree.directory.lists.map { list in
            let count = String(census.openByList[list.id] ?? 0)
            return String(repeating: " ", count: width - count.count) + count + "  "
                + (list.isArchived ? tr("%s (archived)", list.name) : list.name)
        }
    }

    /// Each section's name, then a line for each of its tasks, starting with a short id. Outside
    /// the default list, the list's name comes before the section's.
    ///
    /// - Parameters:
    ///   - tree: Holds the tasks that the ids must be told from.
    ///   - showingEmpty: Whether to name the sections that have none of the tasks.
    package static func lines(_ document: TaskDocument, in tree: TaskTree, showingEmpty: Bool)
        -> [String]
    {
        let bySection: [UUID: [TaskRecord]] = Dictionary(grouping: document.tasks, by: \.section)
        let length: Int = shortIDLength(for: document, in: tree)
        var depths: [UUID?: Int] = [:]
        var lines: [String] = []
        for section in document.sections {
            let tasks: [TaskRecord] = bySection[section.id] ?? []
            let isNamedElsewhere: Bool =
                section.isInbox
                || (section.isTop && tree.directory.sections(in: section.list).count > 1)
            guard !tasks.isEmpty || (showingEmpty && !isNamedElsewhere) else { continue }
            let path: [String] =
                section.list == ListRecord.defaultID
                ? [section.name] : tree.directory.path(to: section.id)
            lines += (lines.isEmpty ? [] : [""]) + [path.joined(separator: " / ").singleLine]
            for task in tasks {
                let depth: Int = depths[task.parent].map { $0 + 1 } ?? 0
                depths[task.id] = depth
                let indent = String(repeating: "  ", count: depth + 1)
                lines.append("  " + task.id.text.prefix(length) + indent + line(for: task))
            }
        }
        return lines
    }

    /// A line for each task in the order given, ending in where it lives.
    package static func flatLines(_ document: TaskDocument, in tree: TaskTree) -> [String] {
        let length: Int = shortIDLength(for: document, in: tree)
        return document.tasks.map { task in
            let path: String = tree.directory.path(to: task.section).joined(separator: "/")
            let parts: [String?] = [
                String(task.id.text.prefix(length)), line(for: task),
                task.completed.map { "done \($0.localDay)" }, Marker.place(path).text,
            ]
            return parts.compactMap { $0 }.joined(separator: "  ")
        }
    }

    private static func line(for task: TaskRecord) -> String {
        let markers: [String?] =
            [
                task.priority == .none ? nil : "!" + task.priority.name,
                task.start.map { "starts \($0)" }, task.dueAt.map { "due \($0)" },
                task.repeatRule?.text,
            ] + task.reminders.map(words) + task.tags.map { "@" + $0 }
        let parts: [String] = [task.title] + markers.compactMap { $0 }
        return (task.isDone ? "[x] " : "[ ] ") + parts.joined(separator: "  ").singleLine
    }

    private static func words(for reminder: Reminder) -> String {
        guard case .at(let moment) = reminder else { return "remind \(reminder)" }
        return "remind \(Due(moment))"
    }

    /// At least 6, and enough to tell the tasks from all others that a command could mean.
    private static func shortIDLength(for document: TaskDocument, in tree: TaskTree) -> Int {
        let listsTrash: Bool = document.tasks.first?.trashed != nil
        let ids: [String] = tree.order.filter { listsTrash || !tree.nodes[Int($0)].isTrashed }
            .map { tree.records[Int($0)].id.text }.sorted()
        let needed: [Int] = zip(ids, ids.dropFirst()).map {
            zip($0.utf8, $1.utf8).prefix(while: ==).count + 1
        }
        return max(6, needed.max() ?? 0)
    }
}

private struct EncodedList: Encodable {
    let list: ListRecord
    let open: Int

    func encode(to encoder: any Encoder) throws {
        var fields: KeyedEncodingContainer<JSONKey> = encoder.container(keyedBy: JSONKey.self)
        try fields.encode(list.id.text, forKey: .id)
        try fields.encode(list.name, forKey: .name)
        try fields.encode(open, forKey: .open)
        try fields.encode(list.account?.text, forKey: .account)
        try fields.encode(list.colour?.description, forKey: .colour)
        try fields.encode(list.isArchived, forKey: .archived)
    }
}

import Foundation

@testable import TaskCore

/// All that a store holds, the Trash too, as its tables have it and not as a tree mends it.
struct StoredRows: Equatable {
    let lists: [ListRecord]
    let sections: [SectionRecord]
    let tasks: [TaskRecord]

    init(_ store: TaskStore) throws {
        lists = try store.database.records(where: "1 ORDER BY key")
        sections = try store.database.records(where: "1 ORDER BY key")
        tasks = try store.database.records(where: "1 ORDER BY key")
    }

    var liveLists: [UUID] { lists.filter { $0.trashed == nil }.map(\.id) }

    /// With the top of each list.
    var liveSections: [UUID] {
        liveLists.dropFirst() + sections.filter { $0.trashed == nil }.map(\.id)
    }

    /// The rules of the tree that are broken.
    var faults: [String] {
        let byID = Dictionary(uniqueKeysWithValues: tasks.map { ($0.id, $0) })
        let (liveLists, liveSections) = (liveLists, liveSections)
        var found: [String] = []
        for task in tasks {
            if task.trashed == nil && !liveSections.contains(task.section) {
                found.append("\(task.title) has no section")
            }
            guard let id = task.parent else { continue }
            guard let parent = byID[id], parent.trashed == nil || task.trashed != nil else {
                found.append("\(task.title) has no parent")
                continue
            }
            if parent.section != task.section { found.append("\(task.title) left its parent") }
            let line = sequence(first: parent) { $0.parent.flatMap { byID[$0] } }
            if Array(line.prefix(40)).count == 40 { found.append("\(task.title) is in a circle") }
        }
        var names = Set<String>()
        for list in lists where list.trashed == nil {
            if !names.insert(list.name).inserted { found.append("two lists are \(list.name)") }
            if !list.isDefault { names.insert("\(list.id) \(list.name)") }
        }
        for section in sections where section.trashed == nil {
            if !liveLists.contains(section.list) { found.append("\(section.name) has no list") }
            if !names.insert("\(section.list) \(section.name)").inserted {
                found.append("two sections are \(section.name)")
            }
        }
        return found
    }
}

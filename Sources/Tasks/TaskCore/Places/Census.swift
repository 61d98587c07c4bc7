import FoundationEssentials
import Platform

/// How many tasks each place has. Subtasks count too. Complexity: O(n).
package struct Census: Sendable {
    package struct Tag: Equatable, Sendable {
        package let name: String
        package let open: Int
    }

    package private(set) var today: Int = 0
    package private(set) var overdue: Int = 0
    package private(set) var done: Int = 0
    package private(set) var trashed: Int = 0
    /// Open tasks, by list.
    package private(set) var open: [UUID: Int] = [:]
    /// Those that some open task has, by name.
    package private(set) var tags: [Tag] = []

    package init(_ tree: TaskTree, today day: Day) {
        let isCurrent: [Bool] = tree.directory.currentSections
        let number = Int32(day.number)
        var bySection = [Int](repeating: 0, count: isCurrent.count)
        var bySet = [Int](repeating: 0, count: tree.tags.sets.count)
        for node in tree.nodes where node.exists {
            guard node.isOpen else {
                if node.isTrashed { trashed += 1 } else { done += 1 }
                continue
            }
            bySection[Int(node.section)] += 1
            guard isCurrent[Int(node.section)] else { continue }
            bySet[Int(node.tagSet)] += 1
            if node.isForToday(number) { today += 1 }
            if node.due < number { overdue += 1 }
        }
        for (section, count) in zip(tree.directory.allSections, bySection) where count > 0 {
            open[section.list, default: 0] += count
        }
        var byTag = [Int](repeating: 0, count: tree.tags.names.count)
        for (set, count) in zip(tree.tags.sets, bySet) {
            for tag in set { byTag[tag] += count }
        }
        tags = zip(tree.tags.names, byTag).filter { $1 > 0 }
            .map { (key: $0.searchFolded, tag: Tag(name: $0, open: $1)) }
            .sorted { $0.key.lexicographicallyPrecedes($1.key) }.map(\.tag)
    }
}

extension Directory {
    /// By section index, whether the section's list is not archived.
    var currentSections: [Bool] { allSections.map { list($0.list)?.isArchived == false } }
}

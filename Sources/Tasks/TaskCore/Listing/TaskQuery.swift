import FoundationEssentials

/// A choice of tasks, as the commands make it. Each part that is given narrows it.
package struct TaskQuery: Sendable {
    /// Today, Upcoming, the Logbook or the Trash. Nil for every task outside the Trash.
    package var view: Place?
    package var list: UUID?
    package var tag: String?
    package var isOpenOnly: Bool = false
    /// In the words of the window's search.
    package var search: String = ""

    package init() {}

    /// The tasks, in the view's order or else the user's, with all the lists and sections that they
    /// could be in.
    package func document(from tree: TaskTree, today: Day) -> TaskDocument {
        var index = SearchIndex()
        let found: [Bool] = index.matches(TaskFilter(search, in: tree, today: today), in: tree)
        let tagSets: [Bool]? = tag.map { typed in
            let name: String = Tags.name(typed: typed)
            let known: String? = Marker.matches(of: name, among: tree.tags.names, by: { $0 }).first
            return tree.tags.sets(having: known.flatMap(tree.tags.number))
        }
        let sections: [SectionRecord] = tree.directory.allSections
        let tasks: [TaskRecord] = candidates(in: tree, today: today).filter {
            let node: TaskTree.Node = tree.nodes[Int($0)]
            return found[Int($0)] && tagSets?[Int(node.tagSet)] != false
                && !(isOpenOnly && node.isDone)
                && (list == nil || sections[Int(node.section)].list == list)
        }.map { tree.records[Int($0)] }
        func isWanted(_ id: UUID, trashed: Timestamp?) -> Bool {
            (list ?? id) == id && (trashed == nil || view == .trash)
        }
        return TaskDocument(
            lists: tree.directory.allLists.filter { isWanted($0.id, trashed: $0.trashed) },
            sections: sections.filter { isWanted($0.list, trashed: $0.trashed) }, tasks: tasks)
    }

    private func candidates(in tree: TaskTree, today: Day) -> [TaskTree.RecordIndex] {
        guard let view else { return tree.order.filter { !tree.nodes[Int($0)].isTrashed } }
        return Grouper(tree, options: ViewOptions(place: view, today: today), matches: nil).groups
            .flatMap(\.rows).map(\.recordIndex)
    }
}

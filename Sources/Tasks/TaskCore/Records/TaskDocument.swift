/// Lists, sections and their tasks: what a store lists, and what it takes in bulk.
package struct TaskDocument: Equatable, Sendable {
    /// In the user's order. The default list need not be among them.
    package var lists: [ListRecord]
    /// By list in the user's order, the top of each list included.
    package var sections: [SectionRecord]
    /// From a store: by section in the user's order, with subtasks after their parent.
    package var tasks: [TaskRecord]
    package var searches: [SavedSearch]

    package init(
        lists: [ListRecord] = [], sections: [SectionRecord] = [], tasks: [TaskRecord] = [],
        searches: [SavedSearch] = []
    ) {
        self.lists = lists
        self.sections = sections
        self.tasks = tasks
        self.searches = searches
    }

    package var directory: Directory {
        Directory(lists: lists, sections: sections, searches: searches)
    }
}

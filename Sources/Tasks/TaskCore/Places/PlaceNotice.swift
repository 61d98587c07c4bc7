import FoundationEssentials

/// What there is to say about a place beside its tasks.
package enum PlaceNotice: Equatable, Sendable {
    /// A search through all lists, which could be saved.
    case search(found: Int)
    case trash
    case archived(UUID)
    /// Open tasks whose start is still to come.
    case later(Int, areShown: Bool)

    /// Nil if there is nothing.
    package init?(_ model: TaskListModel) {
        let options: ViewOptions = model.options
        if options.isSearchingAll {
            self = .search(found: model.groups.reduce(0) { $0 + $1.rows.count })
        } else if options.place == .trash && !options.isSearching && !model.groups.isEmpty {
            self = .trash
        } else if let id = options.place.listID, model.tree.directory.list(id)?.isArchived == true {
            self = .archived(id)
        } else if model.laterCount > 0 {
            self = .later(model.laterCount, areShown: options.showsLater)
        } else {
            return nil
        }
    }
}

import FoundationEssentials
import Platform

/// Something to open from the sidebar.
package enum Place: Hashable, Sendable {
    case today, upcoming, logbook, trash
    case list(UUID)
    /// Without the `@`, and case-folded: make one with `init(tag:)`.
    case tag(String)
    case search(UUID)

    package static let defaultList: Place = .list(ListRecord.defaultID)

    package init(tag name: String) { self = .tag(name.caseFolded) }

    /// Reads what `text` writes.
    package init?(text: String) {
        if let fixed = [Place.today, .upcoming, .logbook, .trash].first(where: { $0.text == text })
        {
            self = fixed
            return
        }
        let parts: [Substring] = text.split(separator: ":", maxSplits: 1)
        guard parts.count == 2 else { return nil }
        switch (parts[0], UUID(uuidString: String(parts[1]))) {
        case ("list", let id?): self = .list(id)
        case ("search", let id?): self = .search(id)
        case ("tag", _): self.init(tag: String(parts[1]))
        default: return nil
        }
    }

    /// Names the place in the user's settings.
    package var text: String {
        switch self {
        case .today: "today"
        case .upcoming: "upcoming"
        case .logbook: "logbook"
        case .trash: "trash"
        case .list(let id): "list:" + id.text
        case .tag(let name): "tag:" + name
        case .search(let id): "search:" + id.text
        }
    }

    package var listID: UUID? { if case .list(let id) = self { id } else { nil } }

    /// The id of a list or a saved search, which the user puts in order.
    package var recordID: UUID? { if case .search(let id) = self { id } else { listID } }

    /// Whether it holds what is over, so that nothing can be added to it or moved within it.
    package var isPast: Bool { self == .logbook || self == .trash }

    /// Whether its tasks stand in the order of their dates, and not of their lists.
    package var goesByDate: Bool { isPast || self == .today || self == .upcoming }
}

extension TaskTree {
    /// Nil for a list or search that has been deleted.
    package func name(of place: Place) -> String? {
        switch place {
        case .today: tr("Today")
        case .upcoming: tr("Upcoming")
        case .logbook: tr("Logbook")
        case .trash: tr("Trash")
        case .list(let id): directory.list(id).flatMap { $0.trashed == nil ? $0.name : nil }
        case .tag(let name): "@" + spelling(ofTag: name)
        case .search(let id): directory.search(id)?.name
        }
    }

    /// A tag as the tasks write it.
    package func spelling(ofTag name: String) -> String {
        tags.number(of: name).map { tags.names[$0] } ?? name
    }
}

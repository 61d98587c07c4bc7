/// Lets a provider tell the data source that shows it about changes.
@MainActor
public final class ChangeAnnouncer {
    /// What a provider changes.
    public struct Change: Sendable {
        enum Kind {
            case reload
            case update(Set<Position>)
            case splice(section: Int, removed: Range<Int>, inserted: Int)
        }

        let kind: Kind

        /// Anything may change. Items are followed by id if the provider gives ids, which can ask
        /// for every id once; otherwise by position.
        public static let reload: Change = Change(kind: .reload)

        /// The content of these items changes.
        public static func update(_ indexPaths: [IndexPath]) -> Change {
            Change(kind: .update(Set(indexPaths.map(Position.init))))
        }

        /// New items take these numbers in `section`.
        public static func insert(_ items: Range<Int>, in section: Int) -> Change {
            let gap: Range<Int> = items.lowerBound..<items.lowerBound
            return Change(kind: .splice(section: section, removed: gap, inserted: items.count))
        }

        /// The items with these numbers leave `section`.
        public static func remove(_ items: Range<Int>, in section: Int) -> Change {
            Change(kind: .splice(section: section, removed: items, inserted: 0))
        }
    }

    /// Takes an announcement, and says whether the data source was still there to take it.
    var listener: ((Change, @escaping () -> Void) -> Bool)?

    /// Makes an announcer, for one provider that one data source shows.
    public init() {}

    /// Runs `edit`, which makes the change in the provider, and updates the view. `edit` runs at
    /// once, unless the view is in the middle of an update: then it runs right after.
    public func announce(_ change: Change, making edit: @escaping () -> Void) {
        if listener?(change, edit) != true { edit() }
    }
}

extension CollectionDataProvider {
    /// Runs `edit`, and says where the items went.
    func perform(
        _ change: ChangeAnnouncer.Change, tracked: () -> [Position], edit: () -> Void
    ) -> ContentChange {
        switch change.kind {
        case .update(let positions):
            edit()
            return .updating(positions)
        case .splice(let section, let removed, let inserted):
            edit()
            return ContentChange(
                item: { old in
                    if old.section != section || old.item < removed.lowerBound { return old }
                    if removed.contains(old.item) { return nil }
                    return Position(section, old.item + inserted - removed.count)
                }, isItemChanged: { _, _ in false })
        case .reload:
            var ids: [Position: ItemID] = [:]
            if ItemID.self != Never.self {
                for position in tracked() { ids[position] = id(at: position.indexPath) }
            }
            edit()
            let found: [ItemID: Position] = positions(of: ids)
            let moves: [Position: Position?] = ids.mapValues { found[$0] }
            return ContentChange(item: { old in moves[old] ?? old })
        }
    }

    /// Looks for each id where it last was, and only then everywhere.
    private func positions(of ids: [Position: ItemID]) -> [ItemID: Position] {
        var found: [ItemID: Position] = [:]
        var missing: Set<ItemID> = []
        for (old, wanted) in ids {
            let exists: Bool =
                old.section < numberOfSections() && old.item < numberOfItems(in: old.section)
            if exists, id(at: old.indexPath) == wanted {
                found[wanted] = old
            } else {
                missing.insert(wanted)
            }
        }
        for section in 0..<numberOfSections() {
            for item in 0..<numberOfItems(in: section) {
                if missing.isEmpty { return found }
                let position: Position = Position(section, item)
                if let id: ItemID = id(at: position.indexPath), missing.remove(id) != nil {
                    found[id] = position
                }
            }
        }
        return found
    }
}

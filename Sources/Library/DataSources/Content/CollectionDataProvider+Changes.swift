extension CollectionDataProvider {
    /// `let announcer = ChangeAnnouncer()` doesn't meet the requirement, which is optional, and
    /// the compiler says nothing. So it is looked for among the stored properties.
    var anyAnnouncer: ChangeAnnouncer? {
        announcer
            ?? sequence(first: Mirror(reflecting: self), next: \.superclassMirror).lazy
            .compactMap { $0.descendant("announcer") as? ChangeAnnouncer }.first
    }

    /// Runs `edit`, and says where the items went. Calls `misfit` if the counts contradict `change`.
    func perform(
        _ change: ChangeAnnouncer.Change, tracked: () -> [Position], edit: () -> Void,
        misfit: () -> Void
    ) -> ContentChange {
        if let steps: [ContentChange] = change.steps {
            let stated = ContentChange(steps: steps)
            let before: [Int]? = stated.reach == .items ? nil : counts
            edit()
            if let before, !change.leads(from: before, to: counts) { misfit() }
            return stated
        }
        if ItemID.self != Never.self {
            return reload(tracked(), edit: edit) { id(at: $0) as ItemID? }
        }
        // For a provider with no ids, the compiler takes the default's optional as the plain id.
        if PlainID.self != Never.self, PlainID.self != Never?.self {
            return reload(tracked(), edit: edit) { id(at: $0) as PlainID }
        }
        edit()
        return .reload
    }

    private var counts: [Int] { (0..<max(0, numberOfSections())).map(numberOfItems) }

    /// Follows the `tracked` items by id.
    private func reload<ID: Hashable>(
        _ tracked: [Position], edit: () -> Void, id: (IndexPath) -> ID?
    ) -> ContentChange {
        var ids: [Position: ID] = [:]
        for position in tracked where contains(position) { ids[position] = id(position.indexPath) }
        edit()
        let found: [ID: Position] = positions(of: ids, id: id)
        let moves: [Position: Position?] = ids.mapValues { found[$0] }
        let displaced: Set<Position> = Position.outOfOrder(in: moves.compactMapValues { $0 })
        return ids.isEmpty
            ? .reload : ContentChange(item: { moves[$0] ?? $0 }, isMoved: displaced.contains)
    }

    private func contains(_ position: Position) -> Bool {
        position.section < numberOfSections() && position.item < numberOfItems(in: position.section)
    }

    /// Looks for each id where it last was, and only then everywhere.
    private func positions<ID: Hashable>(of ids: [Position: ID], id: (IndexPath) -> ID?)
        -> [ID: Position]
    {
        var found: [ID: Position] = [:]
        var missing: Set<ID> = []
        for (old, wanted) in ids {
            if contains(old), id(old.indexPath) == wanted {
                found[wanted] = old
            } else {
                missing.insert(wanted)
            }
        }
        for section in 0..<numberOfSections() {
            for item in 0..<numberOfItems(in: section) {
                if missing.isEmpty { return found }
                let position = Position(section, item)
                if let id: ID = id(position.indexPath), missing.remove(id) != nil {
                    found[id] = position
                }
            }
        }
        return found
    }
}

extension Position {
    /// The fewest keys without which the rest keep their order at their destinations.
    fileprivate static func outOfOrder(in destinations: [Position: Position]) -> Set<Position> {
        let old: [Position] = destinations.keys.sorted()
        let new: [Position] = destinations.sorted { $0.value < $1.value }.map(\.key)
        return Set(ListDiff(from: old, to: new).moved.map { old[$0.from] })
    }
}

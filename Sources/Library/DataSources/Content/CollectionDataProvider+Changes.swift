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
            return .splice(in: section, removed: removed, inserted: inserted)
        case .reload:
            var ids: [Position: ItemID] = [:]
            if ItemID.self != Never.self {
                for position in tracked() { ids[position] = id(ifAnyAt: position) }
            }
            edit()
            let found: [ItemID: Position] = positions(of: ids)
            let moves: [Position: Position?] = ids.mapValues { found[$0] }
            let displaced: Set<Position> = Position.outOfOrder(in: moves.compactMapValues { $0 })
            return ids.isEmpty
                ? .reload : ContentChange(item: { moves[$0] ?? $0 }, isMoved: displaced.contains)
        }
    }

    private func id(ifAnyAt position: Position) -> ItemID? {
        let exists: Bool =
            position.section < numberOfSections()
            && position.item < numberOfItems(in: position.section)
        return exists ? id(at: position.indexPath) : nil
    }

    /// Looks for each id where it last was, and only then everywhere.
    private func positions(of ids: [Position: ItemID]) -> [ItemID: Position] {
        var found: [ItemID: Position] = [:]
        var missing: Set<ItemID> = []
        for (old, wanted) in ids {
            if id(ifAnyAt: old) == wanted {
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

extension Position {
    /// The fewest keys without which the rest keep their order at their destinations.
    fileprivate static func outOfOrder(in destinations: [Position: Position]) -> Set<Position> {
        let old: [Position] = destinations.keys.sorted()
        let new: [Position] = destinations.sorted { $0.value < $1.value }.map(\.key)
        return Set(ListDiff(from: old, to: new).moved.map { old[$0.from] })
    }
}

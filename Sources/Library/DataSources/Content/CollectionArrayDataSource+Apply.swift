extension CollectionArrayDataSource where T: Identifiable {
    /// Where the item with this id is.
    ///
    /// - Complexity: O(n).
    @inlinable
    public func indexPath(of id: T.ID) -> IndexPath? {
        for (section, items) in provider.sections.enumerated() {
            if let item: Int = items.firstIndex(where: { $0.id == id }) {
                return IndexPath(item: item, section: section)
            }
        }
        return nil
    }
}

extension CollectionArrayDataSource where T: Identifiable & Equatable {
    /// Shows `items` as the one section, and touches only what changed.
    ///
    /// Selection, cursor and scroll position follow their items. A call made while the view is
    /// updating waits for it, and the last such call wins.
    ///
    /// - Complexity: O(n log n); O(n) with no hashing for a small edit.
    @inlinable
    public func apply(_ items: [T]) { apply(sections: [items]) }

    /// The same for sections that are known by their number. Items may move between them.
    @inlinable @_disfavoredOverload
    public func apply(_ sections: [[T]]) { apply(sections: sections) }

    /// The same for sections that have ids and header values. A section whose array of items is
    /// the very one applied last costs O(1).
    @inlinable
    public func apply<ID: Hashable, Header: Equatable>(
        _ sections: [CollectionSection<ID, Header, T>]
    ) {
        update(replacesAll: true) { [self] _ in
            let ids: [ID] = sections.map(\.id)
            let headers: [Header] = sections.map(\.header)
            let oldIDs: [ID]? = (labels?.ids as? ArrayBox<ID>)?.elements
            let oldHeaders: [Header]? = (labels?.headers as? ArrayBox<Header>)?.elements
            labels = (ArrayBox(ids), ArrayBox(headers))
            if ids != oldIDs { reportRepeats(Duplicates.find(in: [ids], suspects: nil) { $0 }) }
            return replace(
                with: sections.map(\.items), sections: oldIDs.map { ListDiff(from: $0, to: ids) }
            ) { oldHeaders?[$0] != headers[$1] }
        }
    }

    @inlinable
    func apply(sections: [[T]]) {
        update(replacesAll: true) { [self] _ in
            labels = nil
            return replace(with: sections, sections: nil) { _, _ in true }
        }
    }

    @inlinable
    func replace(
        with new: [[T]], sections: ListDiff?, isSectionChanged: @escaping (Int, Int) -> Bool
    ) -> ContentChange {
        let old: [[T]] = provider.sections
        provider.sections = new
        return change(
            from: old, to: new,
            sections: sections ?? ListDiff(fromCount: old.count, toCount: new.count),
            id: { $0.id }, hasSameContent: { $0 == $1 }, isSectionChanged: isSectionChanged)
    }

    /// Reports errors about the array of section ids as errors about sections.
    @usableFromInline
    func reportRepeats(_ errors: [DataSourceError]) {
        for case .duplicateID(let id, let paths) in errors.map(\.cause) {
            errorHandler(DataSourceError(.duplicateSectionID(id, sections: paths.map(\.item))))
        }
    }
}

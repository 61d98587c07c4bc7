extension DataSource {
    /// The change between two versions of the content, by id. Reports repeated ids.
    @inlinable
    final func change<T, ID: Hashable>(
        from old: [[T]], to new: [[T]], sections: ListDiff, id: (T) -> ID,
        hasSameContent: @escaping (T, T) -> Bool, isSectionChanged: @escaping (Int, Int) -> Bool
    ) -> ContentChange {
        let diff: SectionedDiff = SectionedDiff(from: old, to: new, sections: sections, id: id)
        let suspects: [Position]? =
            hasUniqueIDs ? diff.inserted(limit: Duplicates.suspectLimit) : nil
        let errors: [DataSourceError] = Duplicates.find(in: new, suspects: suspects, id: id)
        hasUniqueIDs = errors.isEmpty
        errors.forEach(errorHandler)
        return ContentChange(
            diff,
            isItemChanged: { !hasSameContent(old[$0.section][$0.item], new[$1.section][$1.item]) },
            isSectionChanged: isSectionChanged,
            hasSameItems: { old[$0].sharesStorage(with: new[$1]) })
    }

    /// The same for items of any types: by id where they have one, else by position.
    package final func change(fromErased old: [[Any]], to new: [[Any]]) -> ContentChange {
        change(
            from: ErasedItem.sections(old), to: ErasedItem.sections(new),
            sections: ListDiff(fromCount: old.count, toCount: new.count), id: \.id,
            hasSameContent: { $0.hasSameContent(as: $1) }, isSectionChanged: { _, _ in true })
    }
}

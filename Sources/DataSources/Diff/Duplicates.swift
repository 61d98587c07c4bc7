/// Finds ids that stand more than once.
@usableFromInline
enum Duplicates {
    /// Up to this many new ids are cheaper to compare with every item than all are to hash.
    @inlinable static var suspectLimit: Int { 8 }

    /// One error for each repeated id. Pass `suspects` when only those items can be repeats.
    @inlinable
    static func find<T, ID: Hashable>(
        in sections: [[T]], suspects: [Position]?, id: (T) -> ID
    ) -> [DataSourceError] {
        let repeated: Set<ID>
        if let suspects {
            let ids: [ID] = suspects.map { id(sections[$0.section][$0.item]) }
            repeated = Set(
                ids.filter { suspect in
                    sections.reduce(0) { $0 + $1.count { id($0) == suspect } } > 1
                })
        } else {
            var seen: Set<ID> = Set(minimumCapacity: sections.reduce(0) { $0 + $1.count })
            var again: Set<ID> = []
            for items in sections {
                for item in items where !seen.insert(id(item)).inserted { again.insert(id(item)) }
            }
            repeated = again
        }
        if repeated.isEmpty { return [] }
        var places: [ID: [IndexPath]] = [:]
        for (section, items) in sections.enumerated() {
            for (index, item) in items.enumerated() where repeated.contains(id(item)) {
                places[id(item), default: []].append(IndexPath(item: index, section: section))
            }
        }
        return places.sorted { $0.value[0] < $1.value[0] }.map {
            DataSourceError(.duplicateID(String(describing: $0.key), at: $0.value))
        }
    }
}

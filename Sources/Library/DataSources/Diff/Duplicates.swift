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
            repeated = repeats(in: sections, id: id)
        }
        if repeated.isEmpty { return [] }
        var paths: [ID: [IndexPath]] = [:]
        for (section, items) in sections.enumerated() {
            for (index, item) in items.enumerated() where repeated.contains(id(item)) {
                paths[id(item), default: []].append(IndexPath(item: index, section: section))
            }
        }
        return paths.sorted { $0.value[0] < $1.value[0] }.map {
            DataSourceError(.duplicateID(String(describing: $0.key), at: $0.value))
        }
    }

    /// A table of bits rules out nearly every id, and is far smaller than a set of them all.
    @inlinable
    static func repeats<T, ID: Hashable>(in sections: [[T]], id: (T) -> ID) -> Set<ID> {
        let count: Int = sections.reduce(0) { $0 + $1.count }
        let mask: Int = (32 << (Int.bitWidth - count.leadingZeroBitCount)) - 1
        var once: [UInt32] = Array(repeating: 0, count: mask / 32 + 1)
        var twice: [UInt32] = Array(repeating: 0, count: once.count)
        var bits: [Int] = []
        bits.reserveCapacity(count)
        for items in sections {
            for item in items { bits.append(id(item).hashValue & mask) }
        }
        for bit in bits {
            twice[bit >> 5] |= once[bit >> 5] & (1 &<< UInt32(bit & 31))
            once[bit >> 5] |= 1 &<< UInt32(bit & 31)
        }
        var (seen, again, start): (Set<ID>, Set<ID>, Int) = ([], [], 0)
        for items in sections {
            for index in items.indices {
                let bit: Int = bits[start + index]
                guard twice[bit >> 5] & (1 &<< UInt32(bit & 31)) != 0 else { continue }
                if !seen.insert(id(items[index])).inserted { again.insert(id(items[index])) }
            }
            start += items.count
        }
        return again
    }
}

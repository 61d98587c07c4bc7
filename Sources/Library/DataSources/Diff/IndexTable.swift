/// Finds ids in a slice by their hashes.
///
/// Unlike a `Dictionary`, it hashes all ids first and then probes for all, so that the processor
/// can wait for many places in memory at once.
@usableFromInline
struct IndexTable<ID: Hashable> {
    @usableFromInline let ids: ArraySlice<ID>
    /// 0 if free; else the upper half of a hash, and in the lower half an offset into `ids` plus 1.
    @usableFromInline var entries: [UInt64]

    @inlinable static var lowerHalf: UInt64 { 0xFFFF_FFFF }

    /// Complexity: O(n).
    @inlinable
    init(_ ids: ArraySlice<ID>) {
        self.ids = ids
        entries = Array(
            repeating: 0, count: 1 << (Int.bitWidth - (ids.count * 3 / 2).leadingZeroBitCount))
        for (offset, hash) in Self.hashes(of: ids).enumerated() {
            let place: Int = place(of: ids[ids.startIndex + offset], hash: hash)
            if entries[place] == 0 { entries[place] = hash & ~Self.lowerHalf | UInt64(offset + 1) }
        }
    }

    /// For each of `others`, the first index at which it stands, or -1.
    @inlinable
    func indices(of others: ArraySlice<ID>) -> [Int] {
        zip(others, Self.hashes(of: others)).map { id, hash in
            let entry: UInt64 = entries[place(of: id, hash: hash)]
            return entry == 0 ? -1 : index(in: entry)
        }
    }

    @inlinable
    static func hashes(of ids: ArraySlice<ID>) -> [UInt64] {
        ids.map { UInt64(truncatingIfNeeded: $0.hashValue) }
    }

    @inlinable
    func index(in entry: UInt64) -> Int { ids.startIndex + Int(entry & Self.lowerHalf) - 1 }

    /// Where the entry of `id` is, or the free place for it.
    @inlinable @inline(__always)
    func place(of id: ID, hash: UInt64) -> Int {
        var place: Int = Int(truncatingIfNeeded: hash) & (entries.count - 1)
        while entries[place] != 0,
            entries[place] ^ hash > Self.lowerHalf || ids[index(in: entries[place])] != id
        { place = (place + 1) & (entries.count - 1) }
        return place
    }
}

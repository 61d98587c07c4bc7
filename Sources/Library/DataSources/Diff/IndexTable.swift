/// Finds ids in a slice by their hashes.
///
/// Unlike a `Dictionary`, it hashes all ids first and then probes for all, so that the processor
/// can wait for many places in memory at once.
@usableFromInline
struct IndexTable<ID: Hashable> {
    @usableFromInline let ids: ArraySlice<ID>
    /// As many as a power of two. A free one is 0; in any other, the upper half is that of an id's
    /// hash, and the lower half is the id's offset in `ids` plus 1.
    @usableFromInline var buckets: [UInt64]

    @inlinable static var lowerHalf: UInt64 { 0x0000_0000_FFFF_FFFF }
    @inlinable static var upperHalf: UInt64 { 0xFFFF_FFFF_0000_0000 }

    /// - Complexity: O(n).
    @inlinable
    init(_ ids: ArraySlice<ID>) {
        self.ids = ids
        // A third or more stay free, so that searches are short.
        let leastCount: Int = ids.count * 3 / 2
        let bits: Int = Int.bitWidth - leastCount.leadingZeroBitCount
        buckets = Array(repeating: 0, count: 1 << bits)
        for (offset, hash) in Self.hashes(of: ids).enumerated() {
            let bucket: Int = bucket(for: ids[ids.startIndex + offset], hash: hash)
            if buckets[bucket] == 0 {
                buckets[bucket] = (hash & Self.upperHalf) | UInt64(offset + 1)
            }
        }
    }

    /// For each of `others`, the first index at which it stands, or -1.
    @inlinable
    func indices(of others: ArraySlice<ID>) -> [Int] {
        zip(others, Self.hashes(of: others)).map { id, hash in
            let entry: UInt64 = buckets[bucket(for: id, hash: hash)]
            return entry == 0 ? -1 : index(in: entry)
        }
    }

    @inlinable
    static func hashes(of ids: ArraySlice<ID>) -> [UInt64] {
        ids.map { UInt64(truncatingIfNeeded: $0.hashValue) }
    }

    @inlinable
    func index(in entry: UInt64) -> Int { ids.startIndex + Int(entry & Self.lowerHalf) - 1 }

    /// The bucket that holds `id`, or the free one for it.
    @inlinable @inline(__always)
    func bucket(for id: ID, hash: UInt64) -> Int {
        let mask: Int = buckets.count - 1
        var bucket: Int = Int(truncatingIfNeeded: hash) & mask
        while buckets[bucket] != 0 {
            let entry: UInt64 = buckets[bucket]
            let hasSameHash: Bool = (entry & Self.upperHalf) == (hash & Self.upperHalf)
            if hasSameHash, ids[index(in: entry)] == id { break }
            bucket = (bucket + 1) & mask
        }
        return bucket
    }
}

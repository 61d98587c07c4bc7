extension Sequence {
    /// The first element that has each key, in their order.
    @inlinable package func uniqued<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
        var seen: Set<Key> = []
        return filter { seen.insert(key($0)).inserted }
    }
}

extension Sequence where Element: Hashable {
    @inlinable package func uniqued() -> [Element] { uniqued { $0 } }
}

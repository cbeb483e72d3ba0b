extension Sequence {
    /// In their order, the first with each key.
    @inlinable
    package func distinct<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
        var seen: Set<Key> = []
        return filter { seen.insert(key($0)).inserted }
    }
}

extension Sequence where Element: Hashable {
    /// In their order, the first of each.
    @inlinable
    package func distinct() -> [Element] { distinct { $0 } }
}

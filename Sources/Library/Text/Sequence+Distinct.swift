extension Sequence {
    /// In their order, the first with each key.
    @inlinable
    package func distinct<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
        var seen: Set<Key> = []
        return filter { seen.insert(key($0)).inserted }
    }
}

extension Collection where Element: Hashable {
    /// In their order, the first of each.
    @inlinable
    package func distinct() -> [Element] { count < 2 ? Array(self) : distinct { $0 } }
}

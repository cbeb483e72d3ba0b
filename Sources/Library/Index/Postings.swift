/// A term's place in an entry: the column in the top four bits, and the count of tokens before it in the rest.
@usableFromInline
package typealias Position = UInt32

extension Position {
    @inlinable package var column: Int { Int(self >> 28) }

    @inlinable
    package init(column: Int, token: Int) {
        self = Position(truncatingIfNeeded: column &<< 28 | token & 0xFFF_FFFF)
    }
}

/// The entries that hold one term, by rising id, each with its positions still in FTS5's encoding.
@usableFromInline
package struct Postings {
    @usableFromInline
    struct Span {
        @usableFromInline let start: UInt32
        @usableFromInline let count: UInt32
    }

    package internal(set) var ids: [Int] = []
    @usableFromInline var spans: [Span] = []
    @usableFromInline var bytes: [UInt8] = []

    package var byteCount: Int { bytes.count + 16 * ids.count }

    /// Only the entries with these ids, which rise.
    package func restricted(to wanted: [Int]) -> Postings {
        var shared: [Int] = []
        shared.reserveCapacity(min(ids.count, wanted.count))
        ids.forEachShared(with: wanted) { index, _ in shared.append(index) }
        return Postings(ids: shared.map { ids[$0] }, spans: shared.map { spans[$0] }, bytes: bytes)
    }

    /// For each entry, the sum of the weights of the columns in which the term occurs.
    package func frequencies(weights: ColumnWeights) -> [Float] {
        bytes.withUnsafeBufferPointer { bytes in
            spans.map { span in
                var (sum, weight) = (0 as Float, weights[0])
                var count = 0
                var (offset, end) = (Int(span.start), Int(span.start) &+ Int(span.count))
                while offset < end {
                    if bytes[offset] == 1 && offset &+ 1 < end {
                        sum += weight * Float(count)
                        (count, weight) = (0, weights[Int(bytes[offset &+ 1])])
                        offset &+= 2
                        continue
                    }
                    while bytes[offset] >= 0x80 && offset &+ 1 < end { offset &+= 1 }
                    offset &+= 1
                    count &+= 1
                }
                return sum + weight * Float(count)
            }
        }
    }

    /// Gives each position of the entry at `index`, in order.
    @inlinable @inline(__always)
    package func positions(at index: Int, _ body: (Position) -> Void) {
        let span = spans[index]
        bytes.withUnsafeBufferPointer { bytes in
            var reader = VarintReader(
                UnsafeBufferPointer(rebasing: bytes[Int(span.start)..<Int(span.start) + Int(span.count)]))
            var (column, token) = (0, 0)
            while !reader.isAtEnd {
                let value = reader.next()
                if value == 1 {
                    (column, token) = (reader.next() & 7, 0)
                } else {
                    token &+= value &- 2
                    body(Position(column: column, token: token))
                }
            }
        }
    }

    /// Lays what a newer segment says of each entry over what is here. An empty span marks a deletion.
    mutating func apply(ids newIDs: [Int], spans newSpans: [Span]) {
        guard let firstNew = newIDs.first else { return }
        if ids.isEmpty && newSpans.reduce(UInt32.max, { min($0, $1.count) }) > 0 {
            (ids, spans) = (newIDs, newSpans)
            return
        }
        let untouched = ids.lastIndex { $0 < firstNew }.map { $0 + 1 } ?? 0
        let (oldIDs, oldSpans) = (Array(ids[untouched...]), Array(spans[untouched...]))
        ids.removeLast(oldIDs.count)
        spans.removeLast(oldIDs.count)
        var old = 0
        for (id, span) in zip(newIDs, newSpans) {
            while old < oldIDs.count && oldIDs[old] <= id {
                if oldIDs[old] < id {
                    ids.append(oldIDs[old])
                    spans.append(oldSpans[old])
                }
                old += 1
            }
            if span.count > 0 {
                ids.append(id)
                spans.append(span)
            }
        }
        ids += oldIDs[old...]
        spans += oldSpans[old...]
    }
}

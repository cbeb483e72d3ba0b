/// Adds up numbers by entry id, in any order.
final class Tally {
    private struct Item {
        let id: Int
        let amount: Float
    }

    private static let mostSums: Int = 1 << 24
    /// Sorting an item takes about as long as clearing this many sums.
    private static let sumsPerItem: Int = 256

    /// Few items are quickest to sort at the end.
    private var items: [Item] = []
    /// Once there are many, the sum for each id that is small enough to be an index. Owned here, since an array would be
    /// checked for sharing at every addition.
    private var sums: UnsafeMutableBufferPointer<Float> = UnsafeMutableBufferPointer(start: nil, count: 0)
    /// A bit for each of the sums, set once something was added to it.
    private var presence: UnsafeMutableBufferPointer<UInt64> = UnsafeMutableBufferPointer(start: nil, count: 0)
    private let entryCount: Int

    /// `entryCount` is that of the whole journal.
    init(entryCount: Int) {
        self.entryCount = entryCount
    }

    deinit {
        sums.deallocate()
        presence.deallocate()
    }

    @inline(__always)
    func add(_ amount: Float, to id: Int) {
        if UInt(bitPattern: id) < UInt(bitPattern: sums.count) {
            sums[id] += amount
            presence[id &>> 6] |= 1 &<< UInt64(truncatingIfNeeded: id & 63)
        } else {
            addOutsideSums(amount, to: id)
        }
    }

    func add(_ hits: Hits) {
        for index in hits.ids.indices { add(hits.scores[index], to: hits.ids[index]) }
    }

    var hits: Hits { summed.union(listed) }

    private var summed: Hits {
        let sums = sums
        let presence = presence
        return Hits.build(most: presence.reduce(0) { $0 &+ $1.nonzeroBitCount }) { add in
            for word in presence.indices {
                var bits = presence[word]
                while bits != 0 {
                    let id = word &<< 6 | bits.trailingZeroBitCount
                    add(id, sums[id], true)
                    bits &= bits &- 1
                }
            }
        }
    }

    private var listed: Hits {
        var listed = Hits()
        for item in items.sorted(by: { $0.id < $1.id }) {
            if listed.ids.last == item.id {
                listed.scores[listed.count - 1] += item.amount
            } else {
                listed.append(item.id, score: item.amount)
            }
        }
        return listed
    }

    @inline(never)
    private func addOutsideSums(_ amount: Float, to id: Int) {
        items.append(Item(id: id, amount: amount))
        let areMany = !sums.isEmpty || items.count > entryCount / Self.sumsPerItem
        let isSmall = id >= 0 && id < min(4 * entryCount + 1000, Self.mostSums)
        guard areMany && isSmall else { return }
        let count = max(id + 1, sums.count + sums.count / 4, min(entryCount + 1000, Self.mostSums))
        sums.growWithZeros(to: count)
        presence.growWithZeros(to: count / 64 + 1)
        let earlier = items
        items = []
        for item in earlier {
            if sums.indices.contains(item.id) { add(item.amount, to: item.id) } else { items.append(item) }
        }
    }
}

extension UnsafeMutableBufferPointer where Element: AdditiveArithmetic {
    fileprivate mutating func growWithZeros(to count: Int) {
        let larger = Self.allocate(capacity: count)
        larger.initialize(repeating: .zero)
        _ = larger.update(fromContentsOf: self)
        deallocate()
        self = larger
    }
}

/// Adds up numbers, none of them negative, by entry id, in any order.
final class Tally {
    private struct Item {
        let id: Int
        let amount: Float
    }

    private static let absent: Float = -1
    private static let mostSums: Int = 1 << 24

    /// Few items are quickest to sort at the end.
    private var items: [Item] = []
    /// Once there are many, the sum for each id that is small enough to be an index. Owned here, since an array would be
    /// checked for sharing at every addition.
    private var sums: UnsafeMutableBufferPointer<Float> = UnsafeMutableBufferPointer(start: nil, count: 0)
    private let entryCount: Int

    /// `entryCount` is that of the whole journal.
    init(entryCount: Int) {
        self.entryCount = entryCount
    }

    deinit {
        sums.deallocate()
    }

    @inline(__always)
    func add(_ amount: Float, to id: Int) {
        if UInt(bitPattern: id) < UInt(bitPattern: sums.count) {
            sums[id] = max(sums[id], 0) + amount
        } else {
            addOutsideSums(amount, to: id)
        }
    }

    func add(_ hits: Hits) {
        for index in hits.ids.indices { add(hits.scores[index], to: hits.ids[index]) }
    }

    var hits: Hits {
        let sums = sums
        let summed = Hits.build(most: sums.reduce(0) { $0 &+ ($1 == Self.absent ? 0 : 1) }) { add in
            for id in sums.indices { add(id, sums[id], sums[id] != Self.absent) }
        }
        var listed = Hits()
        for item in items.sorted(by: { $0.id < $1.id }) {
            if listed.ids.last == item.id {
                listed.scores[listed.count - 1] += item.amount
            } else {
                listed.append(item.id, score: item.amount)
            }
        }
        return summed.union(listed)
    }

    @inline(never)
    private func addOutsideSums(_ amount: Float, to id: Int) {
        let areMany = !sums.isEmpty || items.count > entryCount / 32
        let isSmall = id >= 0 && id < min(4 * entryCount + 1000, Self.mostSums)
        guard areMany && isSmall else { return items.append(Item(id: id, amount: amount)) }
        growSums(to: max(id + 1, sums.count + sums.count / 4, min(entryCount + 1000, Self.mostSums)))
        sums[id] = amount
        let earlier = items
        items = []
        for item in earlier {
            if sums.indices.contains(item.id) { add(item.amount, to: item.id) } else { items.append(item) }
        }
    }

    private func growSums(to count: Int) {
        let larger = UnsafeMutableBufferPointer<Float>.allocate(capacity: count)
        larger.initialize(repeating: Self.absent)
        _ = larger.update(fromContentsOf: sums)
        sums.deallocate()
        sums = larger
    }
}

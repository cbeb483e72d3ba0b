/// Adds up numbers, none of them negative, by entry id, in any order.
struct Tally {
    private struct Item {
        let id: Int
        let amount: Float
    }

    private static let absent: Float = -1

    /// Few items are quickest to sort at the end.
    private var items: [Item] = []
    /// Once there are many, the sum for each id that is small enough to be an index.
    private var sums: [Float] = []
    private let entryCount: Int

    /// `entryCount` is that of the whole journal.
    init(entryCount: Int) {
        self.entryCount = entryCount
    }

    @inline(__always)
    mutating func add(_ amount: Float, to id: Int) {
        if sums.indices.contains(id) {
            sums[id] = max(sums[id], 0) + amount
        } else {
            addOutsideSums(amount, to: id)
        }
    }

    mutating func add(_ hits: Hits) {
        for index in hits.ids.indices { add(hits.scores[index], to: hits.ids[index]) }
    }

    var hits: Hits {
        let summed = Hits.build(most: sums.count) { add in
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

    private mutating func addOutsideSums(_ amount: Float, to id: Int) {
        let areMany = !sums.isEmpty || items.count > entryCount / 64
        let isSmall = id >= 0 && id < min(4 * entryCount, 1 << 24) + 1000
        guard areMany && isSmall else { return items.append(Item(id: id, amount: amount)) }
        if sums.isEmpty { sums.reserveCapacity(min(entryCount, 1 << 24) + 2000) }
        sums += repeatElement(Self.absent, count: id + 1000 - sums.count)
        sums[id] = amount
    }
}

/// The union of many lists, whose values are not negative.
struct HitsUnion {
    /// Merging lists of like size first keeps the work near their total length.
    private var stack: [Hits] = []
    /// Once there are very many hits, adding them up by id is quicker still. A negative sum means no hit.
    private var sums: [Float] = []
    private var lists: Int = 0
    private var total: Int = 0

    mutating func add(_ hits: Hits) {
        lists += 1
        total += hits.count
        guard let first = hits.ids.first, let last = hits.ids.last else { return }
        guard lists > 8, first >= 0, last < max(sums.count, 8 * total) else {
            var merged = hits
            while let top = stack.last, top.count <= merged.count * 2 { merged = stack.removeLast().union(merged) }
            return stack.append(merged)
        }
        sums += repeatElement(-1, count: max(0, last + 1 - sums.count))
        sums.withUnsafeMutableBufferPointer { sums in
            for index in hits.ids.indices { sums[hits.ids[index]] = max(sums[hits.ids[index]], 0) + hits.scores[index] }
        }
    }

    var result: Hits {
        let summed = Hits.build(most: min(total, sums.count)) { add in
            for id in sums.indices where sums[id] >= 0 { add(id, sums[id]) }
        }
        return stack.reversed().reduce(Hits()) { $1.union($0) }.union(summed)
    }
}

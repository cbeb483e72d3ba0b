/// Adds up numbers by entry id, in any order. It may pass from one thread to another, but only one may use it at a time.
final class Tally: @unchecked Sendable {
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
    /// For each of the sums, 1 once something was added to it. A bit would have to be read before it is written.
    private var presence: UnsafeMutableBufferPointer<UInt8> = UnsafeMutableBufferPointer(start: nil, count: 0)
    private let entryCount: Int

    /// `entryCount` is that of the whole journal.
    init(entryCount: Int) {
        self.entryCount = entryCount
    }

    deinit {
        sums.deallocate()
        presence.deallocate()
    }

    /// `fill` adds many numbers, which is quicker than a call for each.
    @inline(__always)
    func addMany<Result>(_ fill: (_ add: (_ id: Int, _ amount: Float) -> Void) throws -> Result) rethrows -> Result {
        var (sums, presence) = (sums, presence)
        return try fill { id, amount in
            if _fastPath(UInt(bitPattern: id) < UInt(bitPattern: sums.count)) {
                sums[id] += amount
                presence[id] = 1
            } else {
                addOutsideSums(amount, to: id)
                (sums, presence) = (self.sums, self.presence)
            }
        }
    }

    func add(_ other: Tally) {
        if other.sums.count > sums.count { makeRoom(for: other.sums.count) }
        let (sums, presence, otherSums, otherPresence) = (sums, presence, other.sums, other.presence)
        for id in otherSums.indices { sums[id] += otherSums[id] }
        for id in otherSums.indices { presence[id] |= otherPresence[id] }
        add(other.items)
    }

    func add(_ hits: Hits) {
        addMany { add in for index in hits.ids.indices { add(hits.ids[index], hits.scores[index]) } }
    }

    var hits: Hits { summed.union(listed) }

    private var summed: Hits {
        let sums = sums
        let presence = presenceBits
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

    /// A bit for each byte of `presence`.
    private var presenceBits: [UInt64] {
        let bytes = UnsafeRawBufferPointer(presence)
        // The product has the lowest bit of each of eight bytes in its top byte.
        let gathering: UInt64 = 0x0102_0408_1020_4080
        return (0..<bytes.count / 64).map { word in
            (0..<8).reduce(0) { bits, part in
                let eight = bytes.loadUnaligned(fromByteOffset: 64 &* word &+ 8 &* part, as: UInt64.self).littleEndian
                return bits | ((eight &* gathering) &>> 56) &<< UInt64(8 &* part)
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
        makeRoom(for: max(id + 1, sums.count + sums.count / 4, min(entryCount + 1000, Self.mostSums)))
    }

    private func makeRoom(for count: Int) {
        sums.growWithZeros(to: count)
        presence.growWithZeros(to: (count / 64 + 1) * 64)
        let fitting = items.filter { sums.indices.contains($0.id) }
        items.removeAll { sums.indices.contains($0.id) }
        add(fitting)
    }

    private func add(_ some: [Item]) {
        addMany { add in for item in some { add(item.id, item.amount) } }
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

import DaybookIndex

/// Some entries by rising id, with a quick way from an id to its index among them.
struct EntrySet {
    /// Ids from here on are looked up by binary search, so that a huge id costs no memory.
    private static let bitmapLimit: Int = 1 << 24

    let ids: [Int]
    /// A bit for each id.
    private let bitmap: [UInt64]
    /// For each word of the bitmap, how many ids come before it.
    private let countsBefore: [UInt32]

    init(_ ids: [Int]) {
        self.ids = ids
        let small = ids.prefix(ids.firstIndex(notBelow: Self.bitmapLimit, from: 0))
        let wordCount = small.last.map { max($0, 0) / 64 + 1 } ?? 0
        var bitmap = [UInt64](repeating: 0, count: wordCount)
        var countsBefore = [UInt32](repeating: 0, count: wordCount)
        var word = -1
        var bits: UInt64 = 0
        for (index, id) in small.enumerated() where id >= 0 {
            if id >> 6 != word {
                word = id >> 6
                bits = 0
                countsBefore[word] = UInt32(truncatingIfNeeded: index)
            }
            bits |= 1 &<< UInt64(id & 63)
            bitmap[word] = bits
        }
        self.bitmap = bitmap
        self.countsBefore = countsBefore
    }

    var count: Int { ids.count }

    @inline(__always)
    func index(of id: Int) -> Int? {
        guard id >= 0, id >> 6 < bitmap.count else { return id < Self.bitmapLimit ? nil : searchedIndex(of: id) }
        let word = bitmap[id >> 6]
        let bit: UInt64 = 1 &<< UInt64(id & 63)
        return word & bit == 0 ? nil : Int(countsBefore[id >> 6]) &+ (word & (bit &- 1)).nonzeroBitCount
    }

    @inline(__always)
    func contains(_ id: Int) -> Bool { index(of: id) != nil }

    /// Gives each posting of one of these entries, with that entry's index.
    @inline(__always)
    func forEach(of postings: Postings, _ body: (_ entryIndex: Int, Posting) throws -> Void) throws {
        // Asking costs more than decoding a short list, and with many entries the answer is yes.
        let maySkip = postings.byteCount > 10 * count
        try postings.forEach(inRunsWhere: { !maySkip || hasAny(in: $0) }) { posting in
            if let index = index(of: posting.id) { try body(index, posting) }
        }
    }

    private func hasAny(in range: Range<Int>) -> Bool {
        let next = ids.firstIndex(notBelow: range.lowerBound, from: 0)
        return next < ids.count && ids[next] < range.upperBound
    }

    private func searchedIndex(of id: Int) -> Int? {
        let index = ids.firstIndex(notBelow: id, from: 0)
        return index < ids.count && ids[index] == id ? index : nil
    }
}

import DaybookIndex

/// Some entries by ascending id, with a quick way from an id to its index among them.
struct EntrySet {
    /// Ids from here on are looked up by binary search, so that a huge id costs no memory.
    private static let bitmapLimit: Int = 1 << 24

    let ids: [Int]
    /// A bit for each id.
    private let bitmap: [UInt64]
    /// For each word of the bitmap, how many ids come before it.
    private let countsBefore: [UInt32]
    /// The first id, if none is missing after it. No bitmap is needed then.
    private let startOfRange: Int?

    init(_ ids: [Int]) {
        self.ids = ids
        startOfRange = Self.span(of: ids)?.count == ids.count ? ids.first : nil
        let small = ids.prefix(startOfRange == nil ? ids.firstIndex(notBelow: Self.bitmapLimit, from: 0) : 0)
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

    /// With the ids between them too, if those are few: a range is the quickest set to ask.
    init(covering ids: [Int]) {
        guard let span = Self.span(of: ids), span.count / 2 < ids.count else {
            self.init(ids)
            return
        }
        self.init(range: span)
    }

    init(range: ClosedRange<Int>) {
        self.init(
            Array(unsafeUninitializedCapacity: range.count) { ids, count in
                for index in 0..<range.count { ids[index] = range.lowerBound &+ index }
                count = range.count
            })
    }

    var count: Int { ids.count }

    @inline(__always)
    func index(of id: Int) -> Int? {
        if let startOfRange {
            return UInt(bitPattern: id &- startOfRange) < UInt(bitPattern: ids.count) ? id &- startOfRange : nil
        }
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
        _ = try forEach(of: postings, inRunsWhere: { !maySkip || hasAny(in: $0) }, body)
    }

    /// The same in some of the runs. Returns the number of entries that those have, in this set or not.
    @inline(__always)
    func forEach(
        of postings: Postings, inRunsWhere isRead: (_ ids: Range<Int>) -> Bool,
        _ body: (_ entryIndex: Int, Posting) throws -> Void
    ) throws -> Int {
        try bitmap.withUnsafeBufferPointer { bitmap in
            try postings.forEach(inRunsWhere: isRead, bitmap: bitmap.isEmpty ? nil : bitmap) { posting in
                if let index = index(of: posting.id) { try body(index, posting) }
            }
        }
    }

    private static func span(of ids: [Int]) -> ClosedRange<Int>? {
        guard let first = ids.first, let last = ids.last, first > 0, first <= last else { return nil }
        return first...last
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

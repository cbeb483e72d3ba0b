import DaybookSystem
import DaybookText

/// One page of an FTS5 segment: a header, terms each followed by its entries, and a footer of term offsets.
struct FTS5Leaf {
    private let page: UnsafeBufferPointer<UInt8>
    private let footer: Int
    /// Where the first entry id stands, if that is before the first term; otherwise zero.
    let firstID: Int

    init(_ page: UnsafeBufferPointer<UInt8>) throws {
        guard page.count >= 4 else { throw IndexError.damaged }
        self.page = page
        firstID = Int(page[0]) << 8 | Int(page[1])
        footer = Int(page[2]) << 8 | Int(page[3])
        guard footer >= 4, footer <= page.count else { throw IndexError.damaged }
    }

    /// Entries of a term that began on an earlier page, and whether they go on to the next.
    func continuation() throws -> (bytes: Range<Int>, continues: Bool) {
        var offsets = VarintReader(page, at: footer)
        guard !offsets.isAtEnd else { return (4..<footer, true) }
        let firstTerm = offsets.nextCount()
        guard firstTerm >= 4, firstTerm <= footer else { throw IndexError.damaged }
        return (4..<firstTerm, false)
    }

    /// Where the entries of `key` lie, and whether they may go on to the next page. Nil if it is not here.
    func find(_ key: Term) throws -> (bytes: Range<Int>, continues: Bool)? {
        var offsets = VarintReader(page, at: footer)
        var start = 0
        // Each term is stored as what it shares with the one before, so it is enough to track how much of `key` matches.
        var matched = 0
        while !offsets.isAtEnd {
            let isFirst = start == 0
            start += offsets.nextCount()
            var reader = VarintReader(page, at: start)
            let shared = isFirst ? 0 : reader.nextCount()
            let length = reader.nextCount()
            let end = reader.offset + length
            guard !reader.ranOver, end <= footer else { throw IndexError.damaged }
            if shared < matched { return nil }
            if shared > matched { continue }
            var offset = reader.offset
            while offset < end && matched < key.count && page[offset] == key[matched] {
                offset += 1
                matched += 1
            }
            if offset < end && (matched == key.count || page[offset] > key[matched]) { return nil }
            guard offset == end && matched == key.count else { continue }
            guard !offsets.isAtEnd else { return (end..<footer, true) }
            let next = start + offsets.nextCount()
            guard next >= end, next <= footer else { throw IndexError.damaged }
            return (end..<next, false)
        }
        return nil
    }
}

import DaybookText

/// One page of an FTS5 segment, and a place among its terms that only moves forward.
///
///     0         2        4                                                        footer
///     ┌─────────┬────────┬──────────────────┬──────┬─────────┬──────┬─────────┬───┬──────────────┐
///     │ firstID │ footer │ rest of an       │ term │ doclist │ term │ doclist │ … │ term offsets │
///     │         │        │ earlier doclist  │      │         │      │         │   │              │
///     └─────────┴────────┴──────────────────┴──────┴─────────┴──────┴─────────┴───┴──────────────┘
///
/// The header is two big-endian offsets. Each term offset is a varint, counted from the one before. A term is the
/// number of bytes that it shares with the one before (left out for the first), the number of its other bytes, and
/// those bytes. The last doclist may go on over further pages. `Postings` describes a doclist.
struct FTS5Leaf {
    private static let headerSize: Int = 4

    /// Empty until the first term is reached.
    private(set) var term: Term = []
    private var page: [UInt8] = []
    /// Where the first entry id stands, if that is before the first term; otherwise zero.
    private var firstID: Int = 0
    /// That of `term`, or at first the rest of a doclist from an earlier page.
    private var doclist: Range<Int> = 0..<0
    private var footer: Int = 0
    /// The next unread byte of the footer.
    private var footerOffset: Int = 0
    private var nextTermOffset: Int = 0

    /// In bytes.
    var size: Int { page.count }

    /// Takes another page into the same memory.
    mutating func load(_ bytes: UnsafeBufferPointer<UInt8>) throws {
        guard bytes.count >= Self.headerSize else { throw IndexError.damaged }
        page.removeAll(keepingCapacity: true)
        page.append(contentsOf: bytes)
        term.removeAll(keepingCapacity: true)
        firstID = Int(bytes[0]) << 8 | Int(bytes[1])
        footer = Int(bytes[2]) << 8 | Int(bytes[3])
        footerOffset = footer
        nextTermOffset = 0
        guard footer <= bytes.count else { throw IndexError.damaged }
        try findDoclist(from: Self.headerSize, in: bytes)
    }

    func appendDoclist(to builder: inout PostingsBuilder) {
        page.withUnsafeBufferPointer { page in
            guard term.isEmpty && doclist.contains(firstID) else { return builder.append(doclist: page[doclist]) }
            // The first id on each page is whole, not a difference, so a run starts there.
            builder.append(doclist: page[doclist.lowerBound..<firstID])
            builder.endRun()
            builder.append(doclist: page[firstID..<doclist.upperBound])
        }
    }

    /// Whether no term follows on this page, so that the doclist may go on to the next.
    var isAtLastDoclist: Bool { nextTermOffset == footer }

    /// Moves to the first term that is not below `key`. False if the page has none.
    mutating func advance(to key: Term) throws -> Bool {
        try page.withUnsafeBufferPointer { page in
            while term.precedes(key) {
                if isAtLastDoclist { return false }
                try readTerm(in: page)
            }
            return true
        }
    }

    private mutating func readTerm(in page: UnsafeBufferPointer<UInt8>) throws {
        var reader = VarintReader(page, at: nextTermOffset)
        let sharedCount = term.isEmpty ? 0 : reader.nextCount()
        let ownCount = reader.nextCount()
        let end = reader.offset + ownCount
        guard sharedCount <= term.count, ownCount > 0, end <= footer else { throw IndexError.damaged }
        term.removeLast(term.count - sharedCount)
        term += UnsafeBufferPointer(rebasing: page[reader.offset..<end])
        try findDoclist(from: end, in: page)
    }

    /// A doclist ends where the next term starts, or else at the footer.
    private mutating func findDoclist(from start: Int, in page: UnsafeBufferPointer<UInt8>) throws {
        var reader = VarintReader(page, at: footerOffset)
        nextTermOffset = reader.isAtEnd ? footer : nextTermOffset + reader.nextCount()
        footerOffset = reader.offset
        guard start <= nextTermOffset, nextTermOffset <= footer else { throw IndexError.damaged }
        doclist = start..<nextTermOffset
    }
}

extension Term {
    /// By bytes, as FTS5 orders its terms. The standard library's way takes several times as long.
    @inline(__always)
    func precedes(_ other: Term) -> Bool {
        for index in 0..<Swift.min(count, other.count) where self[index] != other[index] {
            return self[index] < other[index]
        }
        return count < other.count
    }
}

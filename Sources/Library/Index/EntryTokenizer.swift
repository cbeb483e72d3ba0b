import DaybookModel
import DaybookSQLite
import DaybookText

/// What the index needs of an entry, copied out of its row so that another thread can cut it.
struct RawEntry {
    static let columns: String = "id, body, title, tags, date, starred"

    let id: Int
    let body: [UInt8]
    let title: [UInt8]
    let tags: [UInt8]
    let stamp: DateAndStar

    /// A row of the queue ends after the tags, and has no stamp.
    init(_ row: Row) {
        (id, body, title, tags) = (row.integer(0), row.bytes(1), row.bytes(2), row.bytes(3))
        stamp =
            row.columnCount > 4
            ? DateAndStar(date: EntryDate(stored: row.borrowed(4)), isStarred: row.integer(5) != 0)
            : DateAndStar(bits: 0)
    }
}

/// An entry as terms.
struct CutEntry {
    /// Opens a column that is already cut: a length and that many bytes for each term. UTF-8 never holds this byte.
    static let marker: UInt8 = 0xFF

    let id: Int
    /// In the order of `Column`.
    let columns: [[UInt8]]
    /// One more than its number of words, since zero means no entry.
    let length: UInt16
    let stamp: DateAndStar

    @inline(__always)
    static func forEachTerm(in column: UnsafeBufferPointer<UInt8>, _ body: (UnsafeBufferPointer<UInt8>) -> Void) {
        var start = 2
        while start < column.count {
            let end = min(start &+ Int(column[start &- 1]), column.count)
            body(UnsafeBufferPointer(rebasing: column[start..<end]))
            start = end &+ 1
        }
    }
}

/// Runs the tokenizer over entries, and notes every term that it meets. For one thread at a time.
final class EntryTokenizer {
    let terms: TermTable = TermTable()
    private let tokenizer: Tokenizer = Tokenizer()

    func cut(_ entry: RawEntry) -> CutEntry {
        let given = entry.tags.withUnsafeBufferPointer(Tags.list(stored:))
        let inline =
            entry.title.withUnsafeBufferPointer(Tags.inline(in:)) + entry.body.withUnsafeBufferPointer(Tags.inline(in:))
        var words = 0
        var columns = [entry.body, entry.title].map { cut($0, counting: &words) }
        // A gap keeps a phrase from running out of one tag into the next.
        let gap = [Tokenizer.gap]
        if given.count > 1 { _ = gap.withUnsafeBufferPointer(terms.insert) }
        columns.append(
            [CutEntry.marker]
                + given.map { cut(Array($0.utf8), counting: &words).dropFirst() }.joined(separator: [1] + gap))
        var tagTerms = [CutEntry.marker]
        for term in Tags.distinct(given + inline).map(TagTerm.term) {
            _ = term.withUnsafeBufferPointer(terms.insert)
            tagTerms += [UInt8(term.count)] + term
        }
        columns.append(tagTerms)
        return CutEntry(id: entry.id, columns: columns, length: UInt16(clamping: words + 1), stamp: entry.stamp)
    }

    private func cut(_ text: [UInt8], counting total: inout Int) -> [UInt8] {
        let terms = terms
        var words = 0
        // Owned here. It grows by hand, since appending to an array costs as much as cutting does.
        var column = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: text.count + 256)
        defer { column.deallocate() }
        column[0] = CutEntry.marker
        var count = 1
        text.withUnsafeBufferPointer { text in
            tokenizer.scan(text) { term, _, kind in
                if count &+ term.count >= column.count { column = Self.doubled(column) }
                terms.insert(term)
                words &+= kind == .gap ? 0 : 1
                column[count] = UInt8(truncatingIfNeeded: term.count)
                for offset in term.indices { column[count &+ 1 &+ offset] = term[offset] }
                count &+= term.count &+ 1
            }
        }
        total += words
        return Array(UnsafeBufferPointer(rebasing: column[..<count]))
    }

    private static func doubled(_ buffer: UnsafeMutableBufferPointer<UInt8>) -> UnsafeMutableBufferPointer<UInt8> {
        let larger = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 2 * buffer.count)
        _ = larger.initialize(fromContentsOf: buffer)
        buffer.deallocate()
        return larger
    }
}

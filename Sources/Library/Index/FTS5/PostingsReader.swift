import DaybookSQLite
import DaybookText

/// Reads a term's postings straight from FTS5's pages, which is several times quicker than a MATCH row by row.
/// It is valid for one transaction. Tests hold it equal to FTS5's own reading.
///
///     search_data, row 10   the structure: which segments there are, and how old    FTS5Structure
///     search_idx            for a segment and a term, the page to look on           FTS5SegmentReader
///     search_data, others   the pages: sorted terms, each with its doclist          FTS5Leaf
///     a doclist             rising entry ids, each with the term's positions        Postings, Posting
package final class PostingsReader {
    /// FTS5 puts a byte before each term to name the index that it belongs to.
    private static let mainIndex: UInt8 = UInt8(ascii: "0")

    /// The oldest first.
    private var segments: [FTS5SegmentReader] = []
    private var fallback: FTS5VocabReader?

    init(_ index: IndexSnapshot) throws {
        guard index.state.formatVersion == FTS5Structure.knownVersion else {
            fallback = try FTS5VocabReader(index)
            return
        }
        let all = try FTS5Structure(record: index.state.structure).oldestFirst.filter { $0.firstPage > 0 }
        var pagesToCome = all.reduce(0) { $0 + $1.pageCount }
        for segment in all {
            segments.append(FTS5SegmentReader(segment, pagesToCome: pagesToCome, in: index))
            pagesToCome -= segment.pageCount
        }
    }

    package func postings(of term: Term) throws -> Postings {
        if let fallback { return try fallback.postings(of: term) }
        var builder = PostingsBuilder()
        try append(term, to: &builder)
        return builder.finish()
    }

    /// The postings of the first few terms, up to about that many bytes. There is one at least.
    package func postings(ofFirst terms: ArraySlice<Term>, byteCount: Int) throws -> [Postings] {
        if let fallback { return try terms.prefix(1).map(fallback.postings) }
        var builder = PostingsBuilder()
        builder.reserve(moreBytes: 2 * byteCount)
        for term in terms {
            try append(term, to: &builder)
            builder.endTerm()
            if builder.byteCount >= byteCount { break }
        }
        return builder.finishTerms()
    }

    private func append(_ term: Term, to builder: inout PostingsBuilder) throws {
        var key = Term()
        key.reserveCapacity(term.count + 1)
        key.append(Self.mainIndex)
        key += term
        for segment in segments { try segment.appendDoclist(of: key, to: &builder) }
    }
}

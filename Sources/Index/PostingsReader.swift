import Host
import SQLite
import Text

/// Reads a term's postings straight from FTS5's pages, which is several times quicker than a MATCH row by row.
/// It is valid for one transaction. Tests hold it equal to FTS5's own reading.
package struct PostingsReader {
    private let database: Database
    private let segments: [Structure.Segment]
    private let findPage: String
    private let readPages: String

    init(_ database: Database, schema: String) throws {
        self.database = database
        segments = try Structure(database, schema: schema).oldestFirst.filter { $0.firstPage > 0 }
        findPage = "SELECT pgno FROM \(schema).search_idx WHERE segid = ? AND term <= ? ORDER BY term DESC LIMIT 1"
        readPages = "SELECT id, block FROM \(schema).search_data WHERE id >= ? ORDER BY id"
    }

    package func postings(of term: Term) throws -> Postings {
        // FTS5 puts a byte before each term to name the index that it belongs to.
        let key = [UInt8(ascii: "0")] + term
        var postings = Postings()
        for segment in segments {
            let start = postings.bytes.count
            let restarts = try copyEntries(of: key, in: segment, to: &postings.bytes)
            guard postings.bytes.count > start else { continue }
            let (ids, spans) = try postings.bytes.withUnsafeBufferPointer {
                try Self.parse($0, from: start, restarts: restarts)
            }
            postings.apply(ids: ids, spans: spans)
        }
        return postings
    }

    /// Joins the pieces from each page. Returns the offsets at which an id is whole instead of a difference.
    private func copyEntries(of key: Term, in segment: Structure.Segment, to bytes: inout [UInt8]) throws -> [Int] {
        var firstPage = segment.firstPage
        if segment.lastPage > firstPage {
            let indexed = try database.integer(findPage, .integer(segment.id), .blob(key)) ?? 0
            firstPage = max(firstPage, indexed >> 1 & 0x7FFF_FFFF)
        }
        var (page, isWanted) = (firstPage, true)
        var restarts = [bytes.count]
        try database.scan(readPages, .integer(segment.id << 37 + page)) { row in
            guard row.integer(0) == segment.id << 37 + page else { return false }
            let block = row.borrowed(1)
            let leaf = try Leaf(block)
            let piece = page == firstPage ? try leaf.find(key) : try leaf.continuation()
            if let range = piece?.bytes {
                let restart = bytes.count + leaf.firstID - 4
                if page > firstPage && range.contains(leaf.firstID) && restart != restarts.last {
                    restarts.append(restart)
                }
                // Room that is never touched costs nothing, and growing step by step would copy.
                if page == firstPage + 2 { bytes.reserveCapacity(bytes.count + 4 << 20) }
                bytes += UnsafeBufferPointer(rebasing: block[range])
            }
            page += 1
            isWanted = piece?.continues == true && page <= segment.lastPage
            return isWanted
        }
        guard !isWanted, bytes.count < 1 << 32 else { throw Problem.damagedIndex }
        return restarts
    }

    private static func parse(
        _ bytes: UnsafeBufferPointer<UInt8>, from start: Int, restarts: [Int]
    ) throws -> (ids: [Int], spans: [Postings.Span]) {
        let most = (bytes.count - start) / 2
        var ids: [Int] = []
        let spans = try [Postings.Span](unsafeUninitializedCapacity: most) { spans, spanCount in
            ids = try [Int](unsafeUninitializedCapacity: most) { ids, idCount in
                var reader = VarintReader(bytes, at: start)
                var (count, id) = (0, 0)
                for end in restarts.dropFirst() + [bytes.count] {
                    var base = 0
                    while reader.offset < end {
                        let next = base &+ reader.next()
                        let size = reader.nextCount() >> 1
                        guard !reader.ranOver, size <= end - reader.offset, next > id || count == 0 else {
                            throw Problem.damagedIndex
                        }
                        (id, base) = (next, next)
                        ids[count] = id
                        spans[count] = Postings.Span(
                            start: UInt32(truncatingIfNeeded: reader.offset), count: UInt32(truncatingIfNeeded: size))
                        count &+= 1
                        reader.offset &+= size
                    }
                }
                (idCount, spanCount) = (count, count)
            }
        }
        return (ids, spans)
    }
}

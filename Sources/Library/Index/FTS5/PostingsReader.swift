import DaybookSQLite
import DaybookSystem
import DaybookText

/// Reads a term's postings straight from FTS5's pages, which is several times quicker than a MATCH row by row.
/// It is valid for one transaction. Tests hold it equal to FTS5's own reading.
package final class PostingsReader {
    private let database: Database
    private let segments: [FTS5Structure.Segment]
    private let findPage: String
    private let readPages: String
    // A term's size is known only once it is read, so it is gathered here and copied out at its true size.
    private var bytes: [UInt8] = []
    private var ids: [Int] = []
    private var spans: [Postings.Span] = []

    init(_ database: Database, schema: String) throws {
        self.database = database
        segments = try FTS5Structure(database, schema: schema).oldestFirst.filter { $0.firstPage > 0 }
        findPage = "SELECT pgno FROM \(schema).search_idx WHERE segid = ? AND term <= ? ORDER BY term DESC LIMIT 1"
        readPages = "SELECT id, block FROM \(schema).search_data WHERE id >= ? ORDER BY id"
    }

    package func postings(of term: Term) throws -> Postings {
        // FTS5 puts a byte before each term to name the index that it belongs to.
        let key = [UInt8(ascii: "0")] + term
        var postings = Postings()
        bytes.removeAll(keepingCapacity: true)
        for segment in segments {
            let start = bytes.count
            let restarts = try copyEntries(of: key, in: segment)
            guard bytes.count > start else { continue }
            let count = try parse(from: start, restarts: restarts)
            postings.apply(ids: ids.copy(first: count), spans: spans.copy(first: count))
        }
        postings.bytes = bytes.copy(first: bytes.count)
        return postings
    }

    /// Joins the pieces from each page. Returns the offsets at which an id is whole instead of a difference.
    private func copyEntries(of key: Term, in segment: FTS5Structure.Segment) throws -> [Int] {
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
            let leaf = try FTS5Leaf(block)
            let piece = page == firstPage ? try leaf.find(key) : try leaf.continuation()
            if let range = piece?.bytes {
                let restart = bytes.count + leaf.firstID - 4
                if page > firstPage && range.contains(leaf.firstID) && restart != restarts.last {
                    restarts.append(restart)
                }
                bytes += UnsafeBufferPointer(rebasing: block[range])
            }
            page += 1
            isWanted = piece?.continues == true && page <= segment.lastPage
            return isWanted
        }
        guard !isWanted, bytes.count < 1 << 32 else { throw IndexError.damaged }
        return restarts
    }

    /// Returns how many entries it has put into `ids` and `spans`.
    private func parse(from start: Int, restarts: [Int]) throws -> Int {
        try bytes.withUnsafeBufferPointer { bytes in
            var reader = VarintReader(bytes, at: start)
            var count = 0
            for end in restarts.dropFirst() + [bytes.count] {
                // An entry takes two bytes at least.
                let missing = count + (end - reader.offset) / 2 + 1 - ids.count
                if missing > 0 {
                    ids += repeatElement(0, count: missing)
                    spans += repeatElement(Postings.Span(start: 0, count: 0), count: missing)
                }
                try ids.withUnsafeMutableBufferPointer { ids in
                    try spans.withUnsafeMutableBufferPointer { spans in
                        count = try Self.parse(&reader, to: end, into: ids, spans, from: count)
                    }
                }
            }
            return count
        }
    }

    /// One stretch, whose first id is whole.
    @inline(__always)
    private static func parse(
        _ reader: inout VarintReader, to end: Int, into ids: UnsafeMutableBufferPointer<Int>,
        _ spans: UnsafeMutableBufferPointer<Postings.Span>, from first: Int
    ) throws -> Int {
        var (count, base, previous) = (first, 0, first > 0 ? ids[first - 1] : Int.min)
        while reader.offset < end {
            let id = base &+ reader.next()
            let size = reader.nextCount() >> 1
            guard !reader.ranOver, size <= end &- reader.offset, id > previous else { throw IndexError.damaged }
            (base, previous) = (id, id)
            ids[count] = id
            spans[count] = Postings.Span(
                start: UInt32(truncatingIfNeeded: reader.offset), count: UInt32(truncatingIfNeeded: size))
            count &+= 1
            reader.offset &+= size
        }
        return count
    }
}

extension Array {
    /// With storage of its own, even if that is all of them.
    fileprivate func copy(first count: Int) -> [Element] {
        withUnsafeBufferPointer { Array(UnsafeBufferPointer(rebasing: $0[..<count])) }
    }
}

import DaybookSQLite
import DaybookText

/// Finds doclists in one segment. It keeps its place, so terms that are asked for in order read each page once.
final class FTS5SegmentReader {
    /// A leaf's row in `search_data` is its segment's id, shifted by this much, plus its page number.
    private static let segmentShift: Int = 37
    private static let pagesOfLongDoclist: Int = 8

    private let database: Database
    private let segment: FTS5Structure.Segment
    private let findPage: String
    private let readPages: String
    private let schema: String
    private var leaf: FTS5Leaf?
    private var pageNumber: Int = 0
    private var lastKey: Term = []

    init(_ segment: FTS5Structure.Segment, in database: Database, schema: String) {
        self.database = database
        self.segment = segment
        self.schema = schema
        findPage = "SELECT pgno FROM \(schema).search_idx WHERE segid = ? AND term <= ? ORDER BY term DESC LIMIT 1"
        readPages = "SELECT id, block FROM \(schema).search_data WHERE id >= ? ORDER BY id"
    }

    /// Appends the doclist of `key`, joined from all its pages, and returns its runs within `bytes`.
    func appendDoclist(of key: Term, to bytes: inout [UInt8]) throws -> [Postings.Run] {
        guard try seek(key), let first = leaf else { return [] }
        if bytes.isEmpty { bytes.reserveCapacity(first.doclist.count + Postings.padding) }
        var runs: [Postings.Run] = []
        var runStart = bytes.count
        func endRun(at end: Int) {
            if end > runStart { runs.append(runStart..<end) }
            runStart = end
        }
        bytes += first.page[first.doclist]
        if first.isAtLastDoclist && pageNumber < segment.lastPage {
            let firstPage = pageNumber
            try loadPages(from: firstPage + 1) { next in
                // Growing by halves would copy a long doclist again and again.
                if pageNumber == firstPage + Self.pagesOfLongDoclist {
                    bytes.reserveCapacity(bytes.count + (try pagesLeft(of: key) + 1) * next.page.count)
                }
                // The first id on each page is whole, not a difference, so a run starts there.
                if next.doclist.contains(next.firstID) { endRun(at: bytes.count + next.firstID - FTS5Leaf.headerSize) }
                bytes += next.page[next.doclist]
                return next.isAtLastDoclist
            }
        }
        endRun(at: bytes.count)
        return runs
    }

    /// Whether the segment has the term, at which `leaf` then stands.
    private func seek(_ key: Term) throws -> Bool {
        if !lastKey.lexicographicallyPrecedes(key) {
            leaf = nil
            pageNumber = 0
        }
        lastKey = key
        if try leaf?.advance(to: key) != true {
            let page = try onlyPage(thatCanHold: key)
            guard page > pageNumber else { return false }
            try loadPages(from: page) { _ in false }
            _ = try leaf?.advance(to: key)
        }
        return leaf?.term == key
    }

    private func onlyPage(thatCanHold key: Term) throws -> Int {
        guard segment.lastPage > segment.firstPage else { return segment.firstPage }
        let listed = try database.integer(findPage, .integer(segment.id), .blob(key)) ?? 0
        // The lowest bit is a flag. A merge that is under way has removed the pages before the first.
        return max(segment.firstPage, listed >> 1 & 0x7FFF_FFFF)
    }

    /// About how many follow the current one before the next term starts.
    private func pagesLeft(of key: Term) throws -> Int {
        let select = "SELECT pgno FROM \(schema).search_idx WHERE segid = ? AND term > ? ORDER BY term LIMIT 1"
        let endPage = try database.integer(select, .integer(segment.id), .blob(key)).map { $0 >> 1 } ?? segment.lastPage
        return min(max(endPage - pageNumber + 1, 0), 1 << 13)
    }

    /// Loads one page after another into `leaf`, for as long as `wantsNext` says so and the segment has more.
    private func loadPages(from firstPage: Int, while wantsNext: (FTS5Leaf) throws -> Bool) throws {
        let firstRow = segment.id << Self.segmentShift
        var page = firstPage
        var isDone = false
        try database.scan(readPages, .integer(firstRow + page)) { row in
            guard row.integer(0) == firstRow + page else { return false }
            let loaded = try FTS5Leaf(row.bytes(1))
            leaf = loaded
            pageNumber = page
            isDone = try !wantsNext(loaded) || page >= segment.lastPage
            page += 1
            return !isDone
        }
        guard isDone else { throw IndexError.damaged }
    }
}

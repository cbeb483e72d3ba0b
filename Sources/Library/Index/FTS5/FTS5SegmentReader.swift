import DaybookSQLite
import DaybookText

/// Finds doclists in one segment. It keeps its place, so terms that are asked for in order read each page once.
final class FTS5SegmentReader {
    /// A leaf's row in `search_data` is its segment's id, shifted by this much, plus its page number.
    private static let segmentShift: Int = 37
    private static let pagesOfLongDoclist: Int = 8
    /// A damaged page number must not exhaust the memory.
    private static let mostReservedPages: Int = 1 << 13

    private let database: Database
    private let segment: FTS5Structure.Segment
    /// Those of this segment and of all newer ones.
    private let pagesToCome: Int
    private let findPage: String
    private let readPages: String
    private let schema: String
    private var leaf: FTS5Leaf = FTS5Leaf()
    /// That of `leaf`, or zero if none is loaded.
    private var pageNumber: Int = 0
    private var lastKey: Term = []

    init(_ segment: FTS5Structure.Segment, pagesToCome: Int, in index: IndexSnapshot) {
        database = index.database
        schema = index.schema
        self.segment = segment
        self.pagesToCome = pagesToCome
        findPage = "SELECT pgno FROM \(schema).search_idx WHERE segid = ? AND term <= ? ORDER BY term DESC LIMIT 1"
        readPages = "SELECT id, block FROM \(schema).search_data WHERE id >= ? ORDER BY id"
    }

    /// Joins the doclist of `key` from all its pages.
    func appendDoclist(of key: Term, to builder: inout PostingsBuilder) throws {
        guard try seek(key) else { return }
        leaf.appendDoclist(to: &builder)
        if leaf.isAtLastDoclist && pageNumber < segment.lastPage {
            let firstPage = pageNumber
            try loadPages(from: firstPage + 1) {
                // Growing by halves would copy a long doclist again and again.
                if pageNumber == firstPage + Self.pagesOfLongDoclist {
                    builder.reserve(moreBytes: try expectedPages(of: key) * leaf.size)
                }
                leaf.appendDoclist(to: &builder)
                return leaf.isAtLastDoclist
            }
        }
        try builder.endSegment()
    }

    /// Whether the segment has the term, at which `leaf` then stands.
    private func seek(_ key: Term) throws -> Bool {
        if !lastKey.precedes(key) { pageNumber = 0 }
        lastKey = key
        if try pageNumber == 0 || !leaf.advance(to: key) {
            let page = try onlyPage(thatCanHold: key)
            guard page > pageNumber else { return false }
            try loadPages(from: page) { false }
            _ = try leaf.advance(to: key)
        }
        return leaf.term == key
    }

    private func onlyPage(thatCanHold key: Term) throws -> Int {
        guard segment.lastPage > segment.firstPage else { return segment.firstPage }
        let listed = try database.integer(findPage, .integer(segment.id), .blob(key)) ?? 0
        // The lowest bit is a flag. A merge that is under way has removed the pages before the first.
        return max(segment.firstPage, listed >> 1 & 0x7FFF_FFFF)
    }

    /// About how many more the doclist has, if the newer segments hold the term as often as this one does.
    private func expectedPages(of key: Term) throws -> Int {
        let select = "SELECT pgno FROM \(schema).search_idx WHERE segid = ? AND term > ? ORDER BY term LIMIT 1"
        let endPage = try database.integer(select, .integer(segment.id), .blob(key)).map { $0 >> 1 } ?? segment.lastPage
        let here = min(max(endPage - pageNumber + 2, 0), Self.mostReservedPages)
        let later = (here + Self.pagesOfLongDoclist) * (pagesToCome - segment.pageCount) / segment.pageCount
        return min(here + later + later / 8, Self.mostReservedPages)
    }

    /// Loads one page after another into `leaf`, for as long as `wantsNext` says so and the segment has more.
    private func loadPages(from firstPage: Int, while wantsNext: () throws -> Bool) throws {
        let firstRow = segment.id << Self.segmentShift
        var page = firstPage
        var isDone = false
        try database.scan(readPages, .integer(firstRow + page)) { row in
            guard row.integer(0) == firstRow + page else { return false }
            pageNumber = 0
            try leaf.load(row.borrowed(1))
            pageNumber = page
            isDone = try !wantsNext() || page >= segment.lastPage
            page += 1
            return !isDone
        }
        guard isDone else { throw IndexError.damaged }
    }
}

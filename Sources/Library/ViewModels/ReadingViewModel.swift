import DaybookModel
import DaybookSearch
import DaybookStore

/// All that a search finds, to be read through and not paged: oldest first, unless another order is asked for.
package struct ReadingViewModel {
    /// How many entries match, whether or not all are read.
    package let total: Int
    package let widening: Widening
    package let usesMeaning: Bool
    package let when: When?
    private let search: JournalSearch
    private let request: SearchRequest
    /// Nil if every match is read.
    private let chosen: [ResultRow]?

    /// With `ranks`, only those results are read, ranked in the request's own order: the latest five, or the best five.
    package init(search: JournalSearch, request: SearchRequest, order: SearchRequest.Sort?, ranks: Range<Int>?) throws {
        var request = request
        request.wantsRelated = false
        request.sort = order ?? (ranks == nil ? .oldest : request.sort)
        let page = try search.page(request, range: ranks ?? 0..<1)
        self.search = search
        self.request = request
        total = page.total
        widening = page.widening
        usesMeaning = page.usesMeaning
        when = page.when
        chosen = ranks.map { _ in order == nil ? page.rows.sorted { $0.entry.comesBefore($1.entry) } : page.rows }
    }

    /// How many entries are read.
    package var count: Int { chosen?.count ?? total }

    /// Holds only a few entries at a time.
    package func forEachRow(_ body: (ResultRow) throws -> Void) throws {
        if let chosen { return try chosen.forEach(body) }
        _ = try search.forEachRow(request, widening: true, body)
    }

    /// Nil unless the entry is a followed note.
    package func fileStates(of row: ResultRow) throws -> [AttachedFile: FileState] {
        try search.journal.files.states(of: row.entry.files)
    }

    package func notePath(of row: ResultRow) throws -> String? {
        try search.journal.following.notePath(of: row.entry.id)
    }
}

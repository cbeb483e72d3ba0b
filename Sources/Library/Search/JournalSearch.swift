import DaybookIndex
import DaybookModel
import DaybookQuery
import DaybookStore
import DaybookText

/// Answers searches of one journal, each from one state of it.
package struct JournalSearch {
    package let journal: Journal
    /// Asked between steps of a search, which then throws `Cancelled()`.
    package var isCancelled: () -> Bool = { false }

    package init(_ journal: Journal) {
        self.journal = journal
    }

    /// The results ranked within `range`. A search that finds nothing is widened.
    package func page(_ request: SearchRequest, range: Range<Int>) throws -> ResultPage {
        guard request.isForEverything else {
            return try journal.withCurrentIndex { try SearchRun(request, in: $0, by: self, widening: true).page(range) }
        }
        return try journal.withEntryCount { total in
            let highlighter = Highlighter(.all([]))
            let ids = try journal.ids(newestFirst: request.sort != .oldest, range: range)
            return ResultPage(
                total: total, offset: range.lowerBound,
                rows: try ids.map { highlighter.row(for: try journal.entry($0)) })
        }
    }

    /// In the request's order.
    package func ids(_ request: SearchRequest, range: Range<Int> = 0..<Int.max, widening: Bool = false) throws -> [Int]
    {
        guard !request.isForEverything else {
            return try journal.ids(newestFirst: request.sort != .oldest, range: range)
        }
        return try journal.withCurrentIndex {
            try SearchRun(request, in: $0, by: self, widening: widening).ranked(range).map(\.id)
        }
    }

    package func count(_ request: SearchRequest) throws -> Int {
        guard !request.isForEverything else { return try journal.withEntryCount { $0 } }
        return try journal.withCurrentIndex { try SearchRun(request, in: $0, by: self, widening: false).hits.count }
    }

    /// One entry with the request's words marked, whether or not the search finds it. With no words it needs no index.
    package func row(for id: Int, _ request: SearchRequest) throws -> ResultRow {
        guard !request.isForEverything else { return Highlighter(.all([])).row(for: try journal.entry(id)) }
        return try journal.withCurrentIndex {
            Highlighter(try SearchRun(request, in: $0, by: self, widening: true).plan).row(for: try journal.entry(id))
        }
    }
}

import Index
import Model
import Query
import Store
import Text

/// Answers searches of one journal, each from one state of it.
package struct JournalSearch {
    package let journal: Journal
    /// Asked between steps of a search, which then throws `Problem.cancelled`.
    package var isCancelled: () -> Bool = { false }

    package init(_ journal: Journal) {
        self.journal = journal
    }

    /// The results ranked within `range`. A search that finds nothing is widened.
    package func page(_ request: SearchRequest, range: Range<Int>) throws -> ResultPage {
        try journal.search { index in
            guard !request.isForEverything else {
                let highlighter = Highlighter(.all([]))
                let ids = try journal.ids(newestFirst: request.sort != .oldest, range: range)
                return ResultPage(
                    total: index.state.entries, offset: range.lowerBound,
                    rows: try ids.map { highlighter.row(for: try journal.entry($0)) })
            }
            let run = try SearchRun(request, in: index, by: self, widening: true)
            return try run.page(range)
        }
    }

    /// In the request's order.
    package func ids(_ request: SearchRequest, range: Range<Int> = 0..<Int.max, widening: Bool = false) throws -> [Int]
    {
        guard !request.isForEverything else {
            return try journal.ids(newestFirst: request.sort != .oldest, range: range)
        }
        return try journal.search {
            try SearchRun(request, in: $0, by: self, widening: widening).ranked(range).map(\.id)
        }
    }

    package func count(_ request: SearchRequest) throws -> Int {
        try journal.search {
            request.isForEverything
                ? $0.state.entries : try SearchRun(request, in: $0, by: self, widening: false).hits.count
        }
    }

    /// One entry with the request's words marked, whether or not the search finds it. With no words it needs no index.
    package func row(for id: Int, _ request: SearchRequest) throws -> ResultRow {
        guard !request.isForEverything else { return Highlighter(.all([])).row(for: try journal.entry(id)) }
        return try journal.search {
            Highlighter(try SearchRun(request, in: $0, by: self, widening: true).plan).row(for: try journal.entry(id))
        }
    }
}

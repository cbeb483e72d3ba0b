import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookSystem
import Observation

/// A search as the user has it before them: the query, the order, the page, the selection and how it went.
/// The command line, the interactive screen, the MCP server and DaybookKit all draw this.
///
/// Changes only note what is needed. `show(page:)` and `update` do the searching.
@Observable
package final class SearchViewModel {
    /// All that a view draws.
    private struct Drawn {
        var request: SearchRequest
        var window: ResultWindow
        var loaded: ResultPage?
        var failure: Failure?
        var answered: SearchRequest?
    }

    package let search: JournalSearch
    private let isObservable: Bool
    @ObservationIgnored private var stored: Drawn
    @ObservationIgnored var isStale: Bool = true
    /// Whether meaning takes part in the search. While someone types, words answer first.
    @ObservationIgnored var isRefined: Bool = false
    /// Whether the next update forgets the selection, as for a new query.
    @ObservationIgnored var startsAtTop: Bool = false
    /// The entry to select at the next update, instead of the one that is selected.
    @ObservationIgnored var entryToSelect: Int?

    /// A view that draws once starts sooner with a model that is not observable.
    package init(
        search: JournalSearch, request: SearchRequest = SearchRequest(), pageSize: Int = 10, isObservable: Bool = true
    ) {
        self.search = search
        self.isObservable = isObservable
        stored = Drawn(request: request, window: ResultWindow(size: pageSize))
    }

    private var drawn: Drawn {
        get {
            if isObservable { access(keyPath: \.drawn) }
            return stored
        }
        set {
            guard isObservable else { return stored = newValue }
            withMutation(keyPath: \.drawn) { stored = newValue }
        }
    }

    package var request: SearchRequest {
        get { drawn.request }
        set {
            guard newValue != request else { return }
            drawn.request = newValue
            isStale = true
            isRefined = false
            entryToSelect = nil
        }
    }

    package internal(set) var window: ResultWindow {
        get { drawn.window }
        set { drawn.window = newValue }
    }

    /// The last rows that could be read, which a screen keeps on show. They are those of `request` only if `isCurrent`.
    package internal(set) var loaded: ResultPage? {
        get { drawn.loaded }
        set { drawn.loaded = newValue }
    }

    /// Why the last search failed. A view asks this first, so that it never shows a failure as "no matches".
    package internal(set) var failure: Failure? {
        get { drawn.failure }
        set { drawn.failure = newValue }
    }

    /// The request that `loaded` answers.
    var answered: SearchRequest? {
        get { drawn.answered }
        set { drawn.answered = newValue }
    }

    package var isCurrent: Bool { answered == request }

    package var total: Int { loaded?.total ?? 0 }

    /// The rows of the results. A few closer entries may stand among the `total` that have every word.
    package var resultCount: Int { loaded?.rowTotal ?? 0 }

    /// The results, and after them the related entries.
    package var rowCount: Int { resultCount + (loaded?.related.count ?? 0) }

    package var pageCount: Int { resultCount == 0 ? 0 : (resultCount - 1) / window.size + 1 }

    package var visibleRanks: Range<Int> { window.ranks.clamped(to: 0..<rowCount) }

    /// Never a row of an earlier query.
    package var selectedRow: ResultRow? { isCurrent ? row(at: window.selection) : nil }

    /// The order that the results are in. With no query there is no relevance.
    package var sort: SearchRequest.Sort {
        guard request.sort == .relevance else { return request.sort }
        return request.isForEverything ? .newest : loaded?.occasion?.sort ?? .relevance
    }

    /// Set when the query asks for one day of the year, so that views can say how long ago each result was.
    package var thisYear: Int? { loaded?.isForDayOfYear == true ? search.journal.clock.today.year : nil }

    /// Nil unless that row has been read.
    package func row(at rank: Int) -> ResultRow? {
        guard let loaded, loadedRanks.contains(rank) else { return nil }
        return rank < resultCount ? loaded.rows[rank - loaded.offset] : loaded.related[rank - resultCount]
    }

    /// Searches for one page, counted from 1, and selects its first row.
    package func show(page: Int) {
        window = ResultWindow(size: window.size, page: page)
        isRefined = true
        do {
            accept(try search.page(request, range: window.ranks))
        } catch {
            loaded = nil
            answered = nil
            failure = Failure(error)
        }
    }

    /// The page, for a caller that has no way to draw a failure but to pass it on.
    package func results(onPage page: Int) throws -> ResultPage {
        show(page: page)
        guard let loaded else { throw failure?.error ?? Cancelled() }
        return loaded
    }

    /// The ids on a page, or all of them. Like `count`, it never widens.
    package func ids(onPage page: Int?) throws -> [Int] {
        let ranks = page.map { ResultWindow(size: window.size, page: $0).ranks }
        return try search.ids(request, range: ranks ?? 0..<Int.max)
    }

    package func count() throws -> Int {
        try search.count(request)
    }

    var loadedRanks: Range<Int> {
        guard let loaded else { return 0..<0 }
        return loaded.offset..<loaded.offset + loaded.rows.count + loaded.related.count
    }

    func accept(_ page: ResultPage) {
        loaded = page
        answered = request
        failure = nil
        isStale = false
        startsAtTop = false
        entryToSelect = nil
    }
}

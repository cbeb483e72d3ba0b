import DaybookSearch
import DaybookSystem
import Observation

/// A search and the page of it that is on show. The command line and the interactive screen both draw this.
@Observable
package final class SearchViewModel {
    package enum State: Equatable {
        case idle
        /// It has no rows if the page lies past the end.
        case results(ResultPage)
        case nothingFound(ResultPage)
        /// A state of its own, so that no view can take it for "no matches".
        case failed(Failure)
    }

    /// Setting it does not search: the view asks for a page when it is ready to show one.
    package var request: SearchRequest
    package let pageSize: Int
    /// From 1.
    package private(set) var page: Int = 1
    package private(set) var state: State = .idle
    @ObservationIgnored package var search: JournalSearch

    package init(search: JournalSearch, request: SearchRequest = SearchRequest(), pageSize: Int = 10) {
        self.search = search
        self.request = request
        self.pageSize = max(pageSize, 1)
    }

    package var results: ResultPage? {
        switch state {
        case .results(let page), .nothingFound(let page): page
        case .idle, .failed: nil
        }
    }

    package var pageCount: Int {
        guard let total = results?.total, total > 0 else { return 0 }
        return (total - 1) / pageSize + 1
    }

    package func show(page: Int) {
        self.page = max(page, 1)
        show(ranks: ranks(ofPage: self.page))
    }

    /// Any stretch of the results. A search that is cancelled leaves the state as it was, and returns false.
    @discardableResult
    package func show(ranks: Range<Int>) -> Bool {
        do {
            let found = try search.page(request, range: ranks)
            state = found.total == 0 ? .nothingFound(found) : .results(found)
        } catch {
            guard error.kind != .cancelled else { return false }
            state = .failed(Failure(error))
        }
        return true
    }

    /// The ids on a page, or all of them. Like `count`, it never widens.
    package func ids(onPage page: Int?) throws -> [Int] {
        try search.ids(request, range: page.map(ranks) ?? 0..<Int.max)
    }

    package func count() throws -> Int {
        try search.count(request)
    }

    private func ranks(ofPage page: Int) -> Range<Int> {
        // No journal is this long, and two such numbers can be multiplied.
        let (size, before) = (min(pageSize, 1 << 31), min(page - 1, 1 << 31))
        return before * size..<(before + 1) * size
    }
}

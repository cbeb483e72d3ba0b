import DaybookSearch
import DaybookStore
import DaybookSystem
import Observation

/// A window that moves over all the results of a search, with one of them selected.
/// Changes only note what is needed; `update` does the searching.
@Observable
package final class ListViewModel {
    /// The last rows that could be read. They are those of `request` only if `isCurrent`.
    package private(set) var page: ResultPage?
    /// Why the last search failed.
    package private(set) var problem: Failure?
    /// The rank of the selected result, from zero.
    package private(set) var selection: Int = 0
    /// The rank of the first result on show.
    package private(set) var top: Int = 0
    /// How many results the view can show.
    package private(set) var room: Int = 10
    private var answered: SearchRequest?
    @ObservationIgnored private var isStale: Bool = true
    /// The entry to select at the next update, instead of the one that is selected.
    @ObservationIgnored private var wanted: Int?
    private let results: SearchViewModel

    init(_ results: SearchViewModel) {
        self.results = results
    }

    package internal(set) var request: SearchRequest {
        get { results.request }
        set {
            guard newValue != results.request else { return }
            (results.request, isStale, wanted) = (newValue, true, nil)
        }
    }

    package var isCurrent: Bool { answered == request }
    package var total: Int { page?.total ?? 0 }
    package var visibleRanks: Range<Int> { (top..<top + room).clamped(to: 0..<total) }
    /// Never a row of an earlier query.
    package var selectedRow: ResultRow? { isCurrent ? row(at: selection) : nil }

    package func row(at rank: Int) -> ResultRow? {
        loadedRanks.contains(rank) ? page?.rows[rank - loadedRanks.lowerBound] : nil
    }

    package func fit(room: Int) {
        self.room = max(room, 1)
        select(selection)
    }

    /// The window follows as far as it must, or by the whole distance when `scrolling`.
    func move(by distance: Int, scrolling: Bool) {
        guard isCurrent else { return }
        let distance = min(max(distance, -total), total)
        if scrolling { top += distance }
        select(selection + distance)
    }

    /// The journal has changed. The selection stays on its entry, unless another is named.
    func reload(selecting id: Int? = nil) {
        (isStale, wanted) = (true, id ?? wanted)
    }

    /// Whether an update could move the selection.
    var needsSearch: Bool { isStale }

    /// Searches if anything calls for it. False if that was cancelled, which leaves everything as it was.
    @discardableResult
    func update(isCancelled: @escaping () -> Bool) -> Bool {
        guard isStale || (isCurrent && !isWindowLoaded) else { return true }
        // Scrolling is never cancelled, or a key held down would show nothing until it was let go.
        results.search.isCancelled = isStale ? isCancelled : { false }
        defer { results.search.isCancelled = { false } }
        do {
            if !isCurrent && wanted == nil {
                (page, selection, top) = (try fetch(0..<room + Self.spareRows), 0, 0)
            } else {
                try refetch(keeping: isStale ? wanted ?? selectedRow?.entry.id : nil)
            }
            (answered, problem, isStale, wanted) = (request, nil, false, nil)
        } catch {
            guard error.kind != .cancelled else { return false }
            recover(from: Failure(error))
        }
        return true
    }
}

extension ListViewModel {
    /// A notice that goes away makes room for a row or two, which should not cost another search.
    private static let spareRows: Int = 3

    private var loadedRanks: Range<Int> { page.map { $0.offset..<$0.offset + $0.rows.count } ?? 0..<0 }
    private var isWindowLoaded: Bool { visibleRanks.allSatisfy(loadedRanks.contains) }

    private func select(_ rank: Int) {
        selection = max(min(rank, total - 1), 0)
        top = max(min(top, selection, total - room), selection - room + 1, 0)
    }

    private func fetch(_ ranks: Range<Int>) throws -> ResultPage {
        guard results.show(ranks: ranks) else { throw Cancelled() }
        if case .failed(let problem) = results.state { throw problem.error }
        guard let page = results.results else { throw Cancelled() }
        return page
    }

    private func fetch(around rank: Int) throws -> ResultPage {
        try fetch(max(rank - 2 * room, 0)..<rank + 2 * room)
    }

    private func refetch(keeping id: Int?) throws {
        var found = try fetch(around: selection)
        let rank = try id.flatMap { try self.rank(of: $0, trying: found) } ?? max(min(selection, found.total - 1), 0)
        if abs(rank - selection) > room { found = try fetch(around: rank) }
        page = found
        // The selected entry keeps its place on the screen, except at the very top, where new entries should show.
        if top > 0 { top += rank - selection }
        select(rank)
    }

    private func rank(of id: Int, trying near: ResultPage) throws -> Int? {
        if let index = near.rows.firstIndex(where: { $0.entry.id == id }) { return near.offset + index }
        guard near.rows.count < near.total, try results.search.journal.entryIfPresent(id) != nil else { return nil }
        return try results.search.ids(request, widening: true).firstIndex(of: id)
    }

    private func recover(from failure: Failure) {
        (problem, isStale) = (failure, failure.kind == .busy)
        if failure.kind == .busy {
            // Until the lock is lifted there are only the rows at hand.
            top = max(min(top, loadedRanks.upperBound - room), loadedRanks.lowerBound)
            return select(min(max(selection, top), top + room - 1))
        }
        (answered, wanted) = (nil, nil)
        guard failure.kind == .badInput, var line = request.query.map(QueryLine.init) else { return }
        // The last word is likely a filter that is half typed, so the words before it are shown meanwhile.
        line.delete(.wordLeft)
        var shorter = request
        shorter.query = line.query
        guard let found = try? results.search.page(shorter, range: 0..<room + Self.spareRows) else { return }
        (page, selection, top) = (found, 0, 0)
    }
}

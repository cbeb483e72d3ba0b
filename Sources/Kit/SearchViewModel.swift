internal import DaybookFolders
internal import DaybookSearch
internal import DaybookText
internal import DaybookViewModels
import Observation

/// A search and the page of it that is on show. Changing the query or the order searches at once.
///
/// It is not `Sendable`: keep it on one actor, as any view model. What it gives out may go anywhere.
@Observable
public final class SearchViewModel {
    /// A failure is a state of its own, so that no view can take it for "no matches".
    public enum State: Equatable, Sendable {
        case results
        case nothingFound
        case failed(DaybookError)
    }

    /// It is not an enum, since later releases may have more orders.
    public struct Sort: Equatable, Sendable {
        public static let relevance: Sort = Sort(order: .relevance)
        public static let newest: Sort = Sort(order: .newest)
        public static let oldest: Sort = Sort(order: .oldest)

        let order: SearchRequest.Sort
    }

    /// How a time in the query was read.
    public struct When: Equatable, Sendable {
        /// As it was typed: "last march".
        public let text: String
        /// In English: "March 2023".
        public let reading: String
        /// Its first and last day, as in "2023-03-01". For a time that recurs, those of the latest occurrence.
        public let from: String
        public let to: String
    }

    /// In Daybook's query language. An empty one lists every entry, the newest first.
    public var query: String { didSet { show(page: 1) } }
    public var sort: Sort { didSet { show(page: 1) } }
    /// The page's results, in order.
    public private(set) var rows: [SearchResult] = []
    /// The closest other entries, when the results leave room on the first page. They are not in `total`.
    public private(set) var related: [SearchResult] = []
    /// What could not be read in the followed folders. The search went on without it.
    public private(set) var folderNotices: [DaybookError] = []

    private let journal: Journal
    /// The view model that the command line and the interactive screen draw. Only `show` lets it reach the journal.
    private let core: DaybookViewModels.SearchViewModel

    public init(_ journal: Journal, query: String = "", sort: Sort = .relevance, pageSize: Int = 10) {
        self.journal = journal
        self.query = query
        self.sort = sort
        core = journal.locked {
            DaybookViewModels.SearchViewModel(
                search: JournalSearch($0, environment: journal.environment), pageSize: pageSize)
        }
        show(page: 1)
    }

    public var state: State {
        if let failure = core.failure { return .failed(DaybookError(failure.error)) }
        return total == 0 ? .nothingFound : .results
    }

    /// How many entries match, exactly. With meaning on, a few closer entries may stand among them in `rows`.
    public var total: Int { core.total }
    /// From 1.
    public var page: Int { core.window.page }
    public var pageCount: Int { core.pageCount }
    /// Whether some rows do not match as typed, because spellings were repaired or words dropped.
    public var isWidened: Bool { core.loaded?.widening.isWidened ?? false }

    /// The time that the query names. Its days rank first, and nearby days next.
    public var when: When? {
        core.loaded?.when.map {
            When(text: $0.text, reading: $0.reading, from: $0.days.lowerBound.iso, to: $0.days.upperBound.iso)
        }
    }
    /// If the query asks when something happened first or last, the days since then. The rows are in order of date.
    public var daysAgo: Int? { core.loaded?.occasion?.daysAgo }

    /// A page past the end has no rows.
    public func show(page: Int) {
        core.request.query = query.isBlank ? nil : query
        core.request.sort = sort.order
        journal.locked { store in
            let outcome = FolderFollower(journal: store, environment: journal.environment).catchUp()
            folderNotices = outcome.notices.map(DaybookError.init)
            store.exchangeIfSyncing()
            core.show(page: page)
        }
        rows = core.loaded?.rows.map(SearchResult.init) ?? []
        related = core.loaded?.related.map(SearchResult.init) ?? []
    }

    /// Searches again, to show what has changed in the journal.
    public func refresh() {
        show(page: page)
    }
}

import DaybookFolders
import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookSystem
import Observation

/// The interactive screen's state: the query, its results, the marked entries and the one being read.
/// A keystroke changes `query`; the view echoes it, and then calls `update`.
///
/// Its observed properties say `public` because the macro of Swift 6.0 cannot read `package`.
@Observable
package final class BrowserViewModel {
    /// What the last action did, or why it could not.
    package enum Notice: Equatable, Sendable {
        case trashed([Entry])
        case restored(count: Int)
        case nothingToUndo
        case starred(count: Int, Bool)
        case noMoreEntries(forward: Bool)
        case saved(id: Int, EntryViewModel.Outcome)
        /// The entry that was being read has been deleted by another program.
        case deletedElsewhere(id: Int)
        case folder(FolderNotice)
        case failed(Failure)
    }

    /// How many milliseconds a key waits for another program's lock.
    static let patience: Int = 1500

    public var query: QueryLine {
        didSet { list.request.query = query.query }
    }
    package let list: SearchViewModel
    public internal(set) var reader: ReaderViewModel?
    /// The ids of the marked entries. They stay marked from one query to the next.
    public internal(set) var marked: Set<Int> = []
    public var notice: Notice?
    /// The ids that each deletion moved to the trash, the latest last.
    @ObservationIgnored var deletions: [[Int]] = []
    @ObservationIgnored private var dataVersion: Int?
    @ObservationIgnored private var areReaderAndMarksStale: Bool = false
    /// Those of the last look at the folders. One that lasts is told only once.
    @ObservationIgnored private var folderNotices: [FolderNotice] = []
    @ObservationIgnored var syncTrouble: Failure?
    private let follower: FolderFollower?

    package init(_ list: SearchViewModel, follower: FolderFollower? = nil) {
        self.follower = follower
        let line = QueryLine(list.request.query ?? "")
        list.request.query = line.query
        list.request.isTyping = true
        query = line
        self.list = list
    }

    var journal: Journal { list.search.journal }

    package func changeSort() {
        list.request.sort =
            switch list.sort {
            case .relevance: .newest
            case .newest: .oldest
            case .oldest, .random: .relevance
            }
    }

    /// Brings everything up to date with the query and with other programs' writes, at next to no cost if it is.
    /// False if the search was cancelled. While the journal is locked, what is on show stays until a later call.
    @discardableResult
    package func update(isCancelled: @escaping () -> Bool = { false }) -> Bool {
        // Read before the search, so that a write in between is noticed next time.
        if let version = try? journal.waitingForLock(upTo: 0, journal.dataVersion), version != dataVersion {
            dataVersion = version
            reload()
        }
        return catchUp(isCancelled: isCancelled)
    }

    /// Takes in what has changed in the followed folders, for the next `update` to show.
    package func followFolders() {
        guard let outcome = journal.waitingForLock(upTo: 0, { follower?.catchUp(waitingUpTo: 0) }) else { return }
        if outcome.didChange { reload() }
        // A locked journal is met again at the next look, and the list says so itself.
        let notices = outcome.notices.filter {
            if case .behind(let failure) = $0 { failure.kind != .busy } else { true }
        }
        if let new = notices.first(where: { !folderNotices.contains($0) }) { notice = .folder(new) }
        folderNotices = notices
    }

    package func moveSelection(by distance: Int, scrolling: Bool = false) {
        if list.isStale { catchUp() }
        list.moveSelection(by: distance, scrolling: scrolling)
    }

    package func openReader() {
        reader = target().map(fullyMarked).map(wholeReader)
    }

    /// Reads the result after the selected one, or with a negative distance the one before.
    package func readResult(at distance: Int) {
        closeReader()
        moveSelection(by: distance)
        openReader()
    }

    /// Reads the entry that comes after this one in time, or before it, whether or not the query finds it.
    package func turnPage(forward: Bool) {
        guard let entry = reader?.row.entry else { return }
        do {
            try journal.waitingForLock(upTo: Self.patience) {
                guard let id = try forward ? journal.id(after: entry) : journal.id(before: entry) else {
                    return notice = .noMoreEntries(forward: forward)
                }
                reader = wholeReader(for: try list.search.row(for: id, list.request))
                reader?.place = .start
            }
        } catch {
            notice = .failed(Failure(error))
        }
    }

    package func closeReader() {
        reader = nil
    }

    /// The entry that a key acts on: the one being read, or the one selected among the results of the query as typed.
    func target() -> ResultRow? {
        let seen = reader?.row ?? list.selectedRow
        catchUp()
        guard let row = reader?.row ?? list.selectedRow else {
            if let problem = list.failure, problem.kind == .busy { notice = .failed(problem) }
            return nil
        }
        // If the entry on show has just gone, the key was not meant for its neighbour.
        return seen == nil || seen?.entry.id == row.entry.id ? row : nil
    }

    /// Shows the journal as it is after a change made here, which `dataVersion` does not report.
    func showChange(selecting id: Int? = nil) {
        reload(selecting: id)
        catchUp()
    }
}

extension BrowserViewModel {
    func reload(selecting id: Int? = nil) {
        list.reload(selecting: id)
        areReaderAndMarksStale = true
    }

    @discardableResult
    private func catchUp(isCancelled: @escaping () -> Bool = { false }) -> Bool {
        // The screen cannot answer keys while it waits for another program, so it gives up early.
        // Long enough for an ordinary write to finish, but only the first time that the lock is met.
        journal.waitingForLock(upTo: list.failure?.kind == .busy ? 0 : 200) {
            guard list.update(isCancelled: isCancelled) else { return false }
            if areReaderAndMarksStale { areReaderAndMarksStale = (try? refreshReaderAndMarks()) == nil }
            return true
        }
    }

    private func refreshReaderAndMarks() throws {
        marked = try marked.filter { try journal.entryIfPresent($0) != nil }
        guard let reader else { return }
        let id = reader.row.entry.id
        if try journal.entryIfPresent(id) == nil {
            self.reader = nil
            notice = .deletedElsewhere(id: id)
        } else {
            reader.replace(with: try list.search.row(for: id, list.request))
            reader.backlinks = backlinks(to: reader.row)
        }
    }
}

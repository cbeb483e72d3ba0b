import DaybookSearch
import DaybookStore

extension BrowserViewModel {
    /// For reading or previewing a result. It never waits for another program.
    package func reader(for row: ResultRow) -> ReaderViewModel {
        journal.waitingForLock(upTo: 0) {
            ReaderViewModel(
                row, notePath: try? journal.following.notePath(of: row.entry.id),
                fileStates: (try? journal.files.states(of: row.entry.files)) ?? [:])
        }
    }

    /// The same with what links to the entry.
    func wholeReader(for row: ResultRow) -> ReaderViewModel {
        let reader = reader(for: row)
        reader.backlinks = backlinks(to: row)
        return reader
    }

    func backlinks(to row: ResultRow) -> Backlinks {
        (try? journal.waitingForLock(upTo: 0) { try list.search.backlinks(to: row.entry) }) ?? Backlinks()
    }

    /// The list only skims a huge entry. If the journal cannot be read just now, the entry opens with those few marks.
    func fullyMarked(_ row: ResultRow) -> ResultRow {
        guard row.isSkimmed else { return row }
        let whole = try? journal.waitingForLock(upTo: 0) { try list.search.row(for: row.entry.id, list.request) }
        return whole ?? row
    }
}

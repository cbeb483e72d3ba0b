import DaybookSearch
import DaybookStore

extension BrowserViewModel {
    /// For reading or previewing a result. It never waits for another program.
    package func reader(for row: ResultRow) -> ReaderViewModel {
        ReaderViewModel(row, notePath: try? journal.waitingForLock(upTo: 0) { try journal.notePath(of: row.entry.id) })
    }
}

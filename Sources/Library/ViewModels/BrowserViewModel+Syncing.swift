import DaybookSync
import DaybookSystem

extension BrowserViewModel {
    /// Publishes what was changed here and takes in what has come, for the next `update` to show.
    package func sync() {
        guard let syncer = try? journal.waitingForLock(upTo: 0, { try Syncer(journal) }) else { return }
        let outcome = syncer.catchUp(waitingUpTo: 0)
        if outcome.report.didChange { reload() }
        let trouble = outcome.trouble ?? outcome.report.notices.first.map(Failure.init)
        if let trouble, trouble != syncTrouble { notice = .failed(trouble) }
        syncTrouble = trouble
    }
}

import DaybookModel
import DaybookSystem

/// What undoing the last import did, or would do.
package struct UndoReport: Equatable, Sendable {
    /// When that import was made, in seconds since 1970.
    package let time: Int
    /// The entries that it had added.
    package var trashed: Int = 0
    /// The entries that it had changed, deleted or restored.
    package var reverted: Int = 0
    /// The entries that stay as they are, since they have been edited or follow a file, or their history was purged.
    package var keptIDs: [Int] = []
}

extension Journal {
    /// Trashes what the last import added and reverts what it changed, all or none. Nil if there is none to undo.
    package func undoLastImport(isDryRun: Bool) throws -> UndoReport? {
        try isDryRun ? rehearsing(undoLastImport) : write(undoLastImport)
    }

    /// Runs `body` in a write transaction, of which nothing is saved.
    package func rehearsing<Result>(_ body: () throws -> Result) throws -> Result {
        var rehearsed: Result?
        do {
            try transaction {
                rehearsed = try body()
                throw Cancelled()
            }
        } catch  where rehearsed != nil {
            // Throwing was only the way to roll back.
        }
        guard let rehearsed else { throw Cancelled() }
        return rehearsed
    }

    private func undoLastImport() throws -> UndoReport? {
        guard let summary = try ImportSummary.last(in: self) else { return nil }
        let changes = try importChangeTable.all()
        var report = UndoReport(time: summary.time)
        let added = try entryTable.lastAddedIDs(.max).filter(summary.added.contains)
        for id in Set(added).union(changes.keys).sorted() {
            guard let stored = try stored(id) else { continue }
            let change = changes[id]
            // What has been deleted since stays deleted.
            if stored.isTrashed && (change?.before == nil || change?.after.isTrashed == false) { continue }
            if try following.notePath(of: id) != nil || isEdited(stored, since: change) {
                report.keptIDs.append(id)
            } else if let change, let before = change.before {
                if try revert(stored, to: before, remembering: change.lastImport) {
                    report.reverted += 1
                } else {
                    report.keptIDs.append(id)
                }
            } else {
                let time = trash.timeAfterLastChange(of: stored.entry)
                try trash.discard(id, at: time)
                try importChangeTable.setMarkOfUndoing(time, of: id)
                report.trashed += 1
            }
        }
        try settingsTable.set(ImportSummary.settingKey, to: nil)
        try importChangeTable.replaceAll(with: [:])
        return report
    }

    /// An entry without a `change` was added as its only version.
    private func isEdited(_ stored: StoredEntry, since change: ImportChange?) throws -> Bool {
        let state = EntryState(stored)
        if let change { return state != change.after }
        return try history.graph(of: stored).nodes.contains { $0.content != state.content }
    }

    /// False if that version is no longer in the history.
    private func revert(_ stored: StoredEntry, to state: EntryState, remembering lastImport: String?) throws -> Bool {
        let versions = try historyTable.versions(of: stored.id).map(\.entry) + [stored.entry]
        guard var earlier = versions.last(where: { $0.contentDigest == state.content }) else { return false }
        if stored.isTrashed && !state.isTrashed { try trash.bringBack(stored.id) }
        earlier.modified = trash.timeAfterLastChange(of: stored.entry)
        if !earlier.hasSameContent(as: stored.entry), let place = try self.stored(stored.id) {
            try replace(place, with: earlier)
        }
        if state.isTrashed && !stored.isTrashed { try trash.discard(stored.id, at: earlier.modified + 1) }
        try importChangeTable.restoreRememberedImport(lastImport, of: stored.id)
        try importChangeTable.markAsReverted(stored.id, from: EntryState(stored), to: state)
        return true
    }
}

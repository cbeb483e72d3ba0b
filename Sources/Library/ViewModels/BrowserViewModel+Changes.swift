import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookSystem

// What can be done to entries from the screen. A failure becomes a notice.
extension BrowserViewModel {
    /// Moves on, so that a run of entries is marked by repeating one key.
    package func toggleMark(thenMoveBy distance: Int = 1) {
        guard let id = target()?.entry.id else { return }
        marked.formSymmetricDifference([id])
        moveSelection(by: distance)
    }

    package func toggleStar() {
        guard let id = target()?.entry.id else { return }
        attempt {
            _ = try journal.change(id) { $0.isStarred.toggle() }
            return nil
        }
    }

    /// The entry being read, or else the marked entries, or else the selected one.
    package func trash() {
        let selected = target().map { [$0.entry.id] } ?? []
        let ids = reader != nil || marked.isEmpty ? selected : marked.sorted()
        guard !ids.isEmpty else { return }
        attempt {
            try journal.moveToTrash(ids)
            deletions.append(ids)
            reader = nil
            notice = .trashed(count: ids.count)
            return nil
        }
    }

    /// Brings back what the latest deletion removed. Each call goes one deletion further back.
    package func undoTrash() {
        guard let ids = deletions.popLast() else { return notice = .nothingToUndo }
        attempt {
            do {
                // Another program may have restored or purged some of them.
                let left = try ids.filter(journal.isInTrash)
                try journal.restore(left)
                notice = left.isEmpty ? .nothingToUndo : .restored(count: left.count)
                return left.last
            } catch {
                deletions.append(ids)
                throw error
            }
        }
    }

    /// `write` has the user write the entry, and saves it.
    package func add(using write: (EntryViewModel) throws -> EntryViewModel.Outcome) {
        save(EntryViewModel(newIn: journal), using: write)
    }

    package func edit(using write: (EntryViewModel) throws -> EntryViewModel.Outcome) {
        guard let id = target()?.entry.id else { return }
        do {
            save(try waitingForLock(upTo: Self.patience) { try EntryViewModel(editing: id, in: journal) }, using: write)
        } catch {
            notice = .failed(Failure(error))
        }
    }

    /// How many milliseconds a change waits for another program's lock.
    private static let patience: Int = 1500

    /// `change` returns the entry to select afterwards, if that is another.
    private func attempt(_ change: () throws -> Int?) {
        do {
            showChange(selecting: try waitingForLock(upTo: Self.patience, change))
        } catch {
            notice = .failed(Failure(error))
        }
    }

    /// Someone's writing is at stake, so this waits for a lock as long as a command would.
    private func save(_ entry: EntryViewModel, using write: (EntryViewModel) throws -> EntryViewModel.Outcome) {
        do {
            let outcome = try write(entry)
            if outcome == .added { reader = nil }
            showChange(selecting: entry.draft.id)
            notice = .saved(id: entry.draft.id, outcome)
        } catch {
            notice = .failed(Failure(error))
        }
    }
}

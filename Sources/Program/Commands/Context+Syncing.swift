import DaybookMessages
import DaybookStore
import DaybookSync
import DaybookSystem
import DaybookTerminal
import DaybookText

extension Context {
    /// Takes in what has come and publishes what waits. It says what is wrong, and goes on.
    func exchange(_ journal: Journal) { exchange(journal, carriesAllFiles: false) }

    private func exchange(_ journal: Journal, carriesAllFiles: Bool) {
        guard let syncer = try? Syncer(journal) else { return }
        // Tab completion throws its errors away, and must not use up the one time that a trouble is told.
        let isHeard = File.standardError.isTerminal || File.standardError.isPipedOrRedirected
        let outcome = ProgressBar.during {
            syncer.catchUp(isHeard: isHeard, carriesAllFiles: carriesAllFiles, progress: $0.update)
        }
        outcome.report.notices.forEach(tell(_:))
        if let trouble = outcome.trouble { tell(trouble.error) }
        tellOfRevival(of: outcome.report.revivedIDs)
        tellOfConflicts(in: outcome.report.conflictIDs.distinct())
    }

    private func tellOfRevival(of ids: [Int]) {
        guard !ids.isEmpty else { return }
        Console.tell(
            "daybook: Another computer added to what you purged, before it knew. That version is back, as "
                + "\(ids.count == 1 ? "entry" : "entries") \(ids.listed). To erase it, delete it and purge it again.")
    }

    private func tellOfConflicts(in conflicts: [Int]) {
        guard !conflicts.isEmpty else { return }
        Console.tell(
            "daybook: Another computer changed the same text in \(conflicts.count == 1 ? "entry" : "entries") "
                + "\(conflicts.listed). Both wordings are kept. To see them, run: \(program) is:conflict")
    }

    /// For the end of a command that has changed the journal.
    func publishChanges(of journal: Journal) {
        if (try? journal.syncing.folder()) != nil && (try? journal.syncing.state().hasWork) != false {
            exchange(journal, carriesAllFiles: true)
        }
        if let notice = try? SyncedPlace.news(for: journal) { tell(notice) }
    }

    /// Whoever purges must know if the text is still somewhere, however often the folder's trouble has been told.
    func publishPurge(of journal: Journal) {
        guard let syncer = try? Syncer(journal) else { return }
        publishChanges(of: journal)
        guard (try? syncer.isBehind()) != false else { return }
        Console.tell(
            "daybook: It is still in the sync folder and on your other computers, until \(syncer.path) can be written. "
                + "To try again, run: \(program) config sync now")
    }

    private func tell(_ problem: any Error) {
        Console.tell("daybook: " + Message(problem).naming(program).sentences)
    }
}

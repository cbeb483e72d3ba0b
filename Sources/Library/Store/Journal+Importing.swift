import DaybookIndex
import DaybookModel
import DaybookSQLite
import DaybookSystem

/// What an import did, or would do.
package struct ImportTally: Equatable, Sendable {
    package var added: Int = 0
    package var updated: Int = 0
    package var unchanged: Int = 0
    /// Entries of which two differing texts met. Both are in the entry's history.
    package var conflicts: Int = 0
    /// Entries that a merged journal had deleted, and those it had brought back.
    package var trashed: Int = 0
    package var restored: Int = 0
    /// Records left out because their entry was purged here.
    package var purged: Int = 0
    package var days: ClosedRange<Day>?
    /// The first few that were read.
    package var firstEntries: [Entry] = []
}

extension Journal {
    /// All that `body` gives the importer is saved, or none. A dry run saves none.
    package func importing(
        isDryRun: Bool = false, indexing progress: (Double) -> Void = { _ in }, _ body: (Importer) throws -> Void
    ) throws -> ImportTally {
        let importer = Importer(journal: self)
        var isRehearsed = false
        do {
            try transaction {
                defer { database.setTriggers(enabled: true) }
                try reserveTrashedIDs()
                try body(importer)
                try importer.finish()
                isRehearsed = isDryRun
                if isDryRun { throw Cancelled() }
                try blamingIndex { try index.catchUp(languages: languages(), progress: progress) }
            }
        } catch {
            guard isRehearsed else { throw error }
        }
        return importer.tally
    }
}

import DaybookModel
import DaybookSystem

/// What an import did, or would do.
package struct ImportTally: Equatable, Sendable {
    package var added: Int = 0
    package var updated: Int = 0
    package var unchanged: Int = 0
    /// Entries in which two wordings of one thing met.
    package var conflictIDs: [Int] = []
    /// New entries for versions of followed notes that have lines which their files lack.
    package var keptBesideIDs: [Int] = []
    /// Entries that were purged here, but changed on another computer before it knew.
    package var revivedIDs: [Int] = []
    /// Entries that a merged journal had deleted, and those it had brought back.
    package var trashed: Int = 0
    package var restored: Int = 0
    /// Records left out because their entry was purged here.
    package var purged: Int = 0
    /// The paths of the folders that are now followed, since a journal was imported into an empty one.
    package var restoredFolders: [String] = []
    package var days: ClosedRange<Day>?
    /// The first few that were read.
    package var firstEntries: [Entry] = []

    package var conflicts: Int { conflictIDs.count }
    package var changes: Int { added + updated + trashed + restored }

    package init() {}

    package mutating func note(_ entry: Entry) {
        let day = entry.date.day
        if entry.isDated { days = min(day, days?.lowerBound ?? day)...max(day, days?.upperBound ?? day) }
        if firstEntries.count < 3 { firstEntries.append(entry) }
    }
}

extension Journal {
    /// All that `body` gives the importer is saved, or none. A dry run saves none.
    /// Every entry that the import brings or meets again gets `tags`. If it `isUndoable`, it becomes the last import.
    package func importing(
        isDryRun: Bool = false, isUndoable: Bool = false, tags: [String] = [],
        indexing progress: (Double) -> Void = { _ in },
        _ body: (Importer) throws -> Void
    ) throws -> ImportTally {
        func run() throws -> ImportTally {
            try following.refuseIfOnlyAnIndex()
            let log: ImportLog? = isUndoable ? ImportLog(marksOfUndoing: try importChangeTable.marksOfUndoing()) : nil
            return try withImporter(tags: tags) { (importer: Importer) -> Importer in
                importer.log = log
                try body(importer)
                return importer
            }.tally
        }
        guard !isDryRun else { return try rehearsing(run) }
        return try transaction {
            let tally = try run()
            try blamingIndex { try catchUpIndex(progress: progress) }
            return tally
        }
    }

    /// Call it inside a write transaction. `tombstones` are those that keep records out, if not all of them do.
    /// `pack` is the one of the sync folder that the entries come from.
    func withImporter<Result>(
        tags: [String] = [], tombstones: [Tombstone]? = nil, takingIn pack: Int? = nil,
        _ body: (Importer) throws -> Result
    ) throws -> Result {
        defer { database.setTriggers(enabled: true) }
        try reserveTrashedIDs()
        let importer = try Importer(journal: self, tags: tags, tombstones: tombstones ?? purgedTable.all())
        let result = try body(importer)
        try importer.finish()
        if let first = importer.firstAddedID { try outbox.addEntries(from: first, notFrom: pack) }
        return result
    }

    /// Keeps the journal as it is until `endMergeHold`. Taking this before the lock of the journal that is merged into
    /// means that no wait for this one keeps others out of that one.
    package func holdForMerge() throws {
        try database.execute("BEGIN; SELECT 1 FROM sqlite_master LIMIT 1")
    }

    package func endMergeHold() throws {
        try database.execute("COMMIT")
    }
}

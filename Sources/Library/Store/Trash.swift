import DaybookModel
import DaybookText

/// The deleted entries of a journal, which stay until they are purged.
package struct Trash {
    let journal: Journal

    /// The most recently trashed entry comes first.
    package func all() throws -> [TrashedEntry] {
        try journal.reading {
            try journal.trashTable.mostRecentFirst().map {
                TrashedEntry(entry: try journal.originTable.completing($0.entry), trashed: $0.trashed)
            }
        }
    }

    package func contains(_ id: Int) throws -> Bool {
        try journal.reconnecting { try journal.trashTable.entry(id) != nil }
    }

    package func entry(_ id: Int) throws -> Entry {
        try journal.reading { try journal.originTable.completing(trashed(id).entry) }
    }

    /// All or none.
    @discardableResult
    package func add(_ ids: [Int]) throws -> [Entry] {
        try journal.write {
            try Set(ids).sorted().map { id in
                let entry = try journal.entry(id)
                try journal.following.refuseIfFollowed(id)
                try discard(id, at: timeAfterLastChange(of: entry))
                return entry
            }
        }
    }

    /// All or none. One whose note was deleted comes back as an entry of its own.
    @discardableResult
    package func restore(_ ids: [Int]) throws -> [Entry] {
        try journal.write {
            try Set(ids).sorted().map { id in
                let trashed = try trashed(id)
                try bringBack(id)
                return try journal.originTable.completing(trashed.entry)
            }
        }
    }

    /// Erases trashed entries with their history, their drafts and the files that no other entry has.
    package func purge(_ ids: [Int], progress: (Double) -> Void = { _ in }) throws {
        try journal.erasing(draftsOf: ids, progress: progress) {
            for id in Set(ids).sorted() {
                let stored = StoredEntry(try trashed(id))
                try journal.remember(erasure(of: stored), of: stored.entry.uuid)
                try erase(stored)
            }
        }
    }

    /// Leaves only a tombstone of a trashed entry.
    func erase(_ stored: StoredEntry) throws {
        try journal.purgedTable.add(tombstone(of: stored))
        try removeRows(of: stored)
    }

    func removeRows(of stored: StoredEntry) throws {
        let id = stored.id
        let formerUUIDs = try journal.historyTable.versions(of: id).map(\.entry.uuid)
        try Set(formerUUIDs + [stored.entry.uuid]).forEach(journal.versionTable.erase)
        try journal.trashTable.erase(id)
        try journal.historyTable.erase(id)
        try journal.aliasTable.erase(id)
        try journal.provenanceTable.erase(id)
        try journal.noteTable.erase(id)
        try journal.originTable.erase(id)
        try journal.importChangeTable.erase(id)
    }

    /// Whoever purges one of two doubles means the other to stay, on every machine.
    func erasure(of stored: StoredEntry) throws -> Erasure {
        let purged = try journal.portable(stored)
        var erasure = Erasure(whole: purged.graph, after: try journal.erasureTable.erasure(of: stored.entry.uuid))
        let hasDouble = try journal.stored(knownAs: purged.keys).contains { other in
            try other.id != stored.id && journal.portable(other).holdsText(of: erasure)
        }
        if !hasDouble { erasure.keys = Set(purged.keys) }
        return erasure
    }

    func discard(_ id: Int, at time: Int) throws {
        try journal.entryTable.delete(id)
        try journal.trashTable.setTimeTrashed(time, of: id)
    }

    func bringBack(_ id: Int) throws {
        try journal.entryTable.insertFromTrash(id)
        try journal.noteTable.eraseIfGone(id)
    }

    func timeAfterLastChange(of entry: Entry) -> Int { max(journal.clock.now(), entry.modified + 1) }

    private func tombstone(of stored: StoredEntry) throws -> Tombstone {
        var tombstone = Tombstone(uuid: stored.entry.uuid, aliases: try journal.aliasTable.aliases(of: stored.id))
        let lastImport = try journal.provenanceTable.lastImport(of: stored.id)
        guard stored.entry.isKnownByPlace(after: lastImport) else { return tombstone }
        var evidence = Evidence(stored.entry, lastImport: lastImport)
        evidence.addPast(from: try journal.history.graph(of: stored), versionIDs: true)
        tombstone.source = evidence.source
        tombstone.texts = evidence.past
        return tombstone
    }

    private func trashed(_ id: Int) throws -> TrashedEntry {
        guard let trashed = try journal.trashTable.entry(id) else {
            throw JournalError.notInTrash(id, isInJournal: try journal.entryTable.entry(id) != nil)
        }
        return trashed
    }
}

extension Journal {
    /// Runs `body`, which deletes texts. Then the index is built anew and the file rewritten, because deleted words
    /// linger in both.
    func erasing(draftsOf ids: [Int] = [], progress: (Double) -> Void, _ body: () throws -> Void) throws {
        try transaction {
            try database.execute("PRAGMA secure_delete = ON")
            try body()
            try files.forgetUnnamed()
            try blamingIndex { try index.rebuild(languages: settings.languages(), progress: progress) }
        }
        do {
            try drafts.erase(ofEntries: ids)
            try files.removeLeftovers()
            try repair.vacuum()
        } catch {
            throw PurgeLeftTraces(underlying: error)
        }
    }
}

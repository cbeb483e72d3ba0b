import DaybookModel

extension Journal {
    /// Most recently trashed first.
    package func trash() throws -> [TrashedEntry] {
        try reading { try trashTable.mostRecentFirst() }
    }

    package func isInTrash(_ id: Int) throws -> Bool {
        try reconnecting { try trashTable.entry(id) != nil }
    }

    package func trashedEntry(_ id: Int) throws -> Entry {
        try reading { try trashed(id).entry }
    }

    /// All or none.
    @discardableResult
    package func moveToTrash(_ ids: [Int]) throws -> [Entry] {
        try write {
            try Set(ids).sorted().map { id in
                let entry = try entry(id)
                try refuseIfFollowed(id)
                try discard(id, at: timeAfterLastChange(of: entry))
                return entry
            }
        }
    }

    /// All or none. One whose note was deleted comes back as an entry of its own.
    @discardableResult
    package func restore(_ ids: [Int]) throws -> [Entry] {
        try write {
            try Set(ids).sorted().map { id in
                let trashed = try trashed(id)
                try bringBack(id, at: max(clock.now(), trashed.trashed + 1))
                return trashed.entry
            }
        }
    }

    /// Erases trashed entries with their history and drafts. The index is built anew and the file rewritten,
    /// because deleted words linger in both.
    package func purge(_ ids: [Int], progress: (Double) -> Void = { _ in }) throws {
        try transaction {
            try database.execute("PRAGMA secure_delete = ON")
            for id in Set(ids).sorted() {
                try purgedTable.add(trashed(id).entry.uuid)
                try trashTable.erase(id)
                try historyTable.erase(id)
                try provenanceTable.erase(id)
                try noteTable.erase(id)
            }
            try blamingIndex { try index.rebuild(languages: languages(), progress: progress) }
        }
        do {
            try drafts.erase(ofEntries: ids)
            try vacuum()
        } catch {
            throw PurgeLeftTraces(underlying: error)
        }
    }

    func discard(_ id: Int, at time: Int) throws {
        try entryTable.delete(id)
        try trashTable.setTimeTrashed(time, of: id)
    }

    func bringBack(_ id: Int, at time: Int) throws {
        try entryTable.insertFromTrash(id)
        try provenanceTable.setTimeRestored(time, of: id)
        try noteTable.eraseIfGone(id)
    }

    func timeAfterLastChange(of entry: Entry) throws -> Int {
        max(clock.now(), try lastChange(of: entry) + 1)
    }

    /// When it was last edited or restored. A merge weighs this against a deletion elsewhere.
    func lastChange(of entry: Entry) throws -> Int {
        max(entry.modified, try provenanceTable.timeRestored(entry.id) ?? .min)
    }

    private func trashed(_ id: Int) throws -> TrashedEntry {
        guard let trashed = try trashTable.entry(id) else {
            throw JournalError.notInTrash(id, isInJournal: try entryTable.entry(id) != nil)
        }
        return trashed
    }
}

import DaybookModel
import DaybookSQLite

/// An entry of the journal or of its trash. Imports, merges and followed folders reach both.
struct StoredEntry {
    let entry: Entry
    /// Seconds since 1970; nil unless it is in the trash.
    var timeTrashed: Int?

    var id: Int { entry.id }
    var isTrashed: Bool { timeTrashed != nil }
}

extension StoredEntry {
    init(_ trashed: TrashedEntry) {
        self.init(entry: trashed.entry, timeTrashed: trashed.trashed)
    }
}

extension Journal {
    func stored(_ id: Int) throws -> StoredEntry? {
        try entryTable.entry(id).map { StoredEntry(entry: $0) } ?? trashTable.entry(id).map(StoredEntry.init)
    }

    func stored(uuid: String) throws -> StoredEntry? {
        try entryTable.entry(uuid: uuid).map { StoredEntry(entry: $0) }
            ?? trashTable.entry(uuid: uuid).map(StoredEntry.init)
    }

    func storedID(uuid: String) throws -> Int? {
        try database.integer(
            "SELECT id FROM entries WHERE uuid = ?1 UNION ALL SELECT id FROM trash WHERE uuid = ?1", .text(uuid))
    }

    /// Gives the entry a new version where it lies, and keeps the one before.
    func replace(_ stored: StoredEntry, with version: Entry) throws {
        var new = version
        new.id = stored.id
        guard stored.isTrashed else {
            try entryTable.overwrite(new)
            // A trigger takes an unchanged time for one that was forgotten, and moves it on.
            if new.modified == stored.entry.modified { try entryTable.setModified(new.modified, of: new.id) }
            return
        }
        if !new.hasSameContent(as: stored.entry) {
            try historyTable.add(PastVersion(entry: stored.entry, timeTrashed: stored.timeTrashed), to: new.id)
        }
        try trashTable.overwrite(new)
        try outbox.add(stored.entry.uuid)
    }
}

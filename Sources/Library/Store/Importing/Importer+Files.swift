import DaybookAttachments
import DaybookModel

// A record's files are no part of what it is known by, so that an import with them meets the entries of one without.
extension Importer {
    /// Call it once all records are in. Only the files that a version names are stored.
    package func keepFiles(of intake: FileIntake) throws {
        try settleWaiting()
        try journal.files.keepNamed(intake)
    }

    /// Adds the files that the entry has never had, and the place where they were taken, as a version of their own.
    /// No file is taken away, since an export may have been made without any. Returns whether the entry has changed.
    func bringFiles(of record: ImportRecord, to id: Int, afterUndoing: Bool) throws -> Bool {
        guard !record.entry.files.isEmpty, let stored = try journal.stored(id) else { return false }
        // What was detached stays away, even once its history is purged.
        let imported = try journal.provenanceTable.importedFiles(of: id)
        let versions = try journal.historyTable.versions(of: id).map(\.entry) + [stored.entry]
        var known = Set(imported + versions.flatMap(\.files).map(\.shortHash))
        if afterUndoing {
            // What was only taken back with its import is still news.
            known = Set(stored.entry.files.map(\.shortHash))
            _ = try takeMarkOfUndoing(id)
        }
        try remember(filesOf: record, as: id, after: imported)
        var version = stored.entry
        version.attach(record.entry.files.filter { !known.contains($0.shortHash) })
        guard version.files != stored.entry.files else { return false }
        if try journal.following.notePath(of: id) == nil { version.takePlace(record.placeOfPhotos) }
        try addVersion(version, over: stored)
        return true
    }

    /// For an entry that was just added with the record's files. Its first version stays what the record said.
    func noteFiles(of record: ImportRecord, addedAs id: Int) throws {
        guard !record.entry.files.isEmpty else { return }
        try remember(filesOf: record, as: id, after: [])
        guard record.placeOfPhotos != nil, let stored = try journal.stored(id) else { return }
        var version = stored.entry
        version.takePlace(record.placeOfPhotos)
        if version != stored.entry { try addVersion(version, over: stored) }
    }

    private func remember(filesOf record: ImportRecord, as id: Int, after imported: [Int]) throws {
        let all = Set(imported + record.entry.files.map(\.shortHash))
        if all.count > imported.count { try journal.provenanceTable.setImportedFiles(all.sorted(), of: id) }
    }

    private func addVersion(_ version: Entry, over stored: StoredEntry) throws {
        var next = version
        // Not now, which would put it after edits that the source has yet to bring.
        next.modified += 1
        try prepareToChange(stored.id)
        try journal.replace(stored, with: next)
    }
}

extension AttachedFile {
    /// Enough to tell the files of one entry apart, and too little to prove what a purged file was.
    fileprivate var shortHash: Int { Int(hash.prefix(8), radix: 16) ?? 0 }
}

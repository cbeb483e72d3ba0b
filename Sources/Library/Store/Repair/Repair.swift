import DaybookAttachments
import DaybookIndex
import DaybookModel
import DaybookSQLite
import DaybookSystem

/// Checks a journal, rebuilds what can be rebuilt, and makes verified copies.
package struct Repair {
    let journal: Journal

    var database: Database { journal.database }

    /// Rebuilds the index from the entries, whatever state it is in. Returns the number of entries.
    package func reindex(progress: (Double) -> Void = { _ in }) throws -> Int {
        func rebuild() throws {
            try journal.transaction {
                try TriggersAndIndexes.install(in: database)
                try journal.index.rebuild(languages: journal.settings.languages(), progress: progress)
            }
        }
        try journal.prepareToWrite()
        // Dropping a table whose pages are damaged can free pages that another still uses, so those are abandoned.
        if try !(isIntact() && survives(rebuild)) {
            try abandonIndexes()
            try rebuild()
        }
        return try journal.withEntryCount { $0 }
    }

    /// Merges the index and gives unused space back.
    package func compact(progress: (Double) -> Void = { _ in }) throws {
        _ = try reindex(progress: progress)
        try journal.files.removeLeftovers()
        try vacuum()
    }

    /// Writes a copy, checks it, and only then gives it its name. Its attached files lie beside it, and share
    /// their room with those of an `earlier` backup.
    @discardableResult
    package func backUp(to destination: String, after earlier: String? = nil, progress: (Double) -> Void = { _ in })
        throws -> (entries: Int, files: FileSurvey)
    {
        try journal.refuseAsOutput(destination)
        return try Staging.publish(at: destination) { staged in
            _ = try File(creating: staged)
            try database.run("VACUUM INTO ?", .text(Database.literal(staged)))
            let copy = try Journal(
                path: staged, opening: .existing, configuration: journal.configuration.forCopy(through: journal.vfs))
            // Looking into a backup must not bring it up to date.
            if try copy.syncing.value(of: .folder) != nil {
                try copy.syncing.set(.backupPath, to: FileSystem.resolved(destination))
            }
            var report = try copy.repair.check(progress: progress)
            if report.fileFaults.isEmpty && !report.indexFaults.isEmpty {
                _ = try copy.repair.reindex()
                report = try copy.repair.check()
            }
            guard report.isUndamaged else { throw JournalError.backupFailedCheck }
            try File(reading: staged).sync()
            let shared = earlier.map(StoredFile.folder(ofJournalAt:))
            try copy.files.fill(from: journal.files.folder, sharing: shared) { progress($0 / 2) }
            let files = try copy.files.verify { progress(0.5 + $0 / 2) }
            try copy.files.moveFolder(besideJournalAt: destination)
            return (report.entries, files)
        }
    }

    package func vacuum() throws {
        try journal.prepareToWrite()
        journal.index.forgetPrivateIndex()
        defer { try? database.execute("PRAGMA temp_store = MEMORY") }
        // VACUUM builds the new file in temporary storage. A file spares memory, but would not be encrypted.
        if journal.vfs.key == nil { try database.execute("PRAGMA temp_store = FILE") }
        try database.execute("VACUUM")
        // Another program may have switched the file to a write-ahead log, which keeps old pages.
        guard try database.integer("PRAGMA main.wal_checkpoint(TRUNCATE)") == 0 else {
            throw DatabaseError.locked(journal.path)
        }
    }

    /// Rewrites the file without all that can be rebuilt, leaving damaged pages behind. The next write puts it back.
    func abandonIndexes() throws {
        try withoutIndexes {
            // Rewriting would destroy what a recovery tool could still find.
            if let table = try damagedTables().first { throw JournalError.damagedTable(table, path: journal.path) }
        }
        try vacuum()
    }

    /// Strikes them from the schema, since they may be too broken to drop, and runs `body` in the same transaction.
    func withoutIndexes(_ body: () throws -> Void) throws {
        let reloadSchema = "PRAGMA writable_schema = RESET"
        try journal.prepareToWrite()
        defer { try? database.execute(reloadSchema) }
        try database.writing {
            _ = try Schema.version(of: database)
            let isCounterIntact = try isIntact(table: "sqlite_sequence")
            try database.execute("PRAGMA writable_schema = ON")
            if !isCounterIntact { try replaceCounter() }
            for name in SearchIndex.tables + VectorIndex.tables + TriggersAndIndexes.namesWithPages + SyncSchema.names {
                try database.run("DELETE FROM sqlite_master WHERE ? IN (name, tbl_name)", .text(name))
            }
            let version = try database.integer("PRAGMA schema_version") ?? 0
            try database.execute("PRAGMA schema_version = \(version + 1); \(reloadSchema)")
            try body()
        }
    }

    /// SQLite's table of the last id cannot be dropped, so it is given an empty page. Ids go on from the highest in use.
    private func replaceCounter() throws {
        try database.execute(
            """
            CREATE TABLE spare_counter(name, seq);
            UPDATE sqlite_master SET rootpage = (SELECT rootpage FROM sqlite_master WHERE name = 'spare_counter')
                WHERE name = 'sqlite_sequence';
            DELETE FROM sqlite_master WHERE name = 'spare_counter';
            """)
    }
}

import DaybookSQLite

/// What an entry was last imported as, and from where.
struct LastImport {
    var digests: RecordDigests
    /// The number of the file or folder; nil if that was never noted.
    var source: Int?
    /// The number of the kind of record; nil if that was never noted.
    var format: Int?
    /// When the source says that the record last changed.
    var modified: Int?
    /// The record had no date but its file's.
    var isUndated: Bool
    /// The entry's uuid was derived from a place, such as a path, so an unrelated entry elsewhere may have it too.
    var isKnownByPlace: Bool
}

/// The table `provenance`: what imports and merges must remember about an entry.
struct ProvenanceTable {
    let database: Database

    /// Nil for an entry that no import has met, and for most that formats before 3 imported without a key.
    func lastImport(of id: Int) throws -> LastImport? {
        try database.first("SELECT * FROM provenance WHERE id = ? AND imported NOTNULL", .integer(id)) { row in
            let digests = RecordDigests(stored: row.text(1))
            // Earlier formats remembered mainly the records that had a key.
            return LastImport(
                digests: digests, source: row.integerIfPresent(4), format: row.integerIfPresent(5),
                modified: row.integerIfPresent(6), isUndated: digests.areOfUndatedRecord,
                isKnownByPlace: row.integerIfPresent(8) != 0)
        }
    }

    func hasLastImport(of id: Int) throws -> Bool {
        try database.integer("SELECT 1 FROM provenance WHERE id = ? AND imported NOTNULL", .integer(id)) != nil
    }

    func setLastImport(_ last: LastImport, of id: Int) throws {
        try database.run(
            """
            INSERT INTO provenance(id, imported, source, format, modified, by_place)
            VALUES(?, ?2, ?3, ?4, ?5, ?6) ON CONFLICT(id) DO UPDATE
            SET (imported, source, format, modified, by_place) = (?2, ?3, ?4, ?5, ?6)
            """, .integer(id), .text(last.digests.stored), .optional(last.source), .optional(last.format),
            .optional(last.modified), .flag(last.isKnownByPlace))
    }

    /// The numbers of all the files and folders that entries were last imported from.
    func sources() throws -> Set<Int> {
        Set(try database.all("SELECT DISTINCT source FROM provenance WHERE source NOTNULL") { $0.integer(0) })
    }

    func replaceSource(_ old: Int, with new: Int) throws {
        try database.run("UPDATE provenance SET source = ? WHERE source = ?", .integer(new), .integer(old))
    }

    /// The record of an undated note has three digests.
    func undatedIDs() throws -> [Int] {
        try database.all("SELECT id FROM provenance WHERE imported GLOB '* * *'") { $0.integer(0) }
    }

    func isPurgedElsewhere(_ id: Int) throws -> Bool {
        try database.integer("SELECT purged_elsewhere FROM provenance WHERE id = ?", .integer(id)) != nil
    }

    func markPurgedElsewhere(_ id: Int) throws {
        try database.run(
            "INSERT INTO provenance(id, purged_elsewhere) VALUES(?, 1) ON CONFLICT(id) DO UPDATE SET purged_elsewhere = 1",
            .integer(id))
    }

    /// Short hashes of all the files that imports have brought for the entry.
    func importedFiles(of id: Int) throws -> [Int] {
        try database.first("SELECT files FROM provenance WHERE id = ?", .integer(id)) { [Int](spaced: $0.text(0)) }
            ?? []
    }

    func setImportedFiles(_ hashes: [Int], of id: Int) throws {
        try database.run(
            "INSERT INTO provenance(id, files) VALUES(?, ?2) ON CONFLICT(id) DO UPDATE SET files = ?2", .integer(id),
            .text(hashes.spaced))
    }

    func highestID() throws -> Int {
        try database.integer("SELECT max(id) FROM provenance") ?? 0
    }

    func erase(_ id: Int) throws {
        try database.run("DELETE FROM provenance WHERE id = ?", .integer(id))
    }
}

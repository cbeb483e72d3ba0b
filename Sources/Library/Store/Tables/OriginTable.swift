import DaybookModel
import DaybookSQLite
import DaybookSystem
import DaybookText

/// The table `origins`: the `Origin` of each entry that has one.
struct OriginTable {
    let database: Database

    /// In SQL, whether the row of `entries` is undated.
    static let isUndated: String =
        "EXISTS(SELECT 1 FROM origins o WHERE o.id = entries.id AND stand_in_date NOTNULL AND stand_in_date = date)"

    /// All that formats 1 and 2 say of origins. The record of an undated note has three digests, and its entry began
    /// with the file's time. The migration uses this, so it never changes.
    static let rowsOfEarlierFormats: String = """
        SELECT id, '' AS path, '' AS name, 0 AS excluded, coalesce(
            (SELECT date FROM history WHERE id = +p.id ORDER BY step LIMIT 1),
            (SELECT date FROM main.entries WHERE id = p.id), (SELECT date FROM trash WHERE id = p.id)) AS stand_in_date
        FROM provenance p WHERE imported GLOB '* * *'
        """

    /// Lets this connection read a file of an earlier format as if it had the table.
    func substituteIfMissing() throws {
        guard try database.integer("SELECT 1 FROM sqlite_master WHERE name = 'origins'") == nil else { return }
        try database.execute("CREATE TEMP VIEW origins AS " + Self.rowsOfEarlierFormats)
    }

    func dropSubstitute() throws {
        try database.execute("DROP VIEW IF EXISTS temp.origins")
    }

    func origin(of id: Int) throws -> Origin {
        let found = try database.first("SELECT * FROM origins WHERE id = ?", .integer(id)) { row in
            Origin(
                path: row.text(1), name: row.text(2), isExcluded: row.integer(3) != 0,
                standInDate: row.isNull(4) ? nil : EntryDate(stored: row.borrowed(4)))
        }
        return found ?? Origin()
    }

    /// The entry with its origin. Damage to this table must not keep anyone from reading it.
    func completing(_ entry: Entry) throws -> Entry {
        var complete = entry
        do {
            complete.origin = try origin(of: entry.id)
        } catch let error where error.kind == .damaged {
            return entry
        }
        return complete
    }

    /// The paths that hold the text, in any case and with any accents, by rising id. Trashed entries have theirs too.
    func paths(containing text: String) throws -> [(id: Int, path: String)] {
        let wanted = CaselessSubstring(Folding.loose(text))
        var found: [(id: Int, path: String)] = []
        try database.each("SELECT id, path FROM origins WHERE path <> '' ORDER BY id") { row in
            let path = row.borrowed(1)
            let range =
                path.firstIndexBeyondASCII(from: 0) == nil
                ? wanted.firstRange(in: path) : Folding.loose(row.text(1)).withBytes { wanted.firstRange(in: $0) }
            if range != nil { found.append((row.integer(0), row.text(1))) }
        }
        return found
    }

    /// The index must be told, unless the entry is new.
    func save(_ origin: Origin, of id: Int) throws {
        try database.run(
            "REPLACE INTO origins VALUES(?, ?, ?, ?, ?)", .integer(id), .text(origin.path), .text(origin.name),
            .flag(origin.isExcluded), .optional(origin.standInDate?.iso))
    }

    func erase(_ id: Int) throws {
        try database.run("DELETE FROM origins WHERE id = ?", .integer(id))
    }
}

extension Journal {
    var originTable: OriginTable { OriginTable(database: database) }

    /// The paths of notes that hold the text, in any case and with any accents, by rising id. Some may be in the trash.
    package func notePaths(containing text: String) throws -> [(id: Int, path: String)] {
        try reading { try originTable.paths(containing: text) }
    }
}

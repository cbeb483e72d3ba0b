import DaybookSQLite
import DaybookSystem

/// The journal's tables, and the steps from one format version to the next.
package enum Schema {
    /// "DYKB", in `PRAGMA application_id`.
    static let applicationID: Int = 0x4459_4B42

    package static var version: Int { migrations.count }

    /// Those that hold what cannot be rebuilt.
    static let tables: [String] = ["entries", "trash", "history", "provenance", "purged", "settings"]

    /// Step N makes version N + 1. A released step never changes, so each spells its names out.
    private static let migrations: [String] = [
        """
        CREATE TABLE entries(
            id INTEGER PRIMARY KEY AUTOINCREMENT CONSTRAINT id_is_in_range CHECK (id BETWEEN 1 AND 9e18),
            uuid TEXT NOT NULL DEFAULT (lower(hex(randomblob(16)))) CONSTRAINT uuid_is_text CHECK (typeof(uuid) = 'text'),
            date TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%S+00:00'))
                CONSTRAINT date_is_iso_8601 CHECK (date GLOB '[0-9]???-??-??*' AND julianday(date) NOTNULL),
            modified TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
            starred INTEGER NOT NULL DEFAULT 0,
            tags TEXT NOT NULL DEFAULT '[]',
            metadata TEXT NOT NULL DEFAULT '{}',
            title TEXT NOT NULL DEFAULT '',
            body TEXT NOT NULL DEFAULT '');
        CREATE TABLE trash(
            id INTEGER PRIMARY KEY, uuid, date, modified, starred, tags, metadata, title, body, trashed);
        CREATE TABLE history(
            id, uuid, date, modified, starred, tags, metadata, title, body, conflict, step INTEGER PRIMARY KEY);
        CREATE TABLE provenance(id INTEGER PRIMARY KEY, imported, restored, purged_elsewhere);
        CREATE TABLE purged(uuid TEXT PRIMARY KEY) WITHOUT ROWID;
        CREATE TABLE settings(key TEXT PRIMARY KEY, value) WITHOUT ROWID;
        """
    ]

    /// The file's format version; zero for a file with nothing in it. Refuses a foreign or a newer one.
    static func version(of database: Database) throws -> Int {
        let found = try database.integer("PRAGMA user_version") ?? 0
        guard try database.integer("PRAGMA application_id") == applicationID, found > 0 else {
            if try found == 0 && database.integer("SELECT 1 FROM sqlite_master") == nil { return 0 }
            throw Problem(
                "\(database.path) belongs to another program; it is not a Daybook journal.",
                next: "Name another file with --journal. To read entries from this one, use: daybook import")
        }
        guard found <= version else {
            throw Problem(
                "\(database.path) is in format \(found), from a newer Daybook; this one knows format \(version).",
                next: "Install the newer Daybook. The file was not changed.")
        }
        return found
    }

    /// Call it inside a write transaction.
    static func migrate(_ database: Database, from found: Int) throws {
        for step in migrations.dropFirst(found) { try database.execute(step) }
        try database.execute("PRAGMA application_id = \(applicationID); PRAGMA user_version = \(version)")
    }
}

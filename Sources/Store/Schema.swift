import Host
import Model
import SQLite

/// The journal's tables, and the steps from one format version to the next.
package enum Schema {
    /// "DYKB", in `PRAGMA application_id`.
    static let applicationID: Int = 0x4459_4B42

    package static var version: Int { migrations.count }

    /// Step N makes version N + 1. A released step never changes, so each spells its names out.
    private static let migrations: [String] = [
        """
        CREATE TABLE entries(
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            uuid TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(16)))),
            date TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%S+00:00'))
                CONSTRAINT date_is_iso_8601 CHECK (date GLOB '[0-9]???-??-??*' AND julianday(date) NOTNULL),
            modified TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
            starred INTEGER NOT NULL DEFAULT 0,
            tags TEXT NOT NULL DEFAULT '[]',
            metadata TEXT NOT NULL DEFAULT '{}',
            title TEXT NOT NULL DEFAULT '',
            body TEXT NOT NULL DEFAULT '');
        CREATE INDEX entries_by_date ON entries(julianday(date));
        CREATE TABLE trash(
            id INTEGER PRIMARY KEY, uuid, date, modified, starred, tags, metadata, title, body, trashed);
        CREATE INDEX trash_by_uuid ON trash(uuid);
        CREATE TABLE history(
            id, uuid, date, modified, starred, tags, metadata, title, body, conflict, step INTEGER PRIMARY KEY);
        CREATE INDEX history_by_entry ON history(id);
        CREATE TABLE provenance(id INTEGER PRIMARY KEY, imported, restored);
        CREATE TABLE purged(uuid TEXT PRIMARY KEY) WITHOUT ROWID;
        CREATE TABLE settings(key TEXT PRIMARY KEY, value) WITHOUT ROWID;
        """
    ]

    /// They touch only plain tables, so that any SQLite program can fire them. The queue keeps the first old text
    /// of an entry, which is the one that was indexed. It says NOT EXISTS because the statement that fires a trigger
    /// can override OR IGNORE.
    static let triggers: [String: String] = [
        "entry_added": """
        AFTER INSERT ON entries BEGIN
            INSERT INTO index_queue(id) SELECT new.id WHERE NOT EXISTS (SELECT 1 FROM index_queue WHERE id = new.id);
        END
        """,
        // INSERT OR REPLACE removes rows without firing a delete trigger.
        "entry_replaced": """
        BEFORE INSERT ON entries BEGIN
            INSERT INTO index_queue SELECT id, body, title, tags FROM entries
                WHERE (id = new.id OR uuid = new.uuid) AND id NOT IN (SELECT id FROM index_queue);
            INSERT INTO history SELECT \(Entry.columns), 0, NULL FROM entries WHERE id = new.id OR uuid = new.uuid;
        END
        """,
        "entry_changed": """
        BEFORE UPDATE OF id, date, starred, tags, metadata, title, body ON entries
        WHEN (old.id, old.date, old.starred, old.tags, old.metadata, old.title, old.body)
            IS NOT (new.id, new.date, new.starred, new.tags, new.metadata, new.title, new.body) BEGIN
            INSERT INTO index_queue SELECT id, body, title, tags FROM entries
                WHERE id IN (old.id, new.id) AND id NOT IN (SELECT id FROM index_queue);
            INSERT INTO index_queue(id) SELECT new.id WHERE new.id NOT IN (SELECT id FROM index_queue);
            INSERT INTO history SELECT \(Entry.columns), 0, NULL FROM entries WHERE id IN (old.id, new.id);
        END
        """,
        "entry_touched": """
        AFTER UPDATE OF date, starred, tags, metadata, title, body ON entries
        WHEN old.modified = new.modified AND (old.date, old.starred, old.tags, old.metadata, old.title, old.body)
            IS NOT (new.date, new.starred, new.tags, new.metadata, new.title, new.body) BEGIN
            UPDATE entries SET modified = strftime('%Y-%m-%dT%H:%M:%SZ') WHERE id = new.id;
        END
        """,
        "entry_deleted": """
        BEFORE DELETE ON entries BEGIN
            INSERT INTO index_queue SELECT old.id, old.body, old.title, old.tags
                WHERE old.id NOT IN (SELECT id FROM index_queue);
            INSERT INTO history SELECT \(Entry.columns), 0, NULL FROM trash WHERE id = old.id;
            DELETE FROM trash WHERE id = old.id;
            INSERT INTO trash SELECT \(Entry.columns), strftime('%Y-%m-%dT%H:%M:%SZ') FROM entries WHERE id = old.id;
        END
        """,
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

    /// Creates the queue and the triggers anew, since another program may have dropped them.
    static func installTriggers(_ database: Database) throws {
        try database.execute(
            "DROP TABLE IF EXISTS index_queue; CREATE TABLE index_queue(id INTEGER PRIMARY KEY, body, title, tags)")
        for (name, definition) in triggers.sorted(by: { $0.key < $1.key }) {
            try database.execute("DROP TRIGGER IF EXISTS \(name); CREATE TRIGGER \(name) \(definition)")
        }
    }
}

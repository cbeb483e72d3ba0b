import DaybookIndex
import DaybookModel
import DaybookSQLite

/// The triggers, the queue and the SQL indexes. They hold nothing of their own, so they are made anew when another
/// program has dropped one or their pages are damaged.
enum TriggersAndIndexes {
    static let indexes: [String: (table: String, key: String)] = [
        "entries_by_uuid": ("entries", "uuid"), "entries_by_date": ("entries", "julianday(date)"),
        "trash_by_uuid": ("trash", "uuid"), "history_by_entry": ("history", "id"),
        "history_by_uuid": ("history", "uuid"),
    ]

    /// Without them an edit would keep no history, a deletion would skip the trash, and searches would go stale.
    static func areInstalled(in database: Database) throws -> Bool {
        try database.integer(
            """
            SELECT count(*) FROM sqlite_master WHERE tbl_name IN ('entries', 'index_queue') AND name IN ('index_queue',
                'entries_by_uuid', 'entries_by_date', 'entry_adding', 'entry_added', 'entry_changing', 'entry_changed',
                'entry_renamed', 'entry_deleting')
            """) == 9
    }

    /// Call it inside a write transaction. What changed meanwhile is unknown, so the queue asks for a rebuild.
    static func install(in database: Database) throws {
        try database.execute(
            """
            DROP TABLE IF EXISTS index_queue;
            CREATE TABLE index_queue(id INTEGER PRIMARY KEY, body, title, tags);
            INSERT INTO index_queue(id) VALUES(\(SearchIndex.everyEntry));
            """)
        for (name, _) in triggers { try database.execute("DROP TRIGGER IF EXISTS \(name)") }
        for (name, (table, key)) in indexes.sorted(by: { $0.key < $1.key }) {
            // It stays with the old table when a program renames that to make a new one.
            let isInPlace = "SELECT 1 FROM sqlite_master WHERE name = ? AND tbl_name = ?"
            guard try database.integer(isInPlace, .text(name), .text(table)) == nil else { continue }
            let isUnique = name == "entries_by_uuid"
            if isUnique { try database.execute(separateSharedUUIDs) }
            try database.execute(
                "DROP INDEX IF EXISTS \(name); CREATE \(isUnique ? "UNIQUE" : "") INDEX \(name) ON \(table)(\(key))")
        }
        for (name, definition) in triggers {
            try database.execute("CREATE TRIGGER \(name) \(definition)")
        }
    }

    private static let separateSharedUUIDs: String =
        "UPDATE entries SET uuid = lower(hex(randomblob(16))) WHERE id NOT IN (SELECT min(id) FROM entries GROUP BY uuid)"

    /// They touch only plain tables, so that any SQLite program can fire them. They name no columns after UPDATE,
    /// which `SET rowid` would slip past, and avoid OR IGNORE, which the statement that fires them can override.
    /// OR REPLACE removes the rows that have the new id or uuid without firing a delete trigger.
    private static var triggers: KeyValuePairs<String, String> {
        [
            "entry_adding": "BEFORE INSERT ON entries BEGIN \(keep("id = new.id OR uuid = new.uuid")) END",
            "entry_added": "AFTER INSERT ON entries BEGIN \(settle(formerUUIDs: "new.uuid")) END",
            "entry_changing": """
            BEFORE UPDATE ON entries WHEN old.id <> new.id OR old.uuid <> new.uuid OR \(differs("old.")) BEGIN
            \(keep("id IN (old.id, new.id) OR uuid = new.uuid")) END
            """,
            "entry_changed": """
            AFTER UPDATE ON entries WHEN old.modified = new.modified AND \(differs("old.")) BEGIN
            UPDATE entries SET modified = \(afterLastChange) WHERE id = new.id; END
            """,
            "entry_renamed": """
            AFTER UPDATE ON entries WHEN old.id <> new.id OR old.uuid <> new.uuid BEGIN
            \(settle(formerUUIDs: "old.uuid, new.uuid")) END
            """,
            "entry_deleting": """
            BEFORE DELETE ON entries BEGIN \(enqueue("id = old.id"))
            INSERT INTO history SELECT \(Entry.columns), 0, NULL FROM trash WHERE id = old.id;
            DELETE FROM trash WHERE id = old.id;
            INSERT INTO trash SELECT \(Entry.columns), \(afterLastChange) FROM entries WHERE id = old.id; END
            """,
        ]
    }

    /// Now, but always later than the last change, so that a merge can tell which is newer.
    private static let afterLastChange: String =
        "strftime('%Y-%m-%dT%H:%M:%SZ', max(julianday(), ifnull(julianday(old.modified, '1 second'), 0)))"

    private static func content(_ row: String) -> String {
        "(" + ["date", "starred", "tags", "metadata", "title", "body"].map { row + $0 }.joined(separator: ",") + ")"
    }

    private static func differs(_ row: String) -> String { content(row) + " IS NOT " + content("new.") }

    /// The queue keeps the first old text of an entry, which is the one that was indexed.
    private static func enqueue(_ rows: String) -> String {
        """
        INSERT INTO index_queue SELECT id, body, title, tags FROM entries
            WHERE (\(rows)) AND id NOT IN (SELECT id FROM index_queue);
        """
    }

    /// Saves rows that may be about to change. An INSERT OR IGNORE that is run every day must not save them every day.
    private static func keep(_ rows: String) -> String {
        """
        \(enqueue(rows))
        INSERT INTO history SELECT \(Entry.columns), 0, NULL FROM entries e WHERE (\(rows)) AND NOT EXISTS (
            SELECT 1 FROM history WHERE step = (SELECT max(step) FROM history WHERE id = e.id)
            AND (uuid, modified) = (e.uuid, e.modified) AND \(content("")) = \(content("e.")));
        """
    }

    /// The new row takes over from whatever had its id or uuid, in the trash or under another id. So neither is ever
    /// in two places, and every old text is in a history that can be shown and purged.
    private static func settle(formerUUIDs: String) -> String {
        """
        INSERT INTO index_queue(id) SELECT new.id WHERE new.id NOT IN (SELECT id FROM index_queue);
        INSERT INTO history SELECT \(Entry.columns), 0, NULL FROM trash
            WHERE (id = new.id OR uuid = new.uuid) AND (id <> new.id OR \(differs("")));
        DELETE FROM trash WHERE id = new.id OR uuid = new.uuid;
        UPDATE history SET id = new.id WHERE id IN (SELECT id FROM history WHERE uuid IN (\(formerUUIDs)))
            AND id NOT IN (SELECT id FROM entries) AND id NOT IN (SELECT id FROM trash);
        """
    }
}

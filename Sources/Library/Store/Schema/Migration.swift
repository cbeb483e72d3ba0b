/// One step from a format to the next. A released step never changes, so each spells its names out.
struct Migration {
    let newTables: [String]
    let sql: String

    /// The first makes format 1, the second format 2.
    static let all: [Migration] = [createJournal, followFolders]

    private static let createJournal: Migration = Migration(
        newTables: ["entries", "trash", "history", "provenance", "purged", "settings"],
        sql: """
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
            """)

    /// The triggers, the SQL indexes and the search index differ too, and are replaced as whenever they differ.
    private static let followFolders: Migration = Migration(
        newTables: ["folders", "note_files", "notes"],
        sql: """
            ALTER TABLE provenance ADD source;
            CREATE TABLE folders(path TEXT PRIMARY KEY, name, stamp) WITHOUT ROWID;
            CREATE TABLE note_files(path TEXT PRIMARY KEY, stamp, broken) WITHOUT ROWID;
            CREATE TABLE notes(id INTEGER PRIMARY KEY, path, inode, key, digest, lines, tags, starred, gone);
            """)
}

/// One step from a format to the next. A released step never changes, so each spells its names out.
struct Migration {
    let newTables: [String]
    let sql: String

    /// The nth makes format n.
    static let all: [Migration] = [createJournal, followFolders, addVersions]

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

    /// It rewrites no entry: a history that has no recorded versions is read as a chain. Only an entry that was last
    /// restored needs a row for its stay in the trash, or a copy that still has it there would delete it again.
    ///
    /// Followed notes get their paths and names when they are next read, and imported ones when they next come.
    private static let addVersions: Migration = Migration(
        newTables: [
            "versions", "heads", "aliases", "note_folders", "erasures", "files",
            "origins", "import_changes",
        ],
        sql: """
            ALTER TABLE history ADD trashed;
            INSERT INTO history(id, uuid, date, modified, starred, tags, metadata, title, body, trashed)
                SELECT id, uuid, date, modified, starred, tags, metadata, title, body, modified FROM entries WHERE id IN (
                    SELECT id FROM provenance WHERE restored >= CAST(strftime('%s', entries.modified) AS INTEGER)
                    AND provenance.id = entries.id);
            CREATE TABLE versions(
                uuid, position, id, parents, content, modified, trashed, kind, PRIMARY KEY(uuid, position)) WITHOUT ROWID;
            CREATE TABLE heads(uuid PRIMARY KEY, version, history_rows) WITHOUT ROWID;
            CREATE TABLE aliases(id, alias, PRIMARY KEY(id, alias)) WITHOUT ROWID;
            ALTER TABLE provenance ADD format;
            ALTER TABLE provenance ADD modified;
            ALTER TABLE provenance ADD undone;
            ALTER TABLE provenance ADD by_place;
            ALTER TABLE purged ADD aliases;
            ALTER TABLE purged ADD source;
            ALTER TABLE purged ADD texts;
            ALTER TABLE folders ADD options;
            ALTER TABLE notes ADD fields;
            CREATE TABLE note_folders(path TEXT PRIMARY KEY, inode, mount_point) WITHOUT ROWID;
            CREATE TABLE erasures(uuid PRIMARY KEY, versions, whole, keys) WITHOUT ROWID;
            ALTER TABLE provenance ADD files;
            CREATE TABLE files(hash UNIQUE, bytes, key, damaged, languages, text);
            CREATE TABLE origins(id INTEGER PRIMARY KEY, path, name, excluded, stand_in_date);
            INSERT INTO origins \(OriginTable.rowsOfEarlierFormats);
            CREATE TABLE import_changes(id INTEGER PRIMARY KEY, state_before, state_after, last_import);
            """)
}

import Host
import SQLite
import Text

/// Keeps the index in step with the table `entries`, whose triggers note each change in `index_queue`.
package final class SearchIndex {
    package typealias Progress = (_ fraction: Double) -> Void

    /// Every table that can be rebuilt from the entries, FTS5's own included.
    package static let tables: [String] = [
        "search", "search_data", "search_idx", "search_config", "vocabulary", "entry_lengths", "entry_stamps",
        "index_state",
    ]

    /// How many segments FTS5 lets a level hold before it merges them.
    private static let fanOut: Int = 4

    let database: Database
    private var bridge: TokenizerBridge?
    /// The `data_version` of the file when a private index was last built for it.
    private var privateIndexVersion: Int?

    package init(_ database: Database) {
        self.database = database
    }

    /// The index, or nil if it must catch up first. Call it inside a transaction.
    package func current(languages: [Language]) throws -> IndexSnapshot? {
        if let privateIndexVersion, try privateIndexVersion == database.integer("PRAGMA data_version") {
            return try snapshot(in: "temp")
        }
        let index = try snapshot(in: "main")
        let isCurrent =
            try index.state.fingerprint == IndexState.currentFingerprint
            && languages.allSatisfy(index.state.languages.contains)
            && database.integer("SELECT 1 FROM index_queue LIMIT 1") == nil
        return isCurrent ? index : nil
    }

    /// Indexes what has changed. Call it inside a write transaction.
    package func catchUp(languages: [Language], progress: Progress = { _ in }) throws {
        let index = try snapshot(in: "main")
        let queued = try database.integer("SELECT count(*) FROM index_queue") ?? 0
        guard index.state.fingerprint == IndexState.currentFingerprint, index.state.loadedICU == ICU.loadedVersion,
            queued < 200 + index.state.entries / 2
        else { return try rebuild(languages: languages, progress: progress) }
        var writer = IndexWriter(index, bridge: try attachedBridge())
        var done = 0
        try database.each("SELECT id, body, title, tags FROM index_queue ORDER BY id") { old in
            if !old.isNull(1) { try writer.remove(old) }
            try database.each("SELECT \(IndexWriter.columns) FROM entries WHERE id = ?", .integer(old.integer(0))) {
                try writer.add($0)
            }
            done += 1
            if done % 1024 == 0 { progress(Double(done) / Double(queued)) }
        }
        try writer.finish(languages: languages)
        try database.execute("DELETE FROM index_queue")
        privateIndexVersion = nil
    }

    /// Call it inside a write transaction.
    package func rebuild(languages: [Language], progress: Progress = { _ in }) throws {
        try build(in: "main", languages: languages, progress: progress)
        try database.execute("DELETE FROM index_queue")
        privateIndexVersion = nil
    }

    /// An index in memory, for a file that is out of date and cannot be written. Call it inside a transaction.
    package func buildPrivately(languages: [Language]) throws -> IndexSnapshot {
        try database.execute("PRAGMA temp.page_size = 8192")
        try build(in: "temp", languages: languages) { _ in }
        privateIndexVersion = try database.integer("PRAGMA data_version")
        return try snapshot(in: "temp")
    }

    func snapshot(in schema: String) throws -> IndexSnapshot {
        guard let state = try IndexState.read(database, schema: schema) else { throw Problem.damagedIndex }
        return IndexSnapshot(database, schema: schema, state: state)
    }

    @discardableResult
    func attachedBridge() throws -> TokenizerBridge {
        let attached = try bridge ?? TokenizerBridge(database)
        bridge = attached
        return attached
    }

    private func build(in schema: String, languages: [Language], progress: Progress) throws {
        let bridge = try attachedBridge()
        try createTables(in: schema)
        let state = IndexState(loadedICU: ICU.loadedVersion, languages: languages)
        var writer = IndexWriter(IndexSnapshot(database, schema: schema, state: state), bridge: bridge)
        let total = try database.integer("SELECT count(*) FROM entries") ?? 0
        var done = 0
        try database.each("SELECT \(IndexWriter.columns) FROM entries ORDER BY id") { row in
            try writer.add(row)
            done += 1
            if done % 1024 == 0 { progress(Double(done) / Double(total)) }
        }
        try writer.finish(languages: languages)
        // A savepoint makes FTS5 write what it holds, and rolling back to one makes it read its structure again.
        try database.execute("SAVEPOINT flush; RELEASE flush")
        try configure("crisismerge", Self.fanOut, in: schema)
        var structure = try Structure(database, schema: schema)
        structure.settle(fanOut: Self.fanOut)
        try structure.save(database, schema: schema)
        try database.execute("SAVEPOINT reload; ROLLBACK TO reload; RELEASE reload")
    }

    private func createTables(in schema: String) throws {
        for table in Self.tables { try database.execute("DROP TABLE IF EXISTS \(schema).\(table)") }
        try database.execute(
            """
            CREATE VIRTUAL TABLE \(schema).search USING fts5(
                body, title, tags, tag_keys, content='', columnsize=0, tokenize=daybook);
            CREATE TABLE \(schema).vocabulary(shelf TEXT, last BLOB, lines BLOB, UNIQUE(shelf, last));
            CREATE TABLE \(schema).entry_lengths(chunk INTEGER PRIMARY KEY, packed BLOB);
            CREATE TABLE \(schema).entry_stamps(chunk INTEGER PRIMARY KEY, packed BLOB);
            CREATE TABLE \(schema).index_state(fingerprint, icu, languages, entries, words);
            """)
        // Few, large segments and no merging while the whole is built.
        try configure("hashsize", 64 << 20, in: schema)
        try configure("automerge", 0, in: schema)
        try configure("crisismerge", 1000, in: schema)
    }

    private func configure(_ option: String, _ value: Int, in schema: String) throws {
        try database.run("INSERT INTO \(schema).search(search, rank) VALUES(?, ?)", .text(option), .integer(value))
    }
}

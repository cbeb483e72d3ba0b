import DaybookSQLite
import DaybookSystem
import DaybookText

/// Keeps the index in step with the table `entries`, whose triggers note each change in `index_queue`.
package final class SearchIndex {
    package typealias Progress = (_ fraction: Double) -> Void

    /// Every table that can be rebuilt from the entries, FTS5's own included.
    package static let tables: [String] = [
        "search", "search_data", "search_idx", "search_config", "vocabulary", "entry_lengths", "entry_stamps",
        "entry_initials", "index_state",
    ]

    /// In the queue, this id asks for a rebuild. No entry has it.
    package static let everyEntry: Int = 0

    /// How many segments FTS5 lets a level hold before it merges them.
    private static let fanOut: Int = 4

    /// In bytes. Two leaves fit a page of the file, even with the room that encryption takes.
    private static let leafSize: Int = 4000

    let database: Database
    private var bridge: TokenizerBridge?
    /// The `data_version` of the file when a private index was last built for it.
    private var privateIndexVersion: Int?

    package init(_ database: Database) {
        self.database = database
    }

    /// The index, or nil if it must catch up first. Call it inside a transaction.
    package func current(languages: [Language]) throws -> IndexSnapshot? {
        guard try database.integer("SELECT 1 FROM index_queue LIMIT 1") == nil else { return nil }
        let index = try snapshot(in: "main")
        let isCurrent =
            index.state.fingerprint == IndexState.currentFingerprint && !index.state.wasRearranged
            && languages.allSatisfy(index.state.languages.contains)
        return isCurrent ? index : nil
    }

    /// Indexes what has changed. Call it inside a write transaction.
    package func catchUp(languages: [Language], progress: Progress = { _ in }) throws {
        guard try database.integer("SELECT 1 FROM index_queue WHERE id = \(Self.everyEntry)") == nil else {
            return try rebuild(languages: languages, progress: progress)
        }
        let index = try snapshot(in: "main")
        let queued = try database.integer("SELECT count(*) FROM index_queue") ?? 0
        guard index.state.fingerprint == IndexState.currentFingerprint,
            !index.state.wasRearranged, queued < 200 + index.state.entries / 2
        else { return try rebuild(languages: languages, progress: progress) }
        try index.verifyRowCounts()
        try attachTokenizer()
        let writer = try IndexWriter(index)
        var done = 0
        try database.each(RawEntry.selectQueued) { old in
            if !old.isNull(1) { try writer.remove(RawEntry(queued: old)) }
            try database.each(RawEntry.selectEntries + " WHERE id = ?", .integer(old.integer(0))) {
                try writer.add(RawEntry(entry: $0))
            }
            done += 1
            if done % 1024 == 0 { progress(Double(done) / Double(queued)) }
        }
        try writer.finish(languages: languages)
        try flush()
        try index.recordRowCounts()
        try VectorIndex(database).noteChanges()
        try database.execute("DELETE FROM index_queue")
    }

    /// Takes these entries out, lets `change` alter the texts of their files, and puts them in again.
    /// Call it inside a write transaction, with the ids rising.
    package func indexAgain(_ ids: [Int], languages: [Language], around change: () throws -> Void) throws {
        try catchUp(languages: languages)
        let index = try snapshot(in: "main")
        let writer = try IndexWriter(index)
        let entries = try ids.compactMap { id in
            try database.first(RawEntry.selectEntries + " WHERE id = ?", .integer(id)) {
                RawEntry(entry: $0)
            }
        }
        try entries.forEach(writer.remove)
        try change()
        for entry in entries { try writer.add(entry) }
        try writer.finish(languages: languages)
        try flush()
        try index.recordRowCounts()
    }

    /// Call it inside a write transaction.
    package func rebuild(languages: [Language], progress: Progress = { _ in }) throws {
        try build(in: "main", languages: languages, progress: progress)
        try VectorIndex(database).reconcile()
        try database.execute("DELETE FROM index_queue")
    }

    /// An index in memory, for a file that is out of date and cannot be written. It has a transaction of its own,
    /// so that a search that fails does not roll it back.
    package func buildPrivately(languages: [Language]) throws {
        forgetPrivateIndex()
        privateIndexVersion = try database.reading {
            try database.execute("PRAGMA temp.page_size = 8192")
            try build(in: "temp", languages: languages) { _ in }
            return try database.dataVersion()
        }
    }

    /// Nil unless one was built and the file has not changed since. Call it inside a transaction.
    package func privateIndex() throws -> IndexSnapshot? {
        guard let privateIndexVersion, try privateIndexVersion == database.dataVersion() else {
            return nil
        }
        return try snapshot(in: "temp")
    }

    /// Call it before writing: `data_version` tells only of other connections.
    package func forgetPrivateIndex() {
        privateIndexVersion = nil
    }

    /// Lets SQLite open the FTS5 table.
    package func attachTokenizer() throws {
        if bridge == nil { bridge = try TokenizerBridge(database) }
    }

    func snapshot(in schema: String) throws -> IndexSnapshot {
        guard let state = try IndexState.read(database, schema: schema) else { throw IndexError.damaged }
        return IndexSnapshot(of: self, schema: schema, state: state)
    }

    private func build(in schema: String, languages: [Language], progress: Progress) throws {
        try attachTokenizer()
        try createTables(in: schema)
        let state = IndexState(languages: languages)
        let writer = try IndexWriter(IndexSnapshot(of: self, schema: schema, state: state))
        try writer.addEveryEntry(progress: progress)
        try writer.finish(languages: languages)
        try flush()
        try arrangeLaterMerges(in: schema)
        try snapshot(in: schema).recordRowCounts()
    }

    /// Small writes must not set off a merge of the large segments that a build leaves.
    private func arrangeLaterMerges(in schema: String) throws {
        // Under SQLITE_DBCONFIG_DEFENSIVE only FTS5 may write its tables.
        let mayRewrite = (try? database.execute("UPDATE \(schema).search_data SET block = block WHERE 0")) != nil
        guard mayRewrite, try snapshot(in: schema).state.formatVersion == FTS5Structure.knownVersion else {
            // FTS5's own defaults, which spread such a merge over many writes.
            try configure("automerge", 4, in: schema)
            return try configure("crisismerge", 16, in: schema)
        }
        try configure("crisismerge", Self.fanOut, in: schema)
        var structure = try FTS5Structure(record: snapshot(in: schema).state.structure)
        structure.promoteSegments(fanOut: Self.fanOut)
        try database.run(
            "UPDATE \(schema).search_data SET block = ? WHERE id = \(FTS5Structure.row)", .blob(structure.record))
        // Rolling back to a savepoint makes FTS5 read its structure again.
        try database.execute("SAVEPOINT reload; ROLLBACK TO reload; RELEASE reload")
    }

    /// A savepoint makes FTS5 write what it holds in memory.
    private func flush() throws {
        try database.execute("SAVEPOINT flush; RELEASE flush")
    }

    private func createTables(in schema: String) throws {
        for table in Self.tables { try database.execute("DROP TABLE IF EXISTS \(schema).\(table)") }
        try database.execute(
            """
            CREATE VIRTUAL TABLE \(schema).search USING fts5(
                \(Column.names), content='', columnsize=0, tokenize=daybook);
            CREATE TABLE \(schema).vocabulary(shelf TEXT, last BLOB, lines BLOB, UNIQUE(shelf, last));
            CREATE TABLE \(schema).entry_lengths(chunk INTEGER PRIMARY KEY, packed BLOB);
            CREATE TABLE \(schema).entry_stamps(chunk INTEGER PRIMARY KEY, packed BLOB);
            CREATE TABLE \(schema).entry_initials(part, chunk, packed, UNIQUE(part, chunk));
            CREATE TABLE \(schema).index_state(fingerprint, languages, entries, words, census, excluded);
            """)
        try configure("pgsz", Self.leafSize, in: schema)
        // Few, large segments and no merging while the whole is built.
        try configure("hashsize", 64 << 20, in: schema)
        try configure("automerge", 0, in: schema)
        try configure("crisismerge", 1000, in: schema)
    }

    private func configure(_ option: String, _ value: Int, in schema: String) throws {
        try database.run("INSERT INTO \(schema).search(search, rank) VALUES(?, ?)", .text(option), .integer(value))
    }
}

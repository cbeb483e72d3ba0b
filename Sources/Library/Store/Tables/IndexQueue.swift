import DaybookIndex
import DaybookModel
import DaybookSQLite

/// The table `index_queue`: the entries that have changed since the index was written, with the text that it has of
/// them. Triggers fill it, and `SearchIndex` drains it.
struct IndexQueue {
    let database: Database

    static let name: String = "index_queue"
    static let columns: String = "id,body,title,tags,metadata"
    static let sql: String = "CREATE TABLE index_queue(id INTEGER PRIMARY KEY,body,title,tags,metadata,path,name)"

    func createAskingForRebuild() throws {
        try database.execute("DROP TABLE IF EXISTS index_queue; \(Self.sql)")
        try database.run("INSERT INTO index_queue(id) VALUES(?)", .integer(SearchIndex.everyEntry))
    }

    /// It holds for this connection alone, whose searches then use an index in memory.
    func markFileIndexAsStale() throws {
        try database.execute("CREATE TEMP TABLE index_queue AS SELECT \(SearchIndex.everyEntry) AS id")
    }

    /// For entries that were added while the triggers were off.
    func addEntries(from firstID: Int) throws {
        try database.run(
            "INSERT OR IGNORE INTO index_queue(id) SELECT id FROM entries WHERE id >= ?", .integer(firstID))
    }

    /// For an entry whose origin is about to change, which no trigger notices. A rebuild needs no old text.
    func add(_ id: Int, indexedWith origin: Origin) throws {
        try database.run(
            """
            INSERT INTO index_queue(\(Self.columns)) SELECT \(Self.columns) FROM entries WHERE id = ?1
            AND NOT EXISTS(SELECT 1 FROM index_queue WHERE id IN (?1, \(SearchIndex.everyEntry)))
            """, .integer(id))
        try database.run(
            "UPDATE index_queue SET (path, name) = (?, ?) WHERE id = ? AND path ISNULL", .text(origin.path),
            .text(origin.name), .integer(id))
    }

    func addNew(_ id: Int) throws {
        try database.run("INSERT OR IGNORE INTO index_queue(id) VALUES(?)", .integer(id))
    }
}

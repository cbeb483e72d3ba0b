import DaybookModel
import DaybookSQLite
import DaybookText

/// The table `entries`. Its triggers keep the history, the trash and the index's queue.
struct EntryTable {
    let database: Database

    /// What entries are sorted by. Fractions of a second are left out, since versions of SQLite round them
    /// differently, and would then disagree about the SQL index.
    static let timeOrder: String =
        "julianday(CASE WHEN instr(date,'.') THEN substr(date,1,19)||ltrim(substr(date,20),'.0123456789') ELSE date END)"

    /// The table's own constraint.
    private static let highestID: Int = 9_000_000_000_000_000_000
    private static let select: String = "SELECT \(Entry.columns) FROM entries"
    private static let selectByID: String = select + " WHERE id = ?"
    private static let selectByUUID: String = select + " WHERE uuid = ?"
    private static let insertion: String =
        "INSERT INTO entries(\(Entry.columns)) VALUES(nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?)"
    private static let counter: String = "FROM sqlite_sequence WHERE name = 'entries'"

    static func isID(_ number: Int) -> Bool { (1...highestID).contains(number) }

    func entry(_ id: Int) throws -> Entry? {
        try database.first(Self.selectByID, .integer(id), read: Entry.init)
    }

    func entry(uuid: String) throws -> Entry? {
        try database.first(Self.selectByUUID, .text(uuid), read: Entry.init)
    }

    /// By rising id.
    func forEach(_ body: (Entry) throws -> Void) throws {
        try database.each(Self.select + " ORDER BY id") { try body(Entry($0)) }
    }

    /// Reads the table itself, since its indexes may be damaged.
    func count() throws -> Int {
        try database.integer("SELECT count(*) FROM entries NOT INDEXED") ?? 0
    }

    /// Throws if a column is missing.
    func verifyColumns() throws {
        _ = try database.first(Self.select) { _ in }
    }

    /// Ids, ascending.
    func lastAddedIDs(_ count: Int) throws -> [Int] {
        try database.all("SELECT id FROM entries ORDER BY id DESC LIMIT ?", .integer(count)) { $0.integer(0) }
            .reversed()
    }

    func oversizedIDs() throws -> [Int] {
        try ids("WHERE length(CAST(title AS BLOB)) + length(CAST(body AS BLOB)) > \(Limits.entryBytes)")
    }

    /// Among `candidates`, or all entries, by rising id.
    func ids(containing text: CaselessSubstring, among candidates: [Int]?) throws -> [Int] {
        var ids: [Int] = []
        func test(_ row: Row) {
            if (1...2).contains(where: { text.firstRange(in: row.borrowed($0)) != nil }) { ids.append(row.integer(0)) }
        }
        let select = "SELECT id, title, body FROM entries"
        if candidates == nil { try database.each(select + " ORDER BY id", body: test) }
        for id in candidates ?? [] { try database.each(select + " WHERE id = ?", .integer(id), body: test) }
        return ids
    }

    private func ids(_ clause: String) throws -> [Int] {
        try database.all("SELECT id FROM entries " + clause) { $0.integer(0) }
    }
}

// MARK: In order of time

extension EntryTable {
    /// The undated entries come after the days. Without `usingIndex`, no other page than the table's own is read.
    func ids(newestFirst: Bool, range: Range<Int>, usingIndex: Bool) throws -> [Int] {
        let direction = newestFirst ? "DESC" : "ASC"
        func ids(_ clause: String, limit: Int, offset: Int) throws -> [Int] {
            try database.all(
                "SELECT id FROM entries \(clause) ORDER BY \(order()) \(direction), id \(direction) LIMIT ? OFFSET ?",
                .integer(limit), .integer(offset)
            ) { $0.integer(0) }
        }
        guard usingIndex else { return try ids("NOT INDEXED", limit: range.count, offset: range.lowerBound) }
        let dated = "WHERE NOT " + OriginTable.isUndated
        let days = try ids(dated, limit: range.count, offset: range.lowerBound)
        guard days.count < range.count, try database.integer("SELECT 1 FROM origins WHERE stand_in_date NOTNULL") != nil
        else { return days }
        let daysBefore = days.isEmpty ? try database.integer("SELECT count(*) FROM entries " + dated) : nil
        return try days
            + ids(
                "WHERE " + OriginTable.isUndated, limit: range.count - days.count,
                offset: daysBefore.map { range.lowerBound - $0 } ?? 0)
    }

    /// Oldest first. The writer's day lies within a day of the same day in UTC.
    func ids(on day: Day) throws -> [Int] {
        let order = try order()
        return try database.all(
            """
            SELECT id FROM entries WHERE \(order) BETWEEN julianday(?1) - 1 AND julianday(?1) + 2
            AND substr(date, 1, 10) = ?1 ORDER BY \(order), id
            """, .text(day.iso)
        ) { $0.integer(0) }
    }

    /// An undated entry's neighbours are undated too.
    func neighbour(of entry: Entry, isLater: Bool) throws -> Int? {
        let order = try order()
        let beyond = isLater ? ">" : "<"
        let direction = isLater ? "ASC" : "DESC"
        return try database.integer(
            """
            SELECT id FROM entries WHERE \(order) \(beyond)= julianday(?1)
            AND (\(order) \(beyond) julianday(?1) OR id \(beyond) ?2)
            AND \(entry.isDated ? "NOT" : "") \(OriginTable.isUndated)
            ORDER BY \(order) \(direction), id \(direction) LIMIT 1
            """, .text(entry.date.iso), .integer(entry.id))
    }

    /// The expression that this file has an index on.
    private func order() throws -> String {
        try Schema.markedVersion(of: database) == 1 ? "julianday(date)" : Self.timeOrder
    }
}

// MARK: Changing

extension EntryTable {
    /// Makes an empty table that hides the file's own from this connection.
    func createInMemory() throws {
        try database.execute(
            """
            PRAGMA temp.page_size = 8192;
            CREATE TEMP TABLE entries(id INTEGER PRIMARY KEY, uuid, date, modified, starred, tags, metadata, title, body)
            """)
    }

    /// An id of zero takes the next one, which is returned.
    func insert(_ entry: Entry) throws -> Int {
        try entry.validate()
        return try insertUnchecked(entry)
    }

    /// For a rescue, which must take an entry of any size.
    func insertUnchecked(_ entry: Entry) throws -> Int {
        do {
            try database.run(Self.insertion, values: entry.values)
        } catch let error as DatabaseError where error.reason == .refused {
            throw try lastID() >= Self.highestID ? JournalError.noIDsLeft(path: database.path) : error
        }
        return database.lastInsertedID
    }

    func overwrite(_ entry: Entry) throws {
        try entry.validate()
        try database.run("UPDATE entries SET \(Entry.assignment) WHERE id = ?1", values: entry.values)
    }

    /// This makes no new version.
    func setModified(_ time: Int, of id: Int) throws {
        try database.run("UPDATE entries SET modified = ? WHERE id = ?", .text(EntryDate.utcText(time)), .integer(id))
    }

    /// The triggers move the row to the trash.
    func delete(_ id: Int) throws {
        try database.run("DELETE FROM entries WHERE id = ?", .integer(id))
    }

    /// The triggers take the row out of the trash.
    func insertFromTrash(_ id: Int) throws {
        try database.run(
            "INSERT INTO entries(\(Entry.columns)) SELECT \(Entry.columns) FROM trash WHERE id = ?", .integer(id))
    }

    /// Makes new ids start above `id`.
    func reserveIDs(through id: Int) throws {
        guard try id > database.integer("SELECT max(seq) \(Self.counter)") ?? 0 else { return }
        try database.execute("DELETE \(Self.counter); INSERT INTO sqlite_sequence VALUES('entries', \(id))")
    }

    /// Rows can come to share a uuid while the unique index is missing.
    func separateSharedUUIDs() throws {
        try database.execute(
            "UPDATE entries SET uuid = lower(hex(randomblob(16))) WHERE id NOT IN (SELECT min(id) FROM entries GROUP BY uuid)"
        )
    }

    /// The highest that was ever given.
    func lastID() throws -> Int {
        try max(
            database.integer("SELECT max(seq) \(Self.counter)") ?? 0,
            database.integer("SELECT max(id) FROM entries") ?? 0)
    }
}

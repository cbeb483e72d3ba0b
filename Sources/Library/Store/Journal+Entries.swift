import DaybookModel
import DaybookSQLite
import DaybookSystem
import DaybookText

extension Entry {
    /// The first columns of `entries`, `trash` and `history` alike.
    static let columns: String = "id, uuid, date, modified, starred, tags, metadata, title, body"

    fileprivate static let insertion: String =
        "INSERT INTO entries(\(columns)) VALUES(nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?)"

    init(_ row: Row) {
        self.init(
            id: row.integer(0), uuid: row.text(1), date: EntryDate(stored: row.borrowed(2)),
            modified: EntryDate(stored: row.borrowed(3)).instant, title: row.text(7), body: row.text(8),
            tags: Tags.list(stored: row.borrowed(5)), isStarred: row.integer(4) != 0,
            metadata: JSONObject(stored: row.borrowed(6)))
    }
}

extension Journal {
    package func entry(_ id: Int) throws -> Entry {
        guard let entry = try find(id, in: "entries") else {
            guard try find(id, in: "trash") == nil else {
                throw Problem("Entry \(id) is in the trash.", next: "To bring it back, run: daybook restore \(id)")
            }
            throw Problem("There is no entry \(id).", next: "Search, or run `daybook list`, to find an entry's number.")
        }
        return entry
    }

    /// Nil if the entry is in the trash or gone.
    package func entryIfPresent(_ id: Int) throws -> Entry? {
        try find(id, in: "entries")
    }

    /// A stretch of all entries in date order. It does not need the search index.
    package func ids(newestFirst: Bool, range: Range<Int> = 0..<Int.max) throws -> [Int] {
        let order = newestFirst ? "DESC" : "ASC"
        func read(_ table: String) throws -> [Int] {
            try database.all(
                "SELECT id FROM \(table) ORDER BY julianday(date) \(order), id \(order) LIMIT ? OFFSET ?",
                .integer(range.count), .integer(range.lowerBound)
            ) { $0.integer(0) }
        }
        var ids: [Int] = []
        return try survives { ids = try read("entries") } ? ids : read("entries NOT INDEXED")
    }

    /// Reads a few at a time and holds no lock while `body` runs, so a slow reader keeps no writer waiting.
    package func forEach(of ids: [Int], _ body: (Entry) throws -> Void) throws {
        var rest = ids[...]
        while !rest.isEmpty {
            var (batch, size) = ([Entry](), 0)
            try database.reading {
                while size < 1 << 20, let id = rest.popFirst() {
                    guard let entry = try find(id, in: "entries") else { continue }
                    batch.append(entry)
                    size += entry.body.utf8.count + 200
                }
            }
            try batch.forEach(body)
        }
    }

    /// Among `candidates`, or all entries, by rising id.
    package func ids(containing text: CaselessSubstring, among candidates: [Int]?) throws -> [Int] {
        var ids: [Int] = []
        func test(_ row: Row) {
            if (1...2).contains(where: { text.firstRange(in: row.borrowed($0)) != nil }) { ids.append(row.integer(0)) }
        }
        let select = "SELECT id, title, body FROM entries"
        if candidates == nil { try database.each(select + " ORDER BY id", body: test) }
        for id in candidates ?? [] { try database.each(select + " WHERE id = ?", .integer(id), body: test) }
        return ids
    }

    /// Returns the entry with its new id, uuid and modified time.
    package func add(_ entry: Entry) throws -> Entry {
        var new = entry
        (new.id, new.uuid, new.modified) = (0, EntryUUID.random(), clock.now())
        new.id = try write {
            try reserveTrashedIDs()
            return try insert(new)
        }
        return new
    }

    /// Applies `change` to the entry as it stands at that moment. The version before goes to its history.
    package func change(_ id: Int, _ change: (inout Entry) throws -> Void) throws -> Entry {
        try write {
            let current = try entry(id)
            var changed = current
            try change(&changed)
            (changed.id, changed.uuid) = (current.id, current.uuid)
            guard !changed.hasSameContent(as: current) else { return current }
            // Always later than the last change, so that a merge can tell which is newer.
            changed.modified = max(clock.now(), current.modified + 1)
            try overwrite(changed, in: "entries")
            return changed
        }
    }

    func find(_ id: Int, in table: String) throws -> Entry? {
        try database.first("SELECT \(Entry.columns) FROM \(table) WHERE id = ?", .integer(id), read: Entry.init)
    }

    /// Call it before inserting. Another program may have reset the counter, or moved an entry past it.
    func reserveTrashedIDs() throws {
        let unreserved = "SELECT max(id) FROM trash WHERE id > (SELECT ifnull(max(seq), 0) \(Self.counter))"
        guard let id = try database.integer(unreserved) else { return }
        try database.execute("DELETE \(Self.counter); INSERT INTO sqlite_sequence VALUES('entries', \(id))")
    }

    private static let counter: String = "FROM sqlite_sequence WHERE name = 'entries'"

    /// An id of zero takes the next one.
    func insert(_ entry: Entry) throws -> Int {
        try run(Entry.insertion, with: entry)
        return database.lastInsertedID
    }

    func overwrite(_ entry: Entry, in table: String) throws {
        try run(
            "UPDATE \(table) SET (date, modified, starred, tags, metadata, title, body) = (?3, ?4, ?5, ?6, ?7, ?8, ?9) WHERE id = ?1",
            with: entry)
    }

    /// Binds the entry's columns to the parameters 1 to 9.
    func run(_ sql: String, with entry: Entry) throws {
        guard entry.title.utf8.count + entry.body.utf8.count <= Limits.entryBytes else { throw LimitError.entrySize }
        guard entry.date.isInCalendar else {
            throw Problem("The date lies outside the years 1 to 9999.", next: "Give the entry another date.")
        }
        // SQLite reads no larger offset, and it sorts the entries.
        guard abs(entry.date.offset ?? 0) < 15 * 3600 else {
            throw Problem(
                "The date \(entry.date.iso) is 15 hours or more from UTC.", next: "Give the time with another offset.")
        }
        try database.run(
            sql, .integer(entry.id), .text(entry.uuid), .text(entry.date.iso), .text(EntryDate.utcText(entry.modified)),
            .integer(entry.isStarred ? 1 : 0), .text(JSON.strings(entry.tags).text), .text(entry.metadata.text),
            .text(entry.title), .text(entry.body))
    }
}

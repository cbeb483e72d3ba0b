import DaybookModel
import DaybookSQLite

package struct TrashedEntry: Equatable, Sendable {
    package let entry: Entry
    /// Seconds since 1970.
    package let trashed: Int
}

/// The table `trash`. The triggers of `entries` put rows in and take them out.
struct TrashTable {
    let database: Database

    private static let select: String = "SELECT \(Entry.columns), trashed FROM trash"
    private static let selectByUUID: String = select + " WHERE uuid = ?"

    func entry(_ id: Int) throws -> TrashedEntry? {
        try database.first(Self.select + " WHERE id = ?", .integer(id), read: Self.read)
    }

    func entry(uuid: String) throws -> TrashedEntry? {
        try database.first(Self.selectByUUID, .text(uuid), read: Self.read)
    }

    func mostRecentFirst() throws -> [TrashedEntry] {
        try database.all(Self.select + " ORDER BY trashed DESC, id DESC", read: Self.read)
    }

    /// By rising id.
    func forEach(_ body: (TrashedEntry) throws -> Void) throws {
        try database.each(Self.select + " ORDER BY id") { try body(Self.read($0)) }
    }

    func count() throws -> Int {
        try database.integer("SELECT count(*) FROM trash NOT INDEXED") ?? 0
    }

    func highestID() throws -> Int {
        try database.integer("SELECT max(id) FROM trash") ?? 0
    }

    func insert(_ entry: Entry, trashed time: Int) throws {
        try database.run(
            "INSERT INTO trash(\(Entry.columns), trashed) VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            values: entry.values + [.text(EntryDate.utcText(time))])
    }

    /// No trigger keeps the version before.
    func overwrite(_ entry: Entry) throws {
        try database.run("UPDATE trash SET \(Entry.assignment) WHERE id = ?1", values: entry.values)
    }

    func setTimeTrashed(_ time: Int, of id: Int) throws {
        try database.run("UPDATE trash SET trashed = ? WHERE id = ?", .text(EntryDate.utcText(time)), .integer(id))
    }

    func erase(_ id: Int) throws {
        try database.run("DELETE FROM trash WHERE id = ?", .integer(id))
    }

    private static func read(_ row: Row) -> TrashedEntry {
        TrashedEntry(entry: Entry(row), trashed: EntryDate(stored: row.borrowed(Entry.columnCount)).instant)
    }
}

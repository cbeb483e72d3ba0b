import DaybookModel
import DaybookSQLite

struct PastVersion {
    let entry: Entry
    /// Whether it was set aside for a version written elsewhere at the same time.
    var lostConflict: Bool = false
}

/// The table `history`: each entry's earlier versions. The triggers of `entries` add most of them.
struct HistoryTable {
    let database: Database

    private static let select: String = "SELECT \(Entry.columns), conflict FROM history WHERE id = ? ORDER BY step"

    /// In the order in which they were kept.
    func versions(of id: Int) throws -> [PastVersion] {
        try database.all(Self.select, .integer(id)) {
            PastVersion(entry: Entry($0), lostConflict: $0.integer(Entry.columnCount) != 0)
        }
    }

    func count() throws -> Int {
        try database.integer("SELECT count(*) FROM history NOT INDEXED") ?? 0
    }

    func add(_ version: PastVersion, to id: Int) throws {
        var entry = version.entry
        entry.id = id
        try database.run(
            "INSERT INTO history(\(Entry.columns), conflict) VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            values: entry.values + [.flag(version.lostConflict)])
    }

    func markLastAsConflict(of id: Int) throws {
        try database.run(
            "UPDATE history SET conflict = 1 WHERE step = (SELECT max(step) FROM history WHERE id = ?)", .integer(id))
    }

    func erase(_ id: Int) throws {
        try database.run("DELETE FROM history WHERE id = ?", .integer(id))
    }
}

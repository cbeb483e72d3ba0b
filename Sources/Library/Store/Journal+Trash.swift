import DaybookIndex
import DaybookModel
import DaybookSQLite
import DaybookSystem

package struct TrashedEntry: Equatable, Sendable {
    package let entry: Entry
    /// Seconds since 1970.
    package let trashed: Int
}

extension Journal {
    /// Most recently trashed first.
    package func trash() throws -> [TrashedEntry] {
        try database.all("SELECT \(Entry.columns), trashed FROM trash ORDER BY trashed DESC, id DESC") {
            TrashedEntry(entry: Entry($0), trashed: EntryDate(stored: $0.borrowed(9)).instant)
        }
    }

    package func isInTrash(_ id: Int) throws -> Bool {
        try timeTrashed(id) != nil
    }

    package func trashedEntry(_ id: Int) throws -> Entry {
        guard let entry = try find(id, in: "trash") else {
            let isLive = try find(id, in: "entries") != nil
            throw Problem(
                "Entry \(id) is not in the trash.",
                next: isLive
                    ? "It is in the journal. To move it to the trash, run: daybook delete \(id)"
                    : "To see what is there, run: daybook trash")
        }
        return entry
    }

    /// All or none.
    @discardableResult
    package func moveToTrash(_ ids: [Int]) throws -> [Entry] {
        try write {
            try Set(ids).sorted().map { id in
                let entry = try entry(id)
                try discard(id, at: timeAfterLastChange(of: entry))
                return entry
            }
        }
    }

    /// All or none.
    @discardableResult
    package func restore(_ ids: [Int]) throws -> [Entry] {
        try write {
            try Set(ids).sorted().map { id in
                let entry = try trashedEntry(id)
                try bringBack(id, at: max(clock.now(), (try timeTrashed(id) ?? 0) + 1))
                return entry
            }
        }
    }

    /// Erases trashed entries with their history and drafts. The index is built anew and the file rewritten,
    /// because deleted words linger in both.
    package func purge(_ ids: [Int], progress: (Double) -> Void = { _ in }) throws {
        try transaction {
            try database.execute("PRAGMA secure_delete = ON")
            for id in Set(ids).sorted() {
                try database.run("INSERT OR IGNORE INTO purged VALUES(?)", .text(try trashedEntry(id).uuid))
                for table in ["trash", "history", "provenance"] {
                    try database.run("DELETE FROM \(table) WHERE id = ?", .integer(id))
                }
            }
            try blamingIndex { try index.rebuild(languages: languages(), progress: progress) }
        }
        do {
            try drafts.erase(ofEntries: ids)
            try vacuum()
        } catch let problem as Problem {
            throw problem.adding("The entries are purged, but traces may remain until you run: daybook compact")
        }
    }

    /// The triggers move the row.
    func discard(_ id: Int, at time: Int) throws {
        try database.run("DELETE FROM entries WHERE id = ?", .integer(id))
        try setTimeTrashed(time, of: id)
    }

    /// The triggers take the row out of the trash.
    func bringBack(_ id: Int, at time: Int) throws {
        try database.run(
            "INSERT INTO entries(\(Entry.columns)) SELECT \(Entry.columns) FROM trash WHERE id = ?", .integer(id))
        try setProvenance("restored", to: .integer(time), of: id)
    }

    func setTimeTrashed(_ time: Int, of id: Int) throws {
        try database.run("UPDATE trash SET trashed = ? WHERE id = ?", .text(EntryDate.utcText(time)), .integer(id))
    }

    func setProvenance(_ column: String, to value: Value, of id: Int) throws {
        try database.run(
            "INSERT INTO provenance(id, \(column)) VALUES(?, ?2) ON CONFLICT(id) DO UPDATE SET \(column) = ?2",
            .integer(id), value)
    }

    func timeTrashed(_ id: Int) throws -> Int? {
        try database.first("SELECT trashed FROM trash WHERE id = ?", .integer(id)) {
            EntryDate(stored: $0.borrowed(0)).instant
        }
    }

    func timeAfterLastChange(of entry: Entry) throws -> Int {
        max(clock.now(), try lastChange(of: entry) + 1)
    }

    /// When it was last edited or restored. A merge weighs this against a deletion elsewhere.
    func lastChange(of entry: Entry) throws -> Int {
        max(
            entry.modified,
            try database.integer("SELECT restored FROM provenance WHERE id = ?", .integer(entry.id)) ?? .min)
    }
}

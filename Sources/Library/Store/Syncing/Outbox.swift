import DaybookSQLite

/// The table `sync_outbox`: the uuids of the entries that the sync folder may lack in their present state. Triggers
/// add those that change in `entries`. Adding does nothing in a journal that does not sync.
struct Outbox {
    let database: Database

    private static let insert: String = "INSERT INTO sync_outbox(uuid) "

    func exists() throws -> Bool {
        try database.integer("SELECT 1 FROM sqlite_master WHERE name = 'sync_outbox'") != nil
    }

    func add(_ uuid: String) throws {
        if try exists() { try database.run(Self.insert + "VALUES(?)", .text(uuid)) }
    }

    /// For entries that were added while the triggers were off. Those that came in `pack` are left out.
    func addEntries(from firstID: Int, notFrom pack: Int?) throws {
        guard try exists() else { return }
        try database.run(
            Self.insert + """
                SELECT uuid FROM entries WHERE id >= ?
                AND NOT EXISTS(SELECT 1 FROM sync_records WHERE pack = ? AND uuid = entries.uuid)
                """, .integer(firstID), .optional(pack))
    }

    func addEverything() throws {
        for table in ["purged", "erasures", "entries", "trash"] {
            try database.run(Self.insert + "SELECT uuid FROM " + table)
        }
    }

    func isEmpty() throws -> Bool { try database.integer("SELECT 1 FROM sync_outbox") == nil }

    func count() throws -> Int { try database.integer("SELECT count(DISTINCT uuid) FROM sync_outbox") ?? 0 }

    func uuidsWithErasures() throws -> [String] {
        try database.all("SELECT DISTINCT uuid FROM sync_outbox WHERE +uuid IN (SELECT uuid FROM erasures)") {
            $0.text(0)
        }
    }

    /// In the order of their coming, until `body` returns false.
    func scan(while body: (_ step: Int, _ uuid: String) throws -> Bool) throws {
        try database.scan("SELECT step, uuid FROM sync_outbox ORDER BY step") { try body($0.integer(0), $0.text(1)) }
    }

    func remove(through step: Int) throws {
        try database.run("DELETE FROM sync_outbox WHERE step <= ?", .integer(step))
    }
}

extension Journal {
    var outbox: Outbox { Outbox(database: database) }
}

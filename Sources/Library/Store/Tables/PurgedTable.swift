import DaybookSQLite

/// What is left of a purged entry, so that no import or merge brings it back.
struct Tombstone {
    let uuid: String
    var aliases: [String] = []
    /// The rest is kept only for an entry that was known by its place, since then the uuid proves nothing.
    var source: Int?
    /// Digests of the texts that it had.
    var texts: [Int] = []
}

/// The table `purged`.
struct PurgedTable {
    let database: Database

    func all() throws -> [Tombstone] {
        try database.all("SELECT * FROM purged", read: Self.read)
    }

    func tombstone(of uuid: String) throws -> Tombstone? {
        try database.first("SELECT * FROM purged WHERE uuid = ?", .text(uuid), read: Self.read)
    }

    func add(_ tombstone: Tombstone) throws {
        try database.run(
            "REPLACE INTO purged(uuid, aliases, source, texts) VALUES(?, ?, ?, ?)", .text(tombstone.uuid),
            .text(tombstone.aliases.joined(separator: " ")), .optional(tombstone.source), .text(tombstone.texts.spaced))
    }

    private static func read(_ row: Row) -> Tombstone {
        Tombstone(
            uuid: row.text(0), aliases: row.textIfPresent(1)?.split(separator: " ").map(String.init) ?? [],
            source: row.integerIfPresent(2), texts: [Int](spaced: row.textIfPresent(3) ?? ""))
    }
}

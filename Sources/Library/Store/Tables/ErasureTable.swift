import DaybookSQLite

/// The table `erasures`: what each purge erased, by the entry's uuid.
struct ErasureTable {
    let database: Database

    private static let select: String = "SELECT uuid, versions, whole, keys FROM erasures"

    func erasure(of uuid: String) throws -> Erasure? {
        try database.first(Self.select + " WHERE uuid = ?", .text(uuid), read: Self.read)
    }

    func all() throws -> [(uuid: String, erasure: Erasure)] {
        try database.all(Self.select) { ($0.text(0), Self.read($0)) }
    }

    func save(_ erasure: Erasure, of uuid: String) throws {
        try database.run(
            "REPLACE INTO erasures VALUES(?, ?, ?, ?)", .text(uuid), .text(erasure.history.sorted().spaced),
            .text(erasure.whole.sorted().spaced), .text(erasure.keys.sorted().joined(separator: " ")))
    }

    private static func read(_ row: Row) -> Erasure {
        Erasure(
            whole: Set([Int](spaced: row.text(2))), history: Set([Int](spaced: row.text(1))),
            keys: Set(row.text(3).split(separator: " ").map(String.init)))
    }
}

extension Journal {
    var erasureTable: ErasureTable { ErasureTable(database: database) }

    /// Adds to what is erased of an entry, and has the sync folder rewritten without it. False if that was known.
    @discardableResult
    func remember(_ erasure: Erasure, of uuid: String) throws -> Bool {
        let known = try erasureTable.erasure(of: uuid)
        guard !erasure.isEmpty, known?.includes(erasure) != true else { return false }
        try erasureTable.save(erasure.union(known), of: uuid)
        guard try outbox.exists() else { return true }
        try packTable.covers(of: uuid).map(\.pack).forEach(packTable.retire)
        try outbox.add(uuid)
        return true
    }
}

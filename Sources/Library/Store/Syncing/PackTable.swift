import DaybookSQLite

/// A file in the sync folder.
package struct PackFile: Hashable, Sendable {
    package let name: String
    package let bytes: Int
    /// It changes when the file is written to.
    package let stamp: Int

    package init(name: String, bytes: Int, stamp: Int) {
        self.name = name
        self.bytes = bytes
        self.stamp = stamp
    }
}

/// A pack that the journal has looked at.
package struct KnownPack: Equatable, Sendable {
    package enum State: Int, Sendable {
        /// The journal has all that is in it.
        case takenIn
        /// It is removed as soon as other packs hold its entries.
        case retired
        case incomplete, damaged, newer
    }

    package let number: Int
    package let file: PackFile
    package let state: State
    package let records: Int
    /// How many of its records another pack repeats or outdates.
    package let staleRecords: Int
}

/// The tables `sync_packs` and `sync_records`: the packs of the sync folder, and the entries that each holds.
struct PackTable {
    /// One pack's record of an entry.
    struct Cover {
        let pack: Int
        let digest: Int
        let isStale: Bool
    }

    let database: Database

    /// In the order of their names' bytes.
    func all() throws -> [KnownPack] {
        try database.all("SELECT number, name, bytes, stamp, state, records, stale FROM sync_packs ORDER BY name") {
            row in
            KnownPack(
                number: row.integer(0), file: PackFile(name: row.text(1), bytes: row.integer(2), stamp: row.integer(3)),
                state: KnownPack.State(rawValue: row.integer(4)) ?? .damaged, records: row.integer(5),
                staleRecords: row.integer(6))
        }
    }

    func number(of name: String) throws -> Int? {
        try database.integer("SELECT number FROM sync_packs WHERE name = ?", .text(name))
    }

    /// Returns the pack's number, or nil if another program has just added it.
    func add(_ file: PackFile, as state: KnownPack.State, records: Int = 0) throws -> Int? {
        guard try number(of: file.name) == nil else { return nil }
        try database.run(
            "INSERT INTO sync_packs VALUES(NULL, ?, ?, ?, ?, ?, 0)", .text(file.name), .integer(file.bytes),
            .integer(file.stamp), .integer(state.rawValue), .integer(records))
        return database.lastInsertedID
    }

    func addRecord(of uuid: String, digest: Int, to pack: Int) throws {
        try database.run("REPLACE INTO sync_records VALUES(?, ?, ?, 0)", .integer(pack), .text(uuid), .integer(digest))
    }

    /// The largest pack comes first. Every machine has this order, so all agree on which of two equal records is spare.
    func covers(of uuid: String) throws -> [Cover] {
        try database.all(
            """
            SELECT pack, digest, r.stale FROM sync_packs p CROSS JOIN sync_records r ON pack = number AND uuid = ?
            ORDER BY bytes DESC, name
            """, .text(uuid)
        ) { Cover(pack: $0.integer(0), digest: $0.integer(1), isStale: $0.integer(2) != 0) }
    }

    func markAsStale(_ uuid: String, in pack: Int) throws {
        try database.run("UPDATE sync_records SET stale = 1 WHERE pack = ? AND uuid = ?", .integer(pack), .text(uuid))
        try database.run("UPDATE sync_packs SET stale = stale + 1 WHERE number = ?", .integer(pack))
    }

    /// Its entries go to the outbox, and are published again unless another pack holds them.
    func retire(_ pack: Int) throws {
        try database.run("INSERT INTO sync_outbox(uuid) SELECT uuid FROM sync_records WHERE pack = ?", .integer(pack))
        try database.run("DELETE FROM sync_records WHERE pack = ?", .integer(pack))
        try database.run(
            "UPDATE sync_packs SET state = ? WHERE number = ?", .integer(KnownPack.State.retired.rawValue),
            .integer(pack))
    }

    func remove(_ pack: Int) throws {
        try retire(pack)
        try database.run("DELETE FROM sync_packs WHERE number = ?", .integer(pack))
    }
}

extension Journal {
    var packTable: PackTable { PackTable(database: database) }
}

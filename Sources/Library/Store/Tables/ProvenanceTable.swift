import DaybookSQLite

/// What an entry was last imported as, and from where.
struct LastImport {
    var digests: RecordDigests = RecordDigests(stored: "")
    /// The number of the file or folder; nil if that was never noted.
    var source: Int?
}

/// The table `provenance`: what imports and merges must remember about an entry.
struct ProvenanceTable {
    let database: Database

    func lastImport(of id: Int) throws -> LastImport {
        try database.first("SELECT imported, source FROM provenance WHERE id = ?", .integer(id)) {
            LastImport(digests: RecordDigests(stored: $0.text(0)), source: $0.isNull(1) ? nil : $0.integer(1))
        } ?? LastImport()
    }

    func setLastImport(_ last: LastImport, of id: Int) throws {
        try database.run(
            """
            INSERT INTO provenance(id, imported, source) VALUES(?, ?2, ?3)
            ON CONFLICT(id) DO UPDATE SET imported = ?2, source = ?3
            """, .integer(id), .text(last.digests.stored), last.source.map(Value.integer) ?? .null)
    }

    func timeRestored(_ id: Int) throws -> Int? {
        try database.integer("SELECT restored FROM provenance WHERE id = ?", .integer(id))
    }

    func setTimeRestored(_ time: Int, of id: Int) throws {
        try set("restored", to: time, of: id)
    }

    func isPurgedElsewhere(_ id: Int) throws -> Bool {
        try database.integer("SELECT purged_elsewhere FROM provenance WHERE id = ?", .integer(id)) != nil
    }

    func markPurgedElsewhere(_ id: Int) throws {
        try set("purged_elsewhere", to: 1, of: id)
    }

    func highestID() throws -> Int {
        try database.integer("SELECT max(id) FROM provenance") ?? 0
    }

    func erase(_ id: Int) throws {
        try database.run("DELETE FROM provenance WHERE id = ?", .integer(id))
    }

    private func set(_ column: String, to value: Int, of id: Int) throws {
        try database.run(
            "INSERT INTO provenance(id, \(column)) VALUES(?, ?2) ON CONFLICT(id) DO UPDATE SET \(column) = ?2",
            .integer(id), .integer(value))
    }
}

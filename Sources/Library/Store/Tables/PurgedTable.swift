import DaybookSQLite

/// The table `purged`: the uuids of erased entries, so that no merge brings one back.
struct PurgedTable {
    let database: Database

    func all() throws -> [String] {
        try database.all("SELECT uuid FROM purged") { $0.text(0) }
    }

    func add(_ uuid: String) throws {
        try database.run("INSERT OR IGNORE INTO purged(uuid) VALUES(?)", .text(uuid))
    }
}

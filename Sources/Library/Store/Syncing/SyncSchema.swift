import DaybookSQLite

/// The tables and triggers that exist only while a journal syncs. They say what the folder holds and what it lacks, so
/// they can be made anew from the two.
enum SyncSchema {
    private static let tables: [(name: String, columns: String)] = [
        ("sync_outbox", "(step INTEGER PRIMARY KEY AUTOINCREMENT,uuid TEXT)"),
        ("sync_packs", "(number INTEGER PRIMARY KEY,name,bytes,stamp,state,records,stale)"),
        ("sync_records", "(pack INTEGER,uuid TEXT,digest,stale,PRIMARY KEY(pack,uuid))WITHOUT ROWID"),
        ("sync_files", "(hash PRIMARY KEY)WITHOUT ROWID"),
    ]
    private static let triggers: [(name: String, event: String, row: String)] = [
        ("sync_added", "INSERT", "new"), ("sync_changed", "UPDATE", "new"), ("sync_deleted", "DELETE", "old"),
    ]

    static var names: [String] { tables.map(\.name) + triggers.map(\.name) }

    static func isInstalled(in database: Database) throws -> Bool {
        let present = try database.all("SELECT name FROM sqlite_master WHERE name GLOB 'sync_*'") { $0.text(0) }
        return names.allSatisfy(present.contains)
    }

    /// Nothing is then known of the folder, and every entry waits to be compared with it.
    static func install(in database: Database) throws {
        try remove(from: database)
        for table in tables { try database.execute("CREATE TABLE " + table.name + table.columns) }
        for (name, event, row) in triggers {
            let action = "INSERT INTO sync_outbox(uuid)VALUES(\(row).uuid)"
            try database.execute("CREATE TRIGGER \(name) AFTER \(event) ON entries BEGIN \(action);END")
        }
        try Outbox(database: database).addEverything()
    }

    static func remove(from database: Database) throws {
        for trigger in triggers { try database.execute("DROP TRIGGER IF EXISTS " + trigger.name) }
        for table in tables { try database.execute("DROP TABLE IF EXISTS " + table.name) }
    }
}

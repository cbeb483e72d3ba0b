import DaybookSQLite

/// The table `settings`: a text for each key.
struct SettingsTable {
    let database: Database

    func value(of key: String) throws -> String? {
        try database.first("SELECT value FROM settings WHERE key = ?", .text(key)) { $0.text(0) }
    }

    func set(_ key: String, to value: String?) throws {
        try database.run("DELETE FROM settings WHERE key = ?", .text(key))
        if let value { try database.run("INSERT INTO settings(key, value) VALUES(?, ?)", .text(key), .text(value)) }
    }
}

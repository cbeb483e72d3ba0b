import DaybookModel
import DaybookSQLite

/// The journal's format version, and bringing a file up to it.
package enum Schema {
    package static var version: Int { Migration.all.count }

    /// Those that hold what cannot be rebuilt.
    static func tables(inFormat format: Int) -> [String] {
        Migration.all.prefix(format).flatMap(\.newTables)
    }

    /// The file's format version; zero for a file with nothing in it. Refuses a foreign or a newer one.
    ///
    /// A file made from SQLite's `.dump` has lost its marks, and is known by its tables if `mayBeDump`.
    static func version(of database: Database, mayBeDump: Bool = false) throws -> Int {
        let found = try markedVersion(of: database)
        guard try database.integer("PRAGMA application_id") == JournalMark.applicationID, found > 0 else {
            let names = try database.all("SELECT name FROM sqlite_master") { $0.text(0) }
            if found == 0 && names.isEmpty { return 0 }
            if found == 0 && mayBeDump && tables(inFormat: 1).allSatisfy(names.contains) { return 1 }
            throw JournalError.foreignFile(path: database.path)
        }
        guard found <= version else {
            throw JournalError.newerFormat(path: database.path, found: found, known: version)
        }
        return found
    }

    static func markedVersion(of database: Database) throws -> Int {
        try database.integer("PRAGMA user_version") ?? 0
    }

    /// Call it inside each write transaction: another Daybook may have upgraded the file since it was opened.
    static func upgrade(_ database: Database) throws {
        try OriginTable(database: database).dropSubstitute()
        let found = try version(of: database)
        guard found < version else { return }
        for migration in Migration.all.dropFirst(found) { try database.execute(migration.sql) }
        try database.execute("PRAGMA application_id = \(JournalMark.applicationID); PRAGMA user_version = \(version)")
    }
}

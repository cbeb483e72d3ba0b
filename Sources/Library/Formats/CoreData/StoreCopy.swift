import DaybookSQLite
import DaybookSystem

/// A private copy of another program's SQLite file. Opening the original could change it, and without its
/// write-ahead log the newest rows would be missing.
final class StoreCopy {
    let database: Database
    private let name: String

    /// `sideFiles` are its "-wal" and "-journal", by that ending. SQLite rebuilds "-shm".
    init(of file: InputFile, sideFiles: [String: InputFile], options: ImportOptions) throws {
        let folder = try options.scratchFolder()
        // SQLite keeps the files open after the first read, so nothing stays behind even if the process is killed.
        defer { folder.remove() }
        try file.copy(to: folder.path + "/store")
        for (ending, side) in sideFiles { try side.copy(to: folder.path + "/store" + ending) }
        name = file.name
        database = try Database(path: folder.path + "/store", access: .readWrite)
        try reading { try database.execute("PRAGMA trusted_schema = OFF; SELECT count(*) FROM sqlite_master") }
    }

    /// Replaces SQLite's errors, which would name the copy and advise what mends a journal.
    func reading<Result>(_ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch let problem as DatabaseError where problem.path == database.path && problem.kind != .system {
            throw ImportError.damagedDatabase(file: name)
        }
    }

    func tableNames() throws -> [String] {
        let sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0 ORDER BY name"
        return try reading { try database.all(sql) { $0.text(0) } }
    }
}

import DaybookEncryption
import DaybookIndex
import DaybookSQLite
import DaybookSystem

/// An open journal file. Every connection to a journal is made here.
struct Connection {
    let database: Database
    let vfs: JournalVFS
    let index: SearchIndex

    /// Reads nothing yet, so it opens a damaged file too.
    init(path: String, access: Database.Access, configuration: Journal.Configuration) throws {
        vfs = try JournalVFS(forFileAt: path, keys: configuration.keys, over: configuration.vfs)
        database = try Database(path: path, access: access, vfs: vfs.name)
        database.keepsWaiting = configuration.keepsWaiting
        index = SearchIndex(database)
    }

    /// Connects and reads the format version, which is zero for a file with nothing in it.
    static func open(_ path: String, as opening: Journal.Opening, configuration: Journal.Configuration) throws -> (
        connection: Connection, format: Int
    ) {
        try JournalKeys.refuseIfEncryptedJournalIsGone(from: path)
        do {
            return try openOnce(path, as: opening, configuration: configuration)
        } catch let error as DatabaseError where error.reason == .replaced {
            // A conversion has ended while this call waited for it.
            return try openOnce(path, as: opening, configuration: configuration)
        }
    }

    private static func openOnce(_ path: String, as opening: Journal.Opening, configuration: Journal.Configuration)
        throws -> (connection: Connection, format: Int)
    {
        let access: Database.Access = opening == .readOnly ? .readOnly : .readWrite
        let connection = try Connection(path: path, access: access, configuration: configuration)
        do {
            return (connection, try connection.prepare(for: opening))
        } catch let error as DatabaseError where error.reason == .unfinishedWrite && opening == .readOnly {
            // What a crash left half done is no part of the journal, and a writer's first look undoes it.
            _ = try Connection(path: path, access: .readWrite, configuration: configuration).prepare(for: opening)
            return (connection, try connection.prepare(for: opening))
        } catch is DatabaseError where connection.vfs.isInWALMode(fileAt: path) {
            throw EncryptionError.leftInWALMode(path: path)
        }
    }

    /// SQLite would make the file readable by everyone.
    static func createFile(at path: String) throws {
        try JournalKeys.refuseIfEncryptedJournalIsGone(from: path)
        try FileSystem.createFolder(FileSystem.folder(of: path))
        do {
            _ = try File(creating: path)
        } catch {
            // Another writer may have been first.
            guard FileSystem.status(of: path) != nil else { throw error }
        }
    }

    private func prepare(for opening: Journal.Opening) throws -> Int {
        try database.execute("PRAGMA temp_store = MEMORY")
        return try database.reading {
            let isUTF16 = try database.detectUTF16()
            let format = try Schema.version(of: database, mayBeDump: opening == .readOnly)
            // The index is made of UTF-8, but the entries of such a file can still be merged into another.
            if isUTF16 && opening != .readOnly {
                throw JournalError.storesUTF16(path: database.path)
            }
            if (1..<Schema.version).contains(format) { try OriginTable(database: database).substituteIfMissing() }
            // A search reads most pages once, and reusing a few buffers is quicker than touching fresh memory.
            try database.execute("PRAGMA cache_size = 24")
            return format
        }
    }
}

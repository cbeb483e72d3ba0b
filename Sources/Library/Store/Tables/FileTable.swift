import DaybookAttachments
import DaybookModel
import DaybookSQLite

/// The table `files`: the attached files that this journal has had the bytes of, with their keys and their text.
struct FileTable {
    let database: Database

    static let columnCount: Int = 6
    private static let select: String = "SELECT hash, bytes, key FROM files"

    /// Formats before 3 have none.
    func exists() throws -> Bool { try VersionTable(database: database).exists() }

    func file(_ hash: String) throws -> StoredFile? {
        try exists() ? database.first(Self.select + " WHERE hash = ?", .text(hash), read: Self.read) : nil
    }

    func all() throws -> [StoredFile] { try exists() ? database.all(Self.select, read: Self.read) : [] }

    /// The hashes of those in which `check` found other bytes.
    func damaged() throws -> Set<String> {
        try exists() ? Set(database.all("SELECT hash FROM files WHERE damaged") { $0.text(0) }) : []
    }

    func isDamaged(_ hash: String) throws -> Bool {
        try database.integer("SELECT damaged FROM files WHERE hash = ?", .text(hash)) == 1
    }

    func setDamaged(_ isDamaged: Bool, _ hash: String) throws {
        try database.run("UPDATE files SET damaged = ? WHERE hash = ?", .flag(isDamaged), .text(hash))
    }

    /// A file that is stored anew keeps its text, which the index has.
    func save(_ file: StoredFile) throws {
        try database.run(
            """
            INSERT INTO files(hash, bytes, key) VALUES(?, ?2, ?3)
            ON CONFLICT(hash) DO UPDATE SET (bytes, key, damaged) = (?2, ?3, NULL)
            """, .text(file.hash), .integer(file.bytes), file.key.map(Value.blob) ?? .null)
    }

    func erase(_ hash: String) throws {
        try database.run("DELETE FROM files WHERE hash = ?", .text(hash))
    }

    /// Visits the id and the stored metadata of each version that names files, the current ones first.
    func forEachVersionWithFiles(_ body: (_ id: Int, _ metadata: UnsafeBufferPointer<UInt8>) throws -> Void) throws {
        for table in ["entries", "trash", "history"] {
            try database.each("SELECT id, metadata FROM \(table) WHERE instr(metadata, ?)", .text(Entry.filesKey)) {
                try body($0.integer(0), $0.borrowed(1))
            }
        }
    }

    private static func read(_ row: Row) -> StoredFile {
        StoredFile(hash: row.text(0), bytes: row.integer(1), key: row.isNull(2) ? nil : row.bytes(2))
    }
}

extension Journal {
    var fileTable: FileTable { FileTable(database: database) }
}

import DaybookEncryption
import DaybookModel
import DaybookSQLite
import DaybookStore
import DaybookSystem
import Foundation
import Support

/// A journal's file in a scratch folder, with a key that needs no passphrase.
final class Vault {
    let scratch: Scratch
    let key: JournalKey?

    init(encrypted: Bool = true) throws {
        scratch = try Scratch()
        key = encrypted ? try .random() : nil
        try JournalVFS(key: key).createEmptyFile(at: path)
    }

    /// The files as they are now, which is how a kill would leave them.
    init(copying other: Vault) throws {
        scratch = try Scratch()
        key = other.key
        for name in ["journal.db", "journal.db-journal"] {
            if let bytes = other.scratch.bytes(name) { try scratch.write(name, bytes) }
        }
    }

    var path: String { scratch.path("journal.db") }
    var bytes: [UInt8] { scratch.bytes("journal.db") ?? [] }
    var rollbackJournal: [UInt8]? { scratch.bytes("journal.db-journal") }

    func change(_ name: String = "journal.db", _ body: (inout [UInt8]) -> Void) throws {
        var bytes = scratch.bytes(name) ?? []
        body(&bytes)
        try scratch.write(name, bytes)
    }

    func database(over base: String? = nil) throws -> Database {
        let vfs = try JournalVFS(forFileAt: path, keys: keys, over: base)
        let database = try withExtendedLifetime(vfs) { try Database(path: path, access: .readWrite, vfs: vfs.name) }
        try? database.execute("PRAGMA synchronous = OFF; PRAGMA secure_delete = OFF")
        return database
    }

    func journal(keys: KeySource? = nil, over base: String? = nil) throws -> Journal {
        var configuration = Journal.Configuration(clock: .fixed)
        configuration.keys = keys ?? self.keys
        configuration.vfs = base
        return try Journal(path: path, opening: .creatingIfNeeded, configuration: configuration)
    }

    /// A table `t` of about 25 pages, in which every row says "before".
    @discardableResult
    func fill() throws -> Vault {
        try database().execute(
            """
            CREATE TABLE t(word, filler);
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200)
                INSERT INTO t SELECT 'before', randomblob(900) FROM n
            """)
        return self
    }

    /// A copy from the middle of a write: some of its pages are changed, and the rollback journal has their old state.
    func killedWhileWriting() throws -> Vault {
        let database = try database()
        try database.execute("PRAGMA synchronous = NORMAL; PRAGMA cache_size = 2")
        try database.execute("BEGIN; PRAGMA user_version = 7; UPDATE t SET word = 'after!'")
        return try withExtendedLifetime(database) { try Vault(copying: self) }
    }

    func words() throws -> [String] {
        try database().all("SELECT DISTINCT word FROM t") { $0.text(0) }
    }

    private var keys: KeySource { key.map(KeySource.only) ?? .none }
}

extension Journal {
    func add(_ bodies: [String]) throws {
        try write { for body in bodies { _ = try add(Entry(body)) } }
    }
}

extension Seeded {
    /// Enough different words for an index of many pages.
    mutating func bodies(_ count: Int, words: Int = 60, saying marker: String = "heron") -> [String] {
        (0..<count).map { _ in marker + (0..<words).map { _ in " w\(int(0..<2000))" }.joined() }
    }
}

extension Scratch {
    func bytes(_ name: String) -> [UInt8]? {
        FileManager.default.contents(atPath: path(name)).map(Array.init)
    }

    /// Of all files and folders, however deep.
    var names: [String] { ((try? FileManager.default.subpathsOfDirectory(atPath: folder)) ?? []).sorted() }

    func names(holding text: String) -> [String] {
        names.filter { FileManager.default.contents(atPath: path($0))?.range(of: Data(text.utf8)) != nil }
    }
}

/// The kind of the error that `body` throws, if any.
func failure(_ body: () throws -> Any) -> ErrorKind? {
    do {
        _ = try body()
        return nil
    } catch {
        return error.kind
    }
}

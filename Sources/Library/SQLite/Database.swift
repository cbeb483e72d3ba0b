import CDaybookSQLite

/// One SQLite connection, for one thread at a time. It owns the handle and the statements it has prepared.
package final class Database {
    package enum Access {
        case readOnly
        /// Falls back to reading if the file is write-protected. Never creates it.
        case readWrite
    }

    /// For another program's lock, in milliseconds.
    package static let longestWait: Int = 120_000

    package let path: String
    package let handle: OpaquePointer
    /// Asked about every ten milliseconds while another program holds the lock, with the time waited so far.
    package var keepsWaiting: (_ milliseconds: Int) -> Bool = { $0 < Database.longestWait }
    private var statements: [String: Statement] = [:]
    private var isUTF16: Bool = false

    /// Before it, SQLite cannot test the integrity of a single table.
    private static let oldestVersion: (number: Int32, text: String) = (3_034_000, "3.34")

    package static var version: String { String(cString: sqlite3_libversion()) }

    /// Spares a lock for every allocation. It acts on the whole process, so only a program may call it, and first.
    package static func tuneProcess() {
        shim_disable_memory_statistics()
    }

    package init(path: String, access: Access, vfs: String? = nil) throws {
        guard sqlite3_libversion_number() >= Self.oldestVersion.number else {
            let reason = DatabaseError.Reason.libraryTooOld(found: Self.version, oldest: Self.oldestVersion.text)
            throw DatabaseError(reason: reason, code: SQLITE_ERROR, path: path)
        }
        var opened: OpaquePointer?
        let flags = (access == .readOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) | SQLITE_OPEN_NOMUTEX
        let code = sqlite3_open_v2(Self.literal(path), &opened, flags | SQLITE_OPEN_URI, vfs)
        guard code == SQLITE_OK, let opened else {
            defer { sqlite3_close(opened) }
            throw DatabaseError(code: code, on: opened, path: path)
        }
        self.path = path
        handle = opened
        sqlite3_busy_handler(
            handle,
            { context, attempts in
                guard let context else { return 0 }
                let database = Unmanaged<Database>.fromOpaque(context).takeUnretainedValue()
                guard database.keepsWaiting(Int(attempts) * 10) else { return 0 }
                // Uneven pauses keep waiting writers from waking in step.
                sqlite3_sleep(attempts < 10 ? .random(in: 1...4) : .random(in: 5...15))
                return 1
            }, Unmanaged.passUnretained(self).toOpaque())
    }

    deinit {
        statements = [:]
        sqlite3_close_v2(handle)
    }

    package var lastInsertedID: Int { Int(sqlite3_last_insert_rowid(handle)) }
    package var hasWritten: Bool { sqlite3_total_changes(handle) != 0 }
    package var isInTransaction: Bool { sqlite3_get_autocommit(handle) == 0 }

    /// Changes whenever another connection has written, and not when this one has.
    package func dataVersion() throws -> Int { try integer("PRAGMA data_version") ?? 0 }

    /// Runs statements that take no values.
    package func execute(_ sql: String) throws {
        let code = sqlite3_exec(handle, sql, nil, nil, nil)
        guard code == SQLITE_OK else { throw DatabaseError(code: code, on: handle, path: path) }
    }

    package func run(_ sql: String, _ values: Value...) throws {
        try withStatement(sql, values) { while try $0.step() {} }
    }

    package func run(_ sql: String, values: [Value]) throws {
        try withStatement(sql, values) { while try $0.step() {} }
    }

    /// A row is valid only inside `body`.
    package func each(_ sql: String, _ values: Value..., body: (Row) throws -> Void) throws {
        try withStatement(sql, values) { while try $0.step() { try body($0.row) } }
    }

    /// Stops at the first row for which `body` returns false.
    package func scan(_ sql: String, _ values: Value..., while body: (Row) throws -> Bool) throws {
        try withStatement(sql, values) { while try $0.step(), try body($0.row) {} }
    }

    package func all<Element>(_ sql: String, _ values: Value..., read: (Row) throws -> Element) throws -> [Element] {
        var elements: [Element] = []
        try withStatement(sql, values) { while try $0.step() { elements.append(try read($0.row)) } }
        return elements
    }

    package func first<Element>(_ sql: String, _ values: Value..., read: (Row) throws -> Element) throws -> Element? {
        try withStatement(sql, values) { try $0.step() ? read($0.row) : nil }
    }

    package func integer(_ sql: String, _ values: Value...) throws -> Int? {
        try withStatement(sql, values) { try $0.step() && !$0.row.isNull(0) ? $0.row.integer(0) : nil }
    }

    /// Sees one state of the file throughout `body`.
    package func reading<Result>(_ body: () throws -> Result) throws -> Result {
        try transaction("BEGIN", body)
    }

    /// All of `body` is saved, or none. The lock is taken first, since a reader that later writes cannot wait for it.
    package func writing<Result>(_ body: () throws -> Result) throws -> Result {
        try transaction("BEGIN IMMEDIATE", body)
    }

    package func setTriggers(enabled: Bool) {
        shim_enable_triggers(handle, enabled ? 1 : 0)
    }

    /// Makes rows give UTF-8 even if the file holds UTF-16. Returns whether it does.
    @discardableResult
    package func detectUTF16() throws -> Bool {
        // The encoding is known once the schema has been read.
        _ = try integer("SELECT 1 FROM sqlite_master")
        isUTF16 = try integer("SELECT length(CAST('a' AS BLOB))") == 2
        return isUTF16
    }

    /// Bytes of the file as they lie, decrypted if need be. Nil if they cannot be read.
    package func rawBytes(at offset: Int, count: Int) -> [UInt8]? {
        var bytes = [UInt8](repeating: 0, count: count)
        return shim_read_file(handle, &bytes, Int32(count), Int64(offset)) == SQLITE_OK ? bytes : nil
    }

    /// A leading "./" keeps a name such as "file:x" or ":memory:" a plain file name.
    package static func literal(_ path: String) -> String {
        path.utf8.first == UInt8(ascii: "/") ? path : "./" + path
    }

    /// A table or column name made safe to put into SQL.
    package static func quoted(_ name: String) -> String {
        "\"" + String(decoding: name.utf8.flatMap { $0 == 0x22 ? [$0, $0] : [$0] }, as: UTF8.self) + "\""
    }
}

extension Database {
    private func transaction<Result>(_ begin: String, _ body: () throws -> Result) throws -> Result {
        guard !isInTransaction else { return try body() }
        try run(begin)
        do {
            let result = try body()
            try run("COMMIT")
            return result
        } catch {
            if isInTransaction { try? execute("ROLLBACK") }
            throw error
        }
    }

    private func withStatement<Result>(
        _ sql: String, _ values: [Value], _ body: (Statement) throws -> Result
    ) throws -> Result {
        let statement: Statement
        if let prepared = statements[sql], !prepared.isInUse {
            statement = prepared
        } else {
            statement = try Statement(sql, on: handle, path: path)
            statements[sql] = statement
        }
        statement.isUTF16 = isUTF16
        defer { statement.reset() }
        try statement.bind(values)
        return try body(statement)
    }
}

import CDaybookSQLite
import DaybookSystem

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
    private static let configured: Void = shim_disable_memory_statistics()

    package static var version: String { String(cString: sqlite3_libversion()) }

    package init(path: String, access: Access, vfs: String? = nil) throws {
        Self.configured
        var opened: OpaquePointer?
        // A leading "./" keeps a name such as "file:x" or ":memory:" a plain file name.
        let literal = path.utf8.first == 0x2F ? path : "./" + path
        let flags = (access == .readOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) | SQLITE_OPEN_NOMUTEX
        let code = sqlite3_open_v2(literal, &opened, flags, vfs)
        guard code == SQLITE_OK, let opened else {
            defer { sqlite3_close(opened) }
            throw Problem(sqlite: code, on: opened, path: path)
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
    package var isInTransaction: Bool { sqlite3_get_autocommit(handle) == 0 }

    /// Runs statements that take no values.
    package func execute(_ sql: String) throws {
        let code = sqlite3_exec(handle, sql, nil, nil, nil)
        guard code == SQLITE_OK else { throw Problem(sqlite: code, on: handle, path: path) }
    }

    package func run(_ sql: String, _ values: Value...) throws {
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

    /// A table or column name made safe to put into SQL.
    package static func quoted(_ name: String) -> String {
        "\"" + String(decoding: name.utf8.flatMap { $0 == 0x22 ? [$0, $0] : [$0] }, as: UTF8.self) + "\""
    }
}

extension Database {
    private func transaction<Result>(_ begin: String, _ body: () throws -> Result) throws -> Result {
        guard !isInTransaction else { return try body() }
        try execute(begin)
        do {
            let result = try body()
            try execute("COMMIT")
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
        defer { statement.reset() }
        try statement.bind(values)
        return try body(statement)
    }
}

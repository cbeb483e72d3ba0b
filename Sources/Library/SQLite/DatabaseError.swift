import CDaybookSQLite
import DaybookSystem

/// Something that SQLite could not do. Its own message is not kept, since that can quote an entry.
package struct DatabaseError: Fact, Equatable {
    package enum Reason: Equatable, Sendable {
        case locked, readOnly
        /// A crash left a rollback journal, which only a writer can play back.
        case unfinishedWrite
        /// Another file has taken this one's name since it was opened.
        case replaced
        case cannotOpen(ErrorNumber)
        case noRoom, diskFailed, outOfMemory, notADatabase, corrupt
        /// A table or a column is missing.
        case unexpectedTables
        /// A constraint, a unique index or a trigger has turned a change down.
        case refused
        case libraryTooOld(found: String, oldest: String)
        case unknown
    }

    package let reason: Reason
    /// SQLite's extended result code.
    package let code: Int32
    package let path: String

    package static func locked(_ path: String) -> DatabaseError {
        DatabaseError(reason: .locked, code: SQLITE_BUSY, path: path)
    }

    package var kind: ErrorKind {
        switch reason {
        case .locked, .replaced: .busy
        case .readOnly, .unfinishedWrite, .cannotOpen: .readOnly
        case .noRoom, .diskFailed, .outOfMemory, .libraryTooOld, .unknown: .system
        case .notADatabase, .refused: .badInput
        case .corrupt, .unexpectedTables: .damaged
        }
    }
}

extension DatabaseError {
    /// Call it right after the failure, while the connection still holds the details.
    package init(code: Int32, on connection: OpaquePointer?, path: String) {
        let extended = connection.map(sqlite3_extended_errcode) ?? code
        self.code = extended & 0xFF == code & 0xFF ? extended : code
        self.path = path
        reason = Self.reason(for: self.code, on: connection)
    }

    private static func reason(for code: Int32, on connection: OpaquePointer?) -> Reason {
        let system = ErrorNumber(connection.map(sqlite3_system_errno) ?? 0)
        if code == shim_readonly_rollback { return .unfinishedWrite }
        if code == shim_readonly_moved { return .replaced }
        switch code & 0xFF {
        case SQLITE_BUSY, SQLITE_LOCKED: return .locked
        case SQLITE_READONLY, SQLITE_PERM: return .readOnly
        case SQLITE_CANTOPEN: return system.code == 0 ? .diskFailed : .cannotOpen(system)
        case SQLITE_FULL: return .noRoom
        case SQLITE_IOERR: return system.reason == .noRoom ? .noRoom : .diskFailed
        case SQLITE_NOMEM: return .outOfMemory
        case SQLITE_NOTADB: return .notADatabase
        case SQLITE_CORRUPT: return .corrupt
        case SQLITE_CONSTRAINT: return .refused
        case SQLITE_ERROR:
            return isAboutTables(String(cString: sqlite3_errmsg(connection))) ? .unexpectedTables : .unknown
        default: return .unknown
        }
    }

    /// SQLite has one code for all that is wrong with a statement, so only its message tells these apart.
    private static func isAboutTables(_ message: String) -> Bool {
        ["no such table", "no such column", "table ", "vtable constructor", "invalid fts5", "unsupported file format"]
            .contains { message.utf8.starts(with: $0.utf8) }
    }
}

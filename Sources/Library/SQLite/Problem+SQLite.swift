import CDaybookSQLite
import DaybookSystem
import Glibc

extension Problem {
    package static func locked(_ path: String) -> Problem {
        Problem(
            "Another program is keeping \(path) locked.", next: "Let it finish or close it, then try again.",
            kind: .busy)
    }

    /// SQLite's result code in the user's terms. Its own messages are never shown: they can quote an entry.
    init(sqlite code: Int32, on connection: OpaquePointer?, path: String) {
        let systemCode = connection.map { sqlite3_system_errno($0) } ?? 0
        switch code & 0xFF {
        case SQLITE_BUSY, SQLITE_LOCKED:
            self = .locked(path)
        case SQLITE_READONLY, SQLITE_PERM:
            self.init(
                "\(path) or its folder is read-only.",
                next: "Make both writable, or copy the file to where you can write.", kind: .readOnly)
        case SQLITE_CANTOPEN where systemCode != 0:
            self.init(
                "Cannot open \(path): \(ErrorNumber(systemCode).text.lowercased()).",
                next: "Check the path and its permissions.", kind: .readOnly)
        case SQLITE_IOERR where [ENOSPC, EDQUOT, EFBIG].contains(systemCode), SQLITE_FULL:
            self.init(
                "There is no room to write \(path): the disk is full, or a limit on file size is reached.",
                next: "Nothing was changed. Free some space and try again.", kind: .system)
        case SQLITE_IOERR, SQLITE_CANTOPEN:
            self.init(
                "The disk failed while \(path) was read or written; it may be full.",
                next: "Check the disk and its free space, then run: daybook check", kind: .system)
        case SQLITE_NOMEM:
            self.init("There is not enough memory.", next: "Close other programs and try again.", kind: .system)
        case SQLITE_NOTADB:
            self.init("\(path) is not a Daybook journal or any other SQLite file.", next: "Check the path.")
        case SQLITE_CORRUPT:
            self.init("Part of \(path) is damaged.", next: "To see what mends it, run: daybook check", kind: .damaged)
        default:
            self.init(
                "The tables in \(path) are not as Daybook expects; another program may have changed them.",
                next: "To see what mends it, run: daybook check", kind: .damaged)
        }
    }
}

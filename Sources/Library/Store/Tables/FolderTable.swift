import DaybookSQLite
import DaybookText

/// A folder of notes, or a single file, that the journal keeps in step with.
package struct FollowedFolder: Equatable, Sendable {
    /// Absolute, with links resolved.
    package let path: String
    /// For `in:NAME`.
    package let name: String
    /// Sums up the names, sizes and times of its files when they were last read. Nil before the first time.
    package let stamp: Int?
    package var options: FolderOptions

    package func isNamed(_ other: String) -> Bool { Folding.caseless(name) == Folding.caseless(other) }

    /// Whether `other` is this path or lies below it.
    package func holds(_ other: String) -> Bool {
        other.utf8.elementsEqual(path.utf8) || other.utf8.starts(with: (path + "/").utf8)
    }
}

/// The table `folders`.
struct FolderTable {
    let database: Database

    /// In SQL, whether the column `path` is the first parameter or lies below it. "0" comes right after "/".
    static let isBelow: String = "(path = ?1 OR (path > ?1 || '/' AND path < ?1 || '0'))"

    /// In SQL, the column `path` with the first parameter at its start replaced by the second.
    static let movedPath: String = "?2 || substr(path, length(?1) + 1)"

    /// Format 1 has no tables for followed folders.
    func exists() throws -> Bool { try Schema.markedVersion(of: database) >= 2 }

    /// Parent folders come first.
    func all() throws -> [FollowedFolder] {
        guard try exists() else { return [] }
        return try database.all("SELECT * FROM folders ORDER BY path") {
            FollowedFolder(
                path: $0.text(0), name: $0.text(1), stamp: $0.integerIfPresent(2),
                options: $0.textIfPresent(3).map(FolderOptions.init(stored:)) ?? FolderOptions())
        }
    }

    func add(path: String, name: String) throws {
        try database.run("REPLACE INTO folders(path, name) VALUES(?, ?)", .text(path), .text(name))
    }

    func remove(path: String) throws {
        try database.run("DELETE FROM folders WHERE path = ?", .text(path))
    }

    func setStamp(_ stamp: Int, of path: String) throws {
        try database.run("UPDATE folders SET stamp = ? WHERE path = ?", .integer(stamp), .text(path))
    }

    func setOptions(_ options: FolderOptions, of path: String) throws {
        try database.run("UPDATE folders SET options = ? WHERE path = ?", .text(options.stored), .text(path))
    }

    /// The folders are compared file by file again, and still count as read before.
    func outdateStamps() throws {
        try database.execute("UPDATE folders SET stamp = 0 WHERE stamp NOTNULL")
    }

    func forgetStamps() throws {
        try database.execute("UPDATE folders SET stamp = NULL")
    }

    func move(_ old: String, to new: String) throws {
        try database.run(
            "UPDATE OR REPLACE folders SET path = \(Self.movedPath) WHERE \(Self.isBelow)", .text(old), .text(new))
    }
}

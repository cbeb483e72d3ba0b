import DaybookSQLite

/// A file of a followed folder, as it was when it was last read.
package struct KnownFile: Equatable, Sendable {
    package let path: String
    /// Sums up its size and times.
    package let stamp: Int
    /// Whether it could not be read. Its entries then stay as they were.
    package let isBroken: Bool

    package init(path: String, stamp: Int, isBroken: Bool) {
        self.path = path
        self.stamp = stamp
        self.isBroken = isBroken
    }
}

/// A followed folder or a folder inside it, as it was when it last held notes.
package struct KnownPlace: Hashable, Sendable {
    package let path: String
    package let inode: Int
    /// Whether it lay on another disk than the folder around it.
    package let isMountPoint: Bool

    package init(path: String, inode: Int, isMountPoint: Bool) {
        self.path = path
        self.inode = inode
        self.isMountPoint = isMountPoint
    }
}

/// The tables `note_files` and `note_folders`.
struct NoteFileTable {
    let database: Database

    func files(below path: String) throws -> [KnownFile] {
        try database.all("SELECT path, stamp, broken FROM note_files WHERE \(FolderTable.isBelow)", .text(path)) {
            KnownFile(path: $0.text(0), stamp: $0.integer(1), isBroken: $0.integer(2) != 0)
        }
    }

    /// Formats before 3 have none.
    func places(below path: String) throws -> [KnownPlace] {
        guard try VersionTable(database: database).exists() else { return [] }
        return try database.all("SELECT * FROM note_folders WHERE \(FolderTable.isBelow)", .text(path)) {
            KnownPlace(path: $0.text(0), inode: $0.integer(1), isMountPoint: $0.integer(2) != 0)
        }
    }

    func save(_ place: KnownPlace) throws {
        try database.run(
            "REPLACE INTO note_folders VALUES(?, ?, ?)", .text(place.path), .integer(place.inode),
            .flag(place.isMountPoint))
    }

    func removePlaces(below path: String) throws {
        try database.run("DELETE FROM note_folders WHERE \(FolderTable.isBelow)", .text(path))
    }

    func brokenPaths() throws -> [String] {
        try database.all("SELECT path FROM note_files WHERE broken") { $0.text(0) }
    }

    /// Of the file, or of all below the folder.
    func forgetStamp(of path: String) throws {
        try database.run("UPDATE note_files SET stamp = 0 WHERE \(FolderTable.isBelow)", .text(path))
    }

    func save(_ file: KnownFile) throws {
        try database.run(
            "REPLACE INTO note_files(path, stamp, broken) VALUES(?, ?, ?)", .text(file.path), .integer(file.stamp),
            .flag(file.isBroken))
    }

    func remove(path: String) throws {
        try database.run("DELETE FROM note_files WHERE path = ?", .text(path))
    }

    func forgetStamps() throws {
        try database.execute("UPDATE note_files SET stamp = 0")
    }

    func move(_ old: String, to new: String) throws {
        try database.run(
            "UPDATE OR REPLACE note_files SET path = \(FolderTable.movedPath) WHERE \(FolderTable.isBelow)", .text(old),
            .text(new))
    }
}

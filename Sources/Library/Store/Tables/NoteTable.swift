import DaybookModel
import DaybookSQLite
import DaybookText

/// What ties an entry to its note in a followed file.
struct NoteRow: Equatable {
    /// The entry's.
    var id: Int
    var path: String
    /// Stays the same when a file is moved.
    var inode: Int
    /// What the note is known by within its file, such as its date and heading.
    var key: Int
    /// Of its text, to know it in another file.
    var digest: Int
    var lines: LineMap
    /// As the file had them. Any others were given here.
    var tags: [String]
    var isStarred: Bool
    /// The names of the fields that the file had. Nil for a link of format 2, whose entry has no others.
    var fieldNames: [String]?
    /// The note was deleted. The link stays while its entry is in the trash, in case the note comes back.
    var isGone: Bool = false

    func isFieldOfFile(_ name: String) -> Bool { fieldNames?.contains(name) ?? true }

    /// The file's fields, and those of `others` that did not come from the file.
    func fields(ofFile file: JSONObject, adding others: JSONObject) -> JSONObject {
        JSONObject(members: file.members + others.members.filter { !isFieldOfFile($0.key) && file[$0.key] == nil })
    }
}

/// The table `notes`.
struct NoteTable {
    let database: Database

    private static let columns: String = "id, path, inode, key, digest, lines, tags, starred, gone, fields"
    private static let select: String = "SELECT * FROM notes WHERE "
    private static let replacement: String = "REPLACE INTO notes(\(columns)) VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"

    /// Nil unless the entry follows a note that is still there.
    func link(of id: Int) throws -> NoteRow? {
        try database.first(Self.select + "id = ? AND NOT gone", .integer(id), read: Self.read)
    }

    /// The same, or the link of a note that has gone.
    func anyLink(of id: Int) throws -> NoteRow? {
        try database.first(Self.select + "id = ?", .integer(id), read: Self.read)
    }

    func links(inFile path: String) throws -> [NoteRow] {
        try database.all(Self.select + "path = ? AND NOT gone ORDER BY id", .text(path), read: Self.read)
    }

    func links(below path: String) throws -> [NoteRow] {
        try database.all(Self.select + FolderTable.isBelow, .text(path), read: Self.read)
    }

    /// Newest entry first.
    func goneLinks() throws -> [NoteRow] {
        try database.all(Self.select + "gone ORDER BY id DESC", read: Self.read)
    }

    func isLinked(_ id: Int) throws -> Bool {
        try database.integer("SELECT 1 FROM notes WHERE id = ?", .integer(id)) != nil
    }

    /// Ids, ascending.
    func ids(below path: String) throws -> [Int] {
        try database.all(
            "SELECT id FROM notes WHERE \(FolderTable.isBelow) AND NOT gone AND id IN (SELECT id FROM entries)",
            .text(path)
        ) { $0.integer(0) }.sorted()
    }

    /// Entries without a link that were read from one of these sources, or have a path that no import gave them.
    func unlinkedIDs(fromSources sources: [Int]) throws -> [Int] {
        let select = """
            SELECT id FROM provenance WHERE source IN (\(sources.map(String.init).joined(separator: ",")))
            UNION SELECT id FROM origins WHERE path <> '' AND id NOT IN (SELECT id FROM provenance WHERE imported NOTNULL)
            EXCEPT SELECT id FROM notes
            """
        return try database.all(select) { $0.integer(0) }
    }

    func save(_ link: NoteRow) throws {
        try database.run(
            Self.replacement, .integer(link.id), .text(link.path), .integer(link.inode), .integer(link.key),
            .integer(link.digest), .text(link.lines.stored), .text(JSON.strings(link.tags).text), .flag(link.isStarred),
            .flag(link.isGone), .optional(link.fieldNames.map { JSON.strings($0).text }))
    }

    func erase(_ id: Int) throws {
        try database.run("DELETE FROM notes WHERE id = ?", .integer(id))
    }

    /// Returns the ids of its notes that were still there.
    func erase(inFile path: String) throws -> [Int] {
        let ids = try links(inFile: path).map(\.id)
        try database.run("DELETE FROM notes WHERE path = ?", .text(path))
        return ids
    }

    func eraseIfGone(_ id: Int) throws {
        try database.run("DELETE FROM notes WHERE id = ? AND gone", .integer(id))
    }

    func move(_ old: String, to new: String) throws {
        try database.run(
            "UPDATE notes SET path = \(FolderTable.movedPath) WHERE \(FolderTable.isBelow)", .text(old), .text(new))
    }

    private static func read(_ row: Row) -> NoteRow {
        NoteRow(
            id: row.integer(0), path: row.text(1), inode: row.integer(2), key: row.integer(3), digest: row.integer(4),
            lines: LineMap(stored: row.text(5)), tags: Tags.list(stored: row.borrowed(6)),
            isStarred: row.integer(7) != 0, fieldNames: row.textIfPresent(9)?.withBytes(Tags.list(stored:)),
            isGone: row.integer(8) != 0)
    }
}

import DaybookModel
import DaybookSQLite

/// What an entry says and where it lies, without its text.
struct EntryState: Equatable {
    /// The digest of its content.
    let content: Int
    let isTrashed: Bool

    init(_ stored: StoredEntry) {
        content = stored.entry.contentDigest
        isTrashed = stored.isTrashed
    }

    fileprivate init(stored text: String) {
        let numbers = [Int](spaced: text)
        content = numbers.first ?? 0
        isTrashed = numbers.count > 1
    }

    fileprivate var stored: String { ([content] + (isTrashed ? [1] : [])).spaced }
}

/// What the last import did to an entry.
struct ImportChange {
    /// Nil if the import added the entry.
    var before: EntryState?
    var after: EntryState
    /// What was remembered of its record before, as `rememberedImport` gives it.
    var lastImport: String?
}

/// The table `import_changes`, and the columns of `provenance` that undoing an import needs.
struct ImportChangeTable {
    let database: Database

    func all() throws -> [Int: ImportChange] {
        var changes: [Int: ImportChange] = [:]
        try database.each("SELECT * FROM import_changes") { row in
            changes[row.integer(0)] = ImportChange(
                before: row.textIfPresent(1).map(EntryState.init), after: EntryState(stored: row.text(2)),
                lastImport: row.textIfPresent(3))
        }
        return changes
    }

    func replaceAll(with changes: [Int: ImportChange]) throws {
        try database.execute("DELETE FROM import_changes")
        for (id, change) in changes {
            try database.run(
                "INSERT INTO import_changes VALUES(?, ?, ?, ?)", .integer(id), .optional(change.before?.stored),
                .text(change.after.stored), .optional(change.lastImport))
        }
    }

    func erase(_ id: Int) throws {
        try database.run("DELETE FROM import_changes WHERE id = ?", .integer(id))
    }

    /// The digests, source, format and time of the entry's last record, parted by commas.
    func rememberedImport(of id: Int) throws -> String? {
        try database.first(
            "SELECT imported, source, format, modified FROM provenance WHERE id = ? AND imported NOTNULL", .integer(id)
        ) { row in (0..<4).map(row.text).joined(separator: ",") }
    }

    func restoreRememberedImport(_ text: String?, of id: Int) throws {
        let parts = (text ?? ",,,").split(separator: ",", omittingEmptySubsequences: false).map(String.init)
        guard parts.count == 4 else { return }
        try database.run(
            "UPDATE provenance SET (imported, source, format, modified) = (nullif(?, ''), ?, ?, ?) WHERE id = ?",
            .text(parts[0]), .optional(Int(parts[1])), .optional(Int(parts[2])), .optional(Int(parts[3])), .integer(id))
    }

    /// By id, when undoing an import put the entry in the trash. It is zero for one that was reverted, and
    /// negative for one that went there with its followed folder.
    func marksOfUndoing() throws -> [Int: Int] {
        var marks: [Int: Int] = [:]
        try database.each("SELECT id, undone FROM provenance WHERE undone NOTNULL") {
            marks[$0.integer(0)] = $0.integer(1)
        }
        return marks
    }

    func setMarkOfUndoing(_ mark: Int?, of id: Int) throws { try setUndone(.optional(mark), of: id) }

    /// The two states follow a zero, so that the column still reads as that mark.
    func markAsReverted(_ id: Int, from after: EntryState, to before: EntryState) throws {
        try setUndone(.text(["0", before.stored, after.stored].joined(separator: ",")), of: id)
    }

    func undoneChange(of id: Int) throws -> (before: EntryState, after: EntryState)? {
        let text = try database.first("SELECT undone FROM provenance WHERE id = ?", .integer(id)) { $0.text(0) }
        guard let parts = text?.split(separator: ",").map(String.init), parts.count == 3 else { return nil }
        return (EntryState(stored: parts[1]), EntryState(stored: parts[2]))
    }

    private func setUndone(_ value: Value, of id: Int) throws {
        try database.run(
            "INSERT INTO provenance(id, undone) VALUES(?, ?2) ON CONFLICT(id) DO UPDATE SET undone = ?2", .integer(id),
            value)
    }
}

extension Journal {
    var importChangeTable: ImportChangeTable { ImportChangeTable(database: database) }
}

import DaybookAttachments
import DaybookModel
import DaybookSQLite

extension Entry {
    /// The first columns of `entries`, `trash` and `history` alike.
    static let columns: String = "id,uuid,date,modified,starred,tags,metadata,title,body"
    static let columnCount: Int = 9

    /// Sets all but the id and the uuid from `values`.
    static let assignment: String =
        "(date, modified, starred, tags, metadata, title, body) = (?3, ?4, ?5, ?6, ?7, ?8, ?9)"

    /// SQLite reads no larger offset, and it sorts the entries.
    private static let offsetLimit: Int = 15 * 3600

    init(_ row: Row) {
        self.init(
            id: row.integer(0), uuid: row.text(1), date: EntryDate(stored: row.borrowed(2)),
            modified: EntryDate(stored: row.borrowed(3)).instant, title: row.text(7), body: row.text(8),
            tags: Tags.list(stored: row.borrowed(5)), isStarred: row.integer(4) != 0)
        storedMetadata = JSONObject(stored: row.borrowed(6))
    }

    /// In the order of `columns`.
    var values: [Value] {
        [
            .integer(id), .text(uuid), .text(date.iso), .text(EntryDate.utcText(modified)), .flag(isStarred),
            .text(JSON.strings(tags).text), .text(storedMetadata.text), .text(title), .text(body),
        ]
    }

    var isOversized: Bool { title.utf8.count + body.utf8.count > Limits.entryBytes }

    /// Refuses an entry that the journal cannot hold.
    package func validate() throws {
        guard !isOversized else { throw LimitError.entrySize }
        guard files.count <= Limits.filesOfAnEntry else { throw FileError.tooMany }
        guard date.isInCalendar else { throw JournalError.dateOutsideCalendar }
        guard abs(date.offset ?? 0) < Self.offsetLimit else { throw JournalError.offsetTooLarge(date: date.iso) }
    }
}

import DaybookModel
import DaybookSQLite

/// What the index needs of an entry, copied out of its row so that another thread can cut it.
struct RawEntry {
    /// The queue has the first five of these, in the same order.
    static let columns: String = "id, body, title, tags, metadata, date, starred"

    let id: Int
    let body: [UInt8]
    let title: [UInt8]
    /// JSON, as stored.
    let tags: [UInt8]
    let metadata: [UInt8]
    let stamp: DateAndStar

    init(entry row: Row) {
        self.init(row, stamp: DateAndStar(date: EntryDate(stored: row.borrowed(5)), isStarred: row.integer(6) != 0))
    }

    /// The text as it was indexed. Taking it out of the index needs no date.
    init(queued row: Row) {
        self.init(row, stamp: DateAndStar(bits: 0))
    }

    private init(_ row: Row, stamp: DateAndStar) {
        id = row.integer(0)
        body = row.bytes(1)
        title = row.bytes(2)
        tags = row.bytes(3)
        metadata = row.bytes(4)
        self.stamp = stamp
    }
}

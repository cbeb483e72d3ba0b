import DaybookModel
import DaybookSQLite

/// What the index needs of an entry, copied out of its row so that another thread can cut it.
struct RawEntry {
    static let selectEntries: String = """
        SELECT id, body, title, tags, metadata, path, name, date, starred, stand_in_date, excluded \
        FROM entries LEFT JOIN origins USING(id)
        """
    /// It gives the first seven of those columns. The queue has a path and a name only if they have changed.
    static let selectQueued: String = """
        SELECT id, body, title, tags, metadata, ifnull(q.path, o.path), ifnull(q.name, o.name) \
        FROM index_queue q LEFT JOIN origins o USING(id) ORDER BY id
        """

    let id: Int
    let body: [UInt8]
    let title: [UInt8]
    /// JSON, as stored.
    let tags: [UInt8]
    let metadata: [UInt8]
    /// Its path and its name.
    let origin: Origin
    let stamp: DateAndStar
    /// What was read in its attached files.
    var fileTexts: [String] = []

    init(entry row: Row) {
        let stamp = DateAndStar(
            date: EntryDate(stored: row.borrowed(7)), isDated: !row.borrowed(9).elementsEqual(row.borrowed(7)),
            isStarred: row.integer(8) != 0, isExcluded: row.integer(10) != 0)
        self.init(row, stamp: stamp)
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
        origin = Origin(path: row.text(5), name: row.text(6))
        self.stamp = stamp
    }
}

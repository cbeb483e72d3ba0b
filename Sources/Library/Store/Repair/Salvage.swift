import DaybookAttachments
import DaybookModel
import DaybookSQLite
import DaybookText

/// Every version of every entry that the pages of a damaged journal still hold.
struct Salvage {
    /// An entry, and the versions before it.
    struct Find {
        var current: StoredEntry
        var past: [PastVersion] = []
        var isCutShort: Bool = false
        /// Its own row is lost, and the last version in its history stands in.
        var isFromHistory: Bool = false
    }

    private struct HistoryRow {
        let step: Int
        let version: PastVersion
    }

    private var findsByUUID: [String: Find] = [:]
    private var history: [HistoryRow] = []

    /// By rising id.
    static func finds(in pages: PageReader, progress: (Double) -> Void) -> [Find] {
        var salvage = Salvage()
        pages.forEachRow(havingValues: { $0 >= Entry.columnCount }, progress: progress) { salvage.take($0) }
        salvage.attachHistory()
        return salvage.findsByUUID.values.sorted { $0.current.id < $1.current.id }
    }

    /// The encrypted files, which cannot be read without the keys in their rows.
    static func sealedFiles(in pages: PageReader) -> [StoredFile] {
        var files: [StoredFile] = []
        pages.forEachRow(havingValues: { $0 == FileTable.columnCount }, progress: { _ in }) { row in
            guard case .integer(let bytes) = row.values[1], case .blob(let key) = row.values[2] else { return }
            files.append(StoredFile(hash: String(utf8: row.values[0].bytes), bytes: bytes, key: key))
        }
        return files
    }

    /// Rows are told apart by their shape. A column that is the rowid is stored as null: `id` in `entries` and `trash`,
    /// but `step` in `history`.
    private mutating func take(_ row: PageReader.RawRow) {
        guard var entry = Entry(salvaged: row.values) else { return }
        let tenth = row.values.dropFirst(Entry.columnCount).first
        if case .integer(let id) = row.values[0] {
            entry.id = id
            let timeTrashed = row.values.dropFirst(HistoryTable.trashedColumn).first?.utcTime
            let version = PastVersion(entry: entry, lostConflict: tenth?.isSet == true, timeTrashed: timeTrashed)
            history.append(HistoryRow(step: row.rowid, version: version))
        } else {
            entry.id = row.rowid
            keep(Find(current: StoredEntry(entry: entry, timeTrashed: tenth?.utcTime), isCutShort: row.isCutShort))
        }
    }

    /// Without the list of free pages, an entry can turn up in older states too.
    private mutating func keep(_ find: Find) {
        let uuid = find.current.entry.uuid
        if let other = findsByUUID[uuid], other.recency >= find.recency { return }
        findsByUUID[uuid] = find
    }

    private mutating func attachHistory() {
        let uuidsByID = Dictionary(findsByUUID.map { ($0.value.current.id, $0.key) }) { first, _ in first }
        for row in history.sorted(by: { $0.step < $1.step }) {
            let entry = row.version.entry
            let uuid = findsByUUID[entry.uuid] == nil ? uuidsByID[entry.id] ?? entry.uuid : entry.uuid
            findsByUUID[uuid, default: Find(current: StoredEntry(entry: entry), isFromHistory: true)].past.append(
                row.version)
        }
        for (uuid, find) in findsByUUID where find.isFromHistory {
            guard let last = findsByUUID[uuid]?.past.popLast() else { continue }
            findsByUUID[uuid]?.current = StoredEntry(entry: last.entry)
        }
    }
}

extension Salvage.Find {
    /// The later state is the greater, and of two copies of one state the whole one.
    fileprivate var recency: (Int, Int) { (current.timeTrashed ?? current.entry.modified, isCutShort ? 0 : 1) }
}

extension Entry {
    /// Nil unless the values begin as an entry's do.
    fileprivate init?(salvaged values: [Value]) {
        let texts = values.prefix(Entry.columnCount).map(\.bytes)
        let date = texts[2]
        guard !texts[1].isEmpty, date.count >= 10, date[0].isASCIIDigit, date[4] == UInt8(ascii: "-") else {
            return nil
        }
        self.init(
            uuid: String(utf8: texts[1]), date: date.withUnsafeBufferPointer(EntryDate.init(stored:)),
            modified: texts[3].withUnsafeBufferPointer(EntryDate.init(stored:)).instant, title: String(utf8: texts[7]),
            body: String(utf8: texts[8]), tags: texts[5].withUnsafeBufferPointer(Tags.list(stored:)),
            isStarred: values[4].isSet)
        storedMetadata = texts[6].withUnsafeBufferPointer(JSONObject.init(stored:))
    }
}

extension Value {
    fileprivate var bytes: [UInt8] { if case .blob(let bytes) = self { bytes } else { [] } }
    fileprivate var isSet: Bool { if case .integer(let number) = self { number != 0 } else { false } }

    /// Nil unless it has the form of `trashed`: a column that another program added to `entries` is no time of deletion.
    fileprivate var utcTime: Int? {
        guard bytes.count == 20, bytes.last == UInt8(ascii: "Z") else { return nil }
        return bytes.withUnsafeBufferPointer(EntryDate.init(stored:)).instant
    }
}

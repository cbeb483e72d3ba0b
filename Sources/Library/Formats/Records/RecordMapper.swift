import DaybookModel
import DaybookSystem
import DaybookText

/// Makes records from the rows of a table or the objects of a JSON file. What has no role goes into the metadata.
final class RecordMapper {
    /// An app's database, which differs from a file that someone can mend: its times are UTC wherever the writer
    /// was, its lists are tags, and a row without a date cannot be given one.
    struct Store {
        let modified: Int?
    }

    /// Such as tags, labels and activities. Any further ones stay in the metadata.
    private static let mostTagFields: Int = 4

    private let fields: FieldChoice
    private let table: String
    private let store: Store?
    private let run: ImportRun
    private var roles: [String: (role: FieldRole, rank: Int)?] = [:]
    private var zones: ZoneCache = ZoneCache()
    private var keptKeys: Set<String> = []

    init(sample: TableSample, source: String, store: Store? = nil, run: ImportRun) throws {
        fields = try locatingErrors(at: source) { try FieldChoice(sample: sample.rows, options: run.options) }
        table = sample.name
        self.store = store
        self.run = run
        if let summary = fields.summary { run.remarks.add(summary) }
        if store != nil && !sample.rows.isEmpty && fields.names[.date] == nil { throw noDate.at(source) }
    }

    /// `rowID` is the row's number in a database.
    func record(from object: JSONObject, rowID: Int? = nil) throws -> ImportRecord {
        var row = Row(object, role: role)
        let (date, written) = try takeDate(from: &row, rowID: rowID)
        var entry = Entry(date: date)
        entry.title = try takeText(.title, from: &row)
        entry.body = try takeText(.body, from: &row)
        let isOwnExport = object["inline_tags"] != nil
        entry.tags = takeTags(from: &row)
        entry.isStarred = row.take(.star, as: \.boolValue) ?? false
        entry.metadata = row.take(.metadata) { $0.object ?? $0.string.flatMap { try? JSON(parsing: $0).object } } ?? [:]
        // Only Daybook's own lists of files are taken, and any other stays in the metadata.
        if isOwnExport, let files = AttachedFile.list(from: object["files"]) {
            row.drop("files")
            entry.files = files
        } else {
            entry.storedMetadata = entry.metadata
        }
        let modified = row.take(.modified) { $0.scalarText.flatMap(instant) }
        let identity = takeIdentity(from: &row, date: date, written: written, rowID: rowID)
        for member in row.unclaimed where !(isOwnExport && entry.takeOrigin(from: member)) {
            entry.metadata.members.append(member)
            if keptKeys.count < 1000 && keptKeys.insert(member.key).inserted {
                run.remarks.count(.fieldsKept, example: member.key.quoted)
            }
        }
        return ImportRecord(entry: entry, identity: identity, modified: modified)
    }

    private var noDate: ImportError {
        fields.names[.date] == nil ? .noDateField(known: fields.allNames) : .recordHasNoDate
    }

    private func role(of key: String) -> (role: FieldRole, rank: Int)? {
        if let known = roles[key] { return known }
        let role = fields.role(of: key)
        if roles.count < 1000 { roles[key] = .some(role) }
        return role
    }

    private func takeDate(from row: inout Row, rowID: Int?) throws -> (date: EntryDate, written: String) {
        guard var text = row.take(.date, as: { $0.scalarText ?? $0.text }) else {
            guard let store, let known = row.value(.modified)?.scalarText.flatMap(instant) ?? store.modified else {
                throw noDate
            }
            run.remarks.count(
                .rowsWithoutDate, example: rowID.map { "row \($0)" } ?? table)
            return (EntryDate(instant: known, in: run.options.zone), "")
        }
        // Notion's way to write a span of days.
        if let (start, end) = text.cut(at: " → "), start.isDate {
            run.remarks.count(.dateRanges, example: text.quoted)
            row.keep(.init("until", .string(end)))
            text = start
        }
        let ownZone = row.take(.zone) { $0.string.flatMap { zones.zone(named: $0) } }
        let zone = ownZone ?? run.options.zone
        guard var written = try run.dates.dateIfAny(text) ?? serialDay(text, before: row.value(.time)) else {
            return (try numericDate(text, in: zone), text)
        }
        if written.secondOfDay == nil {
            let day = written.day.iso
            let timed = row.take(.time) { value in
                value.string.flatMap { time in DateReader.date(from: day + " " + time).map { (time, $0) } }
            }
            if let (time, withTime) = timed {
                text += " " + time
                written = withTime
            }
        }
        let date = written.date(in: zone)
        let isUTCByConvention = written.offset == 0 && (store != nil || ownZone != nil)
        return (isUTCByConvention ? EntryDate(instant: date.instant, in: zone) : date, text)
    }

    /// A spreadsheet's whole day count, if a column of times goes with it.
    private func serialDay(_ text: String, before time: JSON?) -> WrittenDate? {
        guard time != nil, case .serial(let day, nil)? = NumericDate(text.trimmed) else { return nil }
        run.remarks.add(.spreadsheetDates)
        return DateReader.date(from: day.iso)
    }

    private func numericDate(_ text: String, in zone: Zone) throws -> EntryDate {
        switch NumericDate(text.trimmed) {
        case .instant(let seconds):
            run.remarks.add(.timesSince(year: fields.countsFrom2001 ? 2001 : 1970))
            return EntryDate(instant: seconds + (fields.countsFrom2001 ? NumericDate.appleEpoch : 0), in: zone)
        case .serial(let day, let second):
            run.remarks.add(.spreadsheetDates)
            return second.map { EntryDate(day: day, secondOfDay: $0, in: zone) } ?? EntryDate(day: day)
        case nil:
            throw ImportError.unreadableDate(text)
        }
    }

    private func instant(_ text: String) -> Int? {
        if let date = run.dates.plainDate(text)?.date(in: run.options.zone) {
            return date.instantIfInCalendar
        }
        guard case .instant(let seconds) = NumericDate(text) else { return nil }
        return seconds + (fields.countsFrom2001 ? NumericDate.appleEpoch : 0)
    }

    private func takeText(_ role: FieldRole, from row: inout Row) throws -> String {
        let text = row.take(role) { value -> String? in
            if let text = value.scalarText { return text }
            guard let lines = value.array?.map(\.string), !lines.contains(nil) else { return nil }
            return lines.compactMap { $0 }.joined(separator: "\n")
        }
        guard store == nil, text == nil, row.value(role) != nil else { return text ?? "" }
        throw ImportError.fieldIsNoText(role: "\(role)")
    }

    private func takeTags(from row: inout Row) -> [String] {
        var tags: [String] = []
        for _ in 0..<Self.mostTagFields { tags += row.take(.tags, as: \.tagNames) ?? [] }
        if store != nil { tags += row.takeListsOfWords() }
        // Only Daybook writes this field, and its tags come back as they were.
        guard let inline = row.take(.inlineTags, as: \.tagNames) else { return tags.asTags }
        let inText = Set(inline)
        return tags.filter { !inText.contains($0) && !$0.isBlank }
    }

    private func takeIdentity(from row: inout Row, date: EntryDate, written: String, rowID: Int?)
        -> ImportRecord.Identity
    {
        if let uuid = row.take(.uuid, as: { $0.string.flatMap { $0.isBlank ? nil : $0 } }) {
            // An entry shown as JSON has its number, which means nothing in another journal.
            _ = row.take(.id) { $0.scalarText.flatMap { Int($0) } }
            return .uuid(uuid)
        }
        if let uuid = row.take(.id, as: { $0.string.flatMap { $0.isUUID ? $0 : nil } }) { return .uuid(uuid) }
        guard let id = row.value(.id)?.scalarText ?? rowID.map(String.init), !id.isBlank else {
            return .content(dateAsWritten: written)
        }
        if id.utf8.count >= 16 && !id.isNumber { return .key("record/\(table)/\(id)") }
        // A short id may be a row number. With a day alone, two files could share both.
        return date.offset == nil ? .content(dateAsWritten: written) : .key("record/\(table)/\(id)/\(written)")
    }
}

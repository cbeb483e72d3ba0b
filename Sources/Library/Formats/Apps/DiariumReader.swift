import DaybookModel
import DaybookSQLite
import DaybookSystem
import DaybookText

/// Diarium's JSON export: one list, or a file for each entry. Its times are those of the writer's clock.
struct DiariumReader: AppReader {
    let format: ImportFormat = .diarium
    let formatName: String = "Diarium export"
    let files: [InputFile]

    func read(into run: ImportRun) throws {
        // An entry's media are in a folder named after its time, such as "2024-03-05_180500123".
        let media = Dictionary(grouping: files.filter { $0.components.dropLast(2).last == "media" }) {
            Self.digits(ofTime: $0.components.dropLast().last ?? "")
        }
        let entries = files.ending(in: "json").filter { !$0.components.contains("media") }
        try run.addObjects(in: entries) { fields, _ in
            guard let time = fields.text("date") else { throw ImportError.missingField("date", format) }
            let location = (fields["location"]?.array ?? []).map { $0.scalarText.flatMap(Double.init) }
            let own = media[Self.digits(ofTime: time)] ?? []
            var details = EntryDetails(
                latitude: location.first ?? nil, longitude: location.dropFirst().first ?? nil,
                people: fields.names("people"), attachments: own.map(\.fileName), contents: own.map { .member($0) },
                others: ["tracker": fields["tracker"] ?? .null])
            details.conditions = fields.text("weather")
            return try Self.record(fields, at: run.dates.date(time), details: details, run: run)
        }
    }

    /// For the export and the backup alike, which know an entry by its time.
    static func record(_ fields: JSONObject, at time: WrittenDate, details: EntryDetails, run: ImportRun) throws
        -> ImportRecord?
    {
        var details = details
        details.mood = fields.number("rating") == 0 ? nil : fields["rating"]
        let entry = Entry(
            date: time.date(in: run.options.zone), title: fields.text("heading") ?? "",
            body: try HTMLConverter.markdown(ofPossible: fields.text("html") ?? ""), tags: fields.names("tags").asTags,
            metadata: try details.metadata(in: run))
        return run.record(entry, identity: .key("diarium/\(time.day.iso)/\(time.secondOfDay ?? 0)"))
    }

    /// Down to the second.
    private static func digits(ofTime text: String) -> String {
        String(utf8: text.utf8.filter(\.isASCIIDigit).prefix(14))
    }
}

/// Diarium's backup, an SQLite file.
struct DiariumBackupReader: EntryReader {
    /// The table `Tags` holds all three.
    private enum TagType: Int {
        case tag, person, tracker
    }

    /// An entry's id is its time, in steps of 100 ns from the year 1.
    private static let stepsPerSecond: Int = 10_000_000

    let format: ImportFormat = .diarium
    let formatName: String = "Diarium backup"
    let file: InputFile
    let copy: StoreCopy

    static func recognises(tables: [String]) -> Bool { Set(tables).isSuperset(of: ["Entries", "Tags", "EntryTags"]) }

    func read(into run: ImportRun) throws {
        try copy.reading {
            let tags = try labels(ofType: .tag, "Value")
            let people = try labels(ofType: .person, "Value")
            let hasValues = try hasColumn("TrackingValue", in: "EntryTags")
            let trackers = try labels(
                ofType: .tracker, hasValues ? "Value || coalesce(': ' || TrackingValue, '')" : "Value")
            let media = try media(for: run)
            run.totalWork = try copy.database.integer("SELECT count(*) FROM Entries") ?? 0
            let sql =
                "SELECT DiaryEntryId, Heading, Text, Rating, Latitude, Longitude FROM Entries ORDER BY DiaryEntryId"
            try copy.database.each(sql) { row in
                let id = row.integer(0)
                try run.add(at: "\(file.name), entry \(id)") {
                    let clock = EntryDate(instant: id / Self.stepsPerSecond + Day.earliest.number * 86_400, offset: 0)
                    guard clock.isInCalendar else { throw ImportError.dateOutsideCalendar }
                    let time = try run.dates.date(String(clock.iso.prefix("2024-03-05T18:05:00".count)))
                    let fields: JSONObject = [
                        "heading": .string(row.text(1)), "html": .string(row.text(2)),
                        "rating": .integer(row.integer(3)),
                        "tags": .strings(tags[id] ?? []),
                    ]
                    let details = EntryDetails(
                        latitude: row.real(4), longitude: row.real(5), people: people[id] ?? [],
                        attachments: media[id, default: []].map(\.name),
                        contents: media[id, default: []].map(\.content),
                        others: ["tracker": .strings(trackers[id] ?? [])])
                    return try DiariumReader.record(fields, at: time, details: details, run: run)
                }
                run.advance(by: 1)
            }
        }
    }

    /// By their entries' ids.
    private func media(for run: ImportRun) throws -> [Int: [(name: String, content: FileContent?)]] {
        guard try copy.tableNames().contains("Media") else { return [:] }
        let data = try run.intake != nil && hasColumn("Data", in: "Media") ? "Data" : "NULL"
        let sql = "SELECT DiaryEntryId, coalesce(Name, 'unnamed') || coalesce(FileEnding, ''), \(data) FROM Media"
        var media: [Int: [(name: String, content: FileContent?)]] = [:]
        try copy.database.each(sql) { row in
            let name = row.text(1)
            let received = row.isNull(2) ? nil : try run.received(blob: row.borrowed(2), name: name)
            media[row.integer(0), default: []].append((name, received.map(FileContent.received)))
        }
        return media
    }

    /// `expression` is the SQL for a label's text.
    private func labels(ofType type: TagType, _ expression: String) throws -> [Int: [String]] {
        let typeColumn = try hasColumn("Type", in: "Tags") ? "iif(Type IN (1, 2), Type, 0)" : "0"
        return try texts(
            """
            SELECT DiaryEntryId, \(expression) FROM EntryTags JOIN Tags USING (DiaryTagId)
            WHERE \(typeColumn) = \(type.rawValue) ORDER BY DiaryTagId
            """)
    }

    private func hasColumn(_ column: String, in table: String) throws -> Bool {
        try copy.database.integer("SELECT count(*) FROM pragma_table_info('\(table)') WHERE name = '\(column)'") == 1
    }

    /// The second column, by the entry's id in the first.
    private func texts(_ sql: String) throws -> [Int: [String]] {
        var texts: [Int: [String]] = [:]
        try copy.database.each(sql) { texts[$0.integer(0), default: []].append($0.text(1)) }
        return texts
    }
}

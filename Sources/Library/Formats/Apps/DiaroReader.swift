import DaybookModel
import DaybookText

/// Diaro's backup: its tables as XML, with a row `r` for each record.
struct DiaroReader: AppReader {
    private typealias Rows = [String: [JSONObject]]

    static let encryptedSuffix: String = "denc"

    let format: ImportFormat = .diaro
    let formatName: String = "Diaro backup"
    let files: [InputFile]

    func read(into run: ImportRun) throws {
        try run.read(files.ending(in: "xml")) { file, stream in
            // Tags, folders and places by their ids, and attachments by their entry's.
            var linked: Rows = [:]
            try Self.eachRow(in: file.text(encoding: run.options.encoding)) { row, table in
                guard table != "diaro_entries", let id = row.text("entry_uid") ?? row.text("uid") else { return }
                linked[table + "/" + id, default: []].append(row)
            }
            try Self.eachRow(in: stream) { row, table in
                guard table == "diaro_entries" else { return }
                try run.add(at: "\(file.name), entry \((row.text("uid") ?? "").quoted)") {
                    try record(row, linked: linked, run: run)
                }
            }
        }
    }

    private static func eachRow(in stream: TextStream, _ visit: (JSONObject, _ table: String) throws -> Void) throws {
        try XMLElement.each(named: "r", in: stream) { row, table in
            let fields = JSONObject(members: row.children.map { JSONObject.Member($0.name, .string($0.text)) })
            try visit(fields, table?.attributes["name"] ?? "")
        }
    }

    private func record(_ row: JSONObject, linked: Rows, run: ImportRun) throws -> ImportRecord? {
        func rows(_ table: String, _ id: String?) -> [JSONObject] { linked["diaro_\(table)/\(id ?? "")"] ?? [] }
        guard let instant = row.instant("date") else { throw ImportError.missingField("date", format) }
        let zone = row.text("tz_offset").flatMap(DateReader.offset).map(Zone.fixed) ?? run.options.zone
        let place = rows("locations", row.text("location_uid")).first ?? [:]
        let ownMood = rows("moods", row.text("mood")).first?["title"]
        let details = EntryDetails(
            placeNames: [place.text("title"), place.text("address")], latitude: place.number("lat"),
            longitude: place.number("lng"),
            conditions: row.text("weather_description"),
            celsius: row.text("weather_description") == nil ? nil : row.number("weather_temperature"),
            mood: ownMood ?? row.text("mood").flatMap { $0 == "0" ? nil : JSON(bare: $0) },
            attachments: rows("attachments", row.text("uid")).compactMap { $0.text("filename") },
            others: ["notebook": rows("folders", row.text("folder_uid")).first?["title"] ?? .null])
        let entry = Entry(
            date: EntryDate(instant: instant, in: zone), title: row.text("title") ?? "",
            body: (row["text"]?.string ?? "").withoutBlankEdges,
            tags: row.names("tags").compactMap { rows("tags", $0).first?.text("title") }.asTags,
            metadata: try details.metadata(in: run))
        return run.record(
            entry, identity: row.text("uid").map { .id($0, in: format) } ?? .content(dateAsWritten: String(instant)))
    }
}

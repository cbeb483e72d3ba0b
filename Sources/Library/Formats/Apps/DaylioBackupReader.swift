import DaybookModel
import DaybookSystem
import DaybookText

/// Daylio's backup: JSON in base64, whose entries name their moods and activities by number.
struct DaylioBackupReader: AppReader {
    /// The app translates the names of the five moods that it comes with, and the backup has only their numbers.
    private static let usualMoods: [String: String] = ["1": "rad", "2": "good", "3": "meh", "4": "bad", "5": "awful"]

    let format: ImportFormat = .daylio
    let formatName: String = "Daylio backup"
    let files: [InputFile]

    func read(into run: ImportRun) throws {
        for file in try files.ending(in: "daylio").map(Self.decoded) {
            let names = try Self.names(in: file)
            try run.addItems(in: [file]) { fields, list in
                list == "dayEntries" ? try record(fields, names: names, run: run) : nil
            }
        }
    }

    private func record(_ fields: JSONObject, names: [String: [String: String]], run: ImportRun) throws -> ImportRecord?
    {
        guard let instant = fields.instant("datetime") else { throw ImportError.missingField("datetime", format) }
        let offset = fields.number("timeZoneOffset").flatMap { abs($0) < 15 * 3_600_000 ? Int($0 / 60_000) * 60 : nil }
        let zone = offset.map(Zone.fixed) ?? run.options.zone
        let details = EntryDetails(
            mood: fields.text("mood").flatMap { names["customMoods"]?[$0] }.map(JSON.string),
            attachments: fields.names("assets").compactMap { names["assets"]?[$0] })
        // Line breaks count in a note, even one with HTML.
        let note = fields["note"]?.string ?? ""
        let hasHTML = HTMLConverter.hasClosingTag(note) || note.has("<br")
        let entry = Entry(
            date: Self.clockDate(fields, in: zone) ?? EntryDate(instant: instant, in: zone),
            title: fields.text("note_title") ?? "",
            body: try HTMLConverter.markdown(
                ofPossible: hasHTML ? note.swapping("\n", for: "<br>") : note),
            tags: fields.names("tags").compactMap { names["tags"]?[$0] }.asTags,
            metadata: try details.metadata(in: run))
        return run.record(entry, identity: .key("daylio/\(instant)"))
    }

    /// The day and the time that the app shows. Months count from 0.
    private static func clockDate(_ fields: JSONObject, in zone: Zone) -> EntryDate? {
        func part(_ key: String) -> Int? { fields.text(key).flatMap { Int16($0) }.map(Int.init) }
        guard let year = part("year"), let month = part("month"), let number = part("day"), let hour = part("hour"),
            let minute = part("minute"), let day = Day(year: year, month: month + 1, day: number)
        else { return nil }
        // An entry that was given no time has -1 for both.
        guard (0..<24).contains(hour), (0..<60).contains(minute) else { return EntryDate(day: day) }
        return EntryDate(day: day, secondOfDay: hour * 3600 + minute * 60, in: zone)
    }

    /// By list and id.
    private static func names(in file: InputFile) throws -> [String: [String: String]] {
        var names: [String: [String: String]] = [:]
        try JSONScanner(stream: file.text(encoding: "UTF-8")).eachListItem(visit: { list, item, _ in
            guard let fields = item.object, let id = fields.text("id") else { return }
            let name: String? =
                switch list {
                case "tags": fields.text("name")
                case "customMoods":
                    fields.text("custom_name") ?? usualMoods[fields.text("predefined_name_id") ?? ""]
                case "assets": fields.text("checksum").map { $0 + (fields.text("type") == "2" ? ".m4a" : ".jpg") }
                default: nil
                }
            if let name { names[list, default: [:]][id] = name }
        })
        return names
    }

    /// Someone may have decoded it already.
    private static func decoded(_ file: InputFile) throws -> InputFile {
        guard !String(utf8: try file.head(64)).has("{") else { return file }
        var decoded = file
        decoded.open = {
            let chunks = try file.open()
            var decoder = Base64Decoder()
            return {
                while case let text = try chunks(), !text.isEmpty {
                    if case let bytes = decoder.decode(text), !bytes.isEmpty { return bytes }
                }
                return []
            }
        }
        return decoded
    }
}

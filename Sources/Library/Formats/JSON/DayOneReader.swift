import DaybookAttachments
import DaybookModel
import DaybookSystem

/// Day One's JSON export: one file for each journal.
struct DayOneReader: EntryReader {
    let format: ImportFormat = .dayone
    let formatName: String = "Day One JSON"
    let files: [InputFile]

    private static let attachments: [(key: String, folder: String, suffix: String?)] = [
        ("photos", "photos", nil), ("videos", "videos", nil), ("audios", "audios", "m4a"),
        ("pdfAttachments", "pdfs", "pdf"),
    ]
    /// About the app and the device, or a second copy of the text.
    private static let bookkeeping: Set<String> = [
        "richText", "creationDevice", "creationDeviceModel", "creationDeviceType", "creationOSName",
        "creationOSVersion",
        "editingTime", "duration", "sourceString",
    ]

    /// Other programs also write `creationDate`, but with the text under another name or beside a title.
    static func recognises(list: String, item: JSONObject) -> Bool {
        list == "entries" && item["creationDate"]?.string != nil
            && item.members.allSatisfy {
                $0.key == "text" || ![.title, .body].contains(FieldRole.usual(for: $0.key)?.role)
            }
    }

    func read(into run: ImportRun) throws {
        var zones = ZoneCache()
        try run.read(files) { file, stream in
            let scanner = JSONScanner(stream: stream)
            try scanner.eachListItem(visit: { list, item, line in
                guard list == "entries" else { return }
                try run.add(at: stream.place(line: line)) {
                    var record = try record(from: item.asRecord(), zones: &zones, run: run)
                    if files.count > 1 { record.entry.metadata["journal"] = .string(file.stem) }
                    return record
                }
            })
            try scanner.expectEnd()
        }
    }

    private func record(from object: JSONObject, zones: inout ZoneCache, run: ImportRun) throws -> ImportRecord {
        var rest = object
        guard let created = rest.take("creationDate")?.string else {
            throw ImportError.missingField("creationDate", .dayone)
        }
        let zone = rest["timeZone"]?.string.flatMap { zones.zone(named: $0) }
        if zone == nil { run.remarks.count(.noZone, example: created) }
        let date = EntryDate(instant: try run.dates.date(created).date(in: .utc).instant, in: zone ?? run.options.zone)
        let text = DayOneText(markdown: rest.take("text")?.string, richText: rest["richText"]?.string)
        var entry = Entry(
            date: rest.take("isAllDay")?.boolValue == true ? EntryDate(day: date.day) : date, title: text.title,
            body: text.body,
            tags: rest.take("tags")?.tagNames?.asTags ?? [], isStarred: rest.take("starred")?.boolValue ?? false)
        let uuid = rest.take("uuid")?.string.flatMap { $0.isEmpty ? nil : $0 }
        let modified = rest.take("modifiedDate")?.string.flatMap(run.dates.plainDate)?.date(in: .utc)
        entry.metadata = try metadata(from: rest, run: run)
        if !text.captions.isEmpty { entry.metadata["captions"] = .strings(text.captions) }
        return ImportRecord(
            entry: entry, identity: uuid.map { .uuid($0) } ?? .content(dateAsWritten: created),
            modified: modified?.instantIfInCalendar)
    }

    /// What the file was called before Day One named it by its checksum. It may have been converted since.
    private static func ownName(of item: JSONObject, in file: InputFile) -> String? {
        guard let name = ["filename", "pdfName", "title"].compactMap(item.text).first else { return nil }
        let stem =
            FileType.of(name: name, head: []) == FileType.unknown
            ? name[...] : name[..<(name.lastIndex(of: ".") ?? name.endIndex)]
        let isRight = FileType.of(name: name, head: []) == FileType.of(name: file.fileName, head: [])
        return (isRight ? name : stem + "." + file.suffix).swapping("/", for: "-")
    }

    private func metadata(from object: JSONObject, run: ImportRun) throws -> JSONObject {
        var rest = object
        var metadata = JSONObject()
        if var location = rest["location"]?.object {
            let names = ["userLabel", "placeName", "localityName", "country"].map { location[$0]?.string }
            metadata["place"] = EntryDetails.place(from: names).nonBlank.map(JSON.string)
            location["region"] = nil
            rest["location"] = .object(location)
        }
        for kind in Self.attachments {
            let items = (rest.take(kind.key)?.array ?? []).compactMap(\.object)
            let names = items.map { item in
                let stem = item["md5"]?.string ?? item["identifier"]?.string ?? "unnamed"
                return "\(kind.folder)/\(stem)" + ((kind.suffix ?? item["type"]?.string).map { "." + $0 } ?? "")
            }
            let ordered = zip(items, names).sorted {
                $0.0.number("orderInEntry") ?? 0 < $1.0.number("orderInEntry") ?? 0
            }
            for (item, name) in ordered {
                let file = run.files?.file(named: name)
                try run.attach(
                    file.map(FileContent.member), as: file.flatMap { Self.ownName(of: item, in: $0) } ?? name)
            }
            if !names.isEmpty { metadata[kind.folder] = .strings(names) }
        }
        metadata.members += rest.members.filter { !Self.bookkeeping.contains($0.key) && $0.value != .bool(false) }
        return metadata
    }
}

import DaybookAttachments
import DaybookModel
import DaybookText

/// TiddlyWiki's folder of `.tid` files, or its export of tiddlers as JSON.
struct TiddlyWikiReader: AppReader {
    /// The entry has a place for them, or only TiddlyWiki needs them.
    private static let ownFields: Set<String> = [
        "title", "text", "tags", "created", "modified", "type", "creator", "modifier", "revision", "bag", "list",
    ]

    let format: ImportFormat = .tiddlywiki
    let formatName: String = "TiddlyWiki"
    let files: [InputFile]

    static func recognises(_ object: JSONObject) -> Bool {
        guard let created = object["created"]?.string else { return false }
        return object.has("title") && created.utf8.count == "20240305180500123".utf8.count && created.isNumber
    }

    func read(into run: ImportRun) throws {
        let tiddlers = files.filter { $0.suffix == "tid" }
        guard !tiddlers.isEmpty else {
            let exports = files.ending(in: "json")
            let pictures = try run.intake.map { try Self.pictures(in: exports, intake: $0, run: run) } ?? [:]
            return try run.addObjects(in: exports) { fields, file in
                try record(fields, file: file, pictures: pictures, run: run)
            }
        }
        try run.read(tiddlers) { file, stream in
            var fields = JSONObject()
            while fields.members.count < Limits.columns, let line = try stream.nextLine(), !line.isBlank {
                if let (key, value) = line.cut(at: ":") { fields.members.append(.init(key, .string(value.trimmed))) }
            }
            if fields["text"] == nil { fields["text"] = .string(try stream.rest()) }
            try run.add(at: file.name) { try record(fields, file: file, pictures: [:], run: run) }
        }
    }

    /// The tiddlers that are files in base64, by their titles.
    private static func pictures(in exports: [InputFile], intake: FileIntake, run: ImportRun) throws -> [String:
        ReceivedFile]
    {
        var pictures: [String: ReceivedFile] = [:]
        for export in exports {
            try JSONScanner(stream: export.text(encoding: run.options.encoding)).eachListItem(visit: { _, item, _ in
                guard let fields = item.object, let title = fields.text("title"), let text = fields["text"]?.string,
                    let type = fields.text("type"), !type.has(anyOf: ["text", "xml", "json", "script", "tiddler"])
                else { return }
                var decoder = Base64Decoder()
                let incoming = try intake.begin(name: title)
                try incoming.write(decoder.decode(Array(text.utf8)))
                pictures[title] = try incoming.finish()
            })
        }
        return pictures
    }

    /// From "[img width=32 [A tip|title]]" and "{{title}}".
    private static func titlesShown(in text: String) -> [String] {
        let images = text.parts(between: "[img").dropFirst().compactMap { $0.cut(at: "[")?.after.cut(at: "]]")?.before }
        let transcluded = text.parts(between: "{{").dropFirst().compactMap { $0.cut(at: "}}")?.before }
        return (images.compactMap { $0.parts(between: "|").last } + transcluded).map(\.trimmed).distinct()
    }

    private func record(_ fields: JSONObject, file: InputFile, pictures: [String: ReceivedFile], run: ImportRun) throws
        -> ImportRecord?
    {
        let title = fields.text("title") ?? file.stem
        let type = fields.text("type") ?? "text/vnd.tiddlywiki"
        // The wiki's own settings have such titles.
        guard !title.opens(with: "$:/"), type.opens(with: "text/"), type != "text/css" else {
            if pictures[title] == nil { run.remarks.count(.otherFiles, example: title.quoted) }
            return nil
        }
        let created = Self.instant(fields.text("created")) ?? Self.instant(fields.text("modified"))
        guard let instant = created ?? file.modified else { throw ImportError.missingField("created", format) }
        var date = EntryDate(instant: instant, in: run.options.zone)
        // A journal tiddler is named after its day, and may have been written on a later one.
        let namedDay = title.hasYear ? try run.dates.dateIfAny(title)?.day : nil
        if let namedDay, namedDay != date.day || created == nil { date = EntryDate(day: namedDay) }
        let isDatedByFile = created == nil && namedDay == nil
        if isDatedByFile { run.remarks.count(.datedByFile, example: title.quoted) }
        let entry = Entry(
            date: date, title: namedDay == nil ? title : "",
            body: try Self.markdown(of: fields["text"]?.string ?? "", type: type),
            tags: Self.tags(in: fields["tags"]).asTags,
            metadata: JSONObject(members: fields.members.filter { !Self.ownFields.contains($0.key) }))
        for name in Self.titlesShown(in: entry.body) {
            let member = run.files?.file(linkedAs: name, from: file).map(FileContent.member)
            if let content = pictures[name].map(FileContent.received) ?? member { try run.attach(content, as: name) }
        }
        var record = run.record(
            entry, identity: .key("tiddlywiki/\(created ?? 0)/\(title)"),
            modified: Self.instant(fields.text("modified")))
        record?.isDatedByFile = isDatedByFile
        return record
    }

    /// From "20240305180500123", which is in UTC.
    private static func instant(_ stamp: String?) -> Int? {
        guard let stamp, stamp.isNumber, stamp.utf8.count >= 12 else { return nil }
        let seconds = String((stamp + "00").dropFirst(8).prefix(6))
        return DateReader.date(from: String(stamp.prefix(8)) + "T" + seconds + "Z")?.date(in: .utc).instantIfInCalendar
    }

    /// From "one [[two words]]".
    private static func tags(in list: JSON?) -> [String] {
        guard let text = list?.string else { return list?.tagNames ?? [] }
        return text.parts(between: "[[").enumerated().flatMap { index, piece -> [String] in
            let (name, others) = index == 0 ? ("", piece) : piece.cut(at: "]]") ?? (piece, "")
            return [name] + others.split(separator: " ").map(String.init)
        }
    }

    private static func markdown(of source: String, type: String) throws -> String {
        guard type != "text/html" else { return try HTMLConverter.markdown(of: source) }
        let text = source.withUnixLineEnds.withoutBlankEdges
        guard type.closes(with: "tiddlywiki") else { return text }
        return text.parts(between: "\n").map { line in
            let level = line.utf8.prefix { $0 == UInt8(ascii: "!") }.count
            let words = line.parts(between: "''").count % 2 == 1 ? line.swapping("''", for: "**") : line
            if level > 0 {
                return String(repeating: "#", count: min(level, 6)) + " " + words.dropping(bytes: level).trimmed
            }
            return words.opens(with: "# ") ? "1." + words.dropping(bytes: 1) : words
        }.joined(separator: "\n")
    }
}

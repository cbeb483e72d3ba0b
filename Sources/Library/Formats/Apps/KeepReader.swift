import DaybookModel
import DaybookText

/// Google Keep in a Takeout archive: a JSON file for each note. Its HTML twin is not read.
struct KeepReader: AppReader {
    private static let microseconds: Double = 1e6

    let format: ImportFormat = .keep
    let formatName: String = "Google Keep export"
    let files: [InputFile]

    func read(into run: ImportRun) throws {
        // The archive may hold other products' JSON, which can be of any size and shape.
        let all = files.ending(in: "json")
        let isNote = try all.map {
            try all.count == 1 || String(utf8: $0.head(1 << 20)).has("\"userEditedTimestampUsec\"")
        }
        run.remarks.countSkipped(zip(all, isNote).filter { !$1 }.map(\.0))
        try run.addObjects(in: zip(all, isNote).filter(\.1).map(\.0)) { note, file in
            guard !note.isSet("isTrashed") else {
                run.remarks.count(.trashedNotes, example: file.path)
                return nil
            }
            let edited = note.instant("userEditedTimestampUsec", perSecond: Self.microseconds)
            let created = note.instant("createdTimestampUsec", perSecond: Self.microseconds)
            guard let instant = created ?? edited else {
                throw ImportError.missingField("createdTimestampUsec", format)
            }
            let details = EntryDetails(
                attachments: note.objects("attachments").compactMap { $0.text("filePath") },
                others: ["archived": .bool(note.isSet("isArchived"))])
            let entry = Entry(
                date: EntryDate(instant: instant, in: run.options.zone),
                title: (note.text("title") ?? "").withUnixLineEnds.swapping("\n", for: " "), body: Self.body(of: note),
                tags: note.names("labels").asTags, isStarred: note.isSet("isPinned"),
                metadata: try details.metadata(in: run))
            // Pinning and labelling leave the time of the last edit as it was, so it cannot say which copy is later.
            let key =
                created == nil
                ? PathKey.note(file.fileName, day: nil) : "keep/\(note.text("createdTimestampUsec") ?? "")"
            return run.record(entry, identity: .key(key), modified: edited)
        }
    }

    private static func body(of note: JSONObject) -> String {
        let text = note["textContent"]?.string ?? ""
        let items = note.objects("listContent").compactMap { item in
            item.text("text").map { (item.isSet("isChecked") ? "- [x] " : "- [ ] ") + $0 }
        }
        let links = note.objects("annotations").compactMap { link in
            link.text("url").map { url in link.text("title").map { "[\($0)](\(url))" } ?? url }
        }
        let parts = [text, items.joined(separator: "\n"), links.filter { !text.has($0) }.joined(separator: "\n")]
        return parts.filter { !$0.isBlank }.joined(separator: "\n\n").withUnixLineEnds.withoutBlankEdges
    }
}

import DaybookModel
import DaybookText

/// Joplin's JEX archive or RAW folder: a file for each note, notebook, tag, link to a tag and attachment.
struct JoplinReader: AppReader {
    private enum Kind: String {
        case note = "1"
        case notebook = "2"
        case resource = "4"
        case tag = "5"
        case tagLink = "6"
    }

    /// A title, a blank line, a body, a blank line and "key: value" lines.
    private struct Item {
        let title: String
        let body: String
        var fields: JSONObject = JSONObject()

        var kind: Kind? { fields.text("type_").flatMap(Kind.init) }

        init(_ text: String) {
            var lines = text.withUnixLineEnds.withoutBlankEdges.parts(between: "\n")[...]
            // From the end, since the body may have such lines too.
            while let (key, value) = lines.last?.cut(at: ":") {
                fields.members.append(.init(key, .string(value)))
                lines.removeLast()
            }
            // Trimming has taken the empty line of a missing title.
            title = text.opens(with: "\n") || text.opens(with: "\r") ? "" : lines.popFirst() ?? ""
            body = lines.joined(separator: "\n").withoutBlankEdges
        }
    }

    let format: ImportFormat = .joplin
    let formatName: String = "Joplin export"
    let files: [InputFile]

    static func mayBeItem(_ file: InputFile) -> Bool {
        file.suffix == "md" && file.stem.isUUID && file.components.dropLast().last != "resources"
    }

    static func recognises(_ file: InputFile) throws -> Bool {
        try mayBeItem(file) && file.size <= TextStream.longestPiece
            && String(utf8: file.head(TextStream.longestPiece).suffix(100)).has("\ntype_: ")
    }

    func read(into run: ImportRun) throws {
        var titles: [String: String] = [:]
        var tagIDs: [String: [String]] = [:]
        var notes: [InputFile] = []
        for file in files.filter(Self.mayBeItem) {
            let item = Item(try file.text(encoding: run.options.encoding).rest())
            guard !item.fields.isSet("encryption_applied") else {
                throw ImportError.encryptedExport(format).at(file.name)
            }
            switch item.kind {
            case .note: notes.append(file)
            case .notebook, .tag: titles[file.stem] = item.title
            case .resource:
                titles["file/" + file.stem] =
                    item.title.has(".") ? item.title : file.stem + "." + (item.fields.text("file_extension") ?? "file")
            case .tagLink:
                tagIDs[item.fields.text("note_id") ?? "", default: []].append(item.fields.text("tag_id") ?? "")
            case nil: if !item.fields.has("type_") { run.remarks.count(.brokenFiles, example: file.path) }
            }
        }
        let resources = Dictionary(grouping: files.filter { $0.components.dropLast().last == "resources" }, by: \.stem)
        try run.read(notes) { file, stream in
            let note = Item(try stream.rest())
            guard note.fields.instant("deleted_time") == nil else {
                return run.remarks.count(.trashedNotes, example: note.title.quoted)
            }
            let tags = tagIDs[file.stem, default: []].compactMap { titles[$0] }.sorted()
            try run.add(at: file.name) {
                try record(note, id: file.stem, tags: tags, titles: titles, resources: resources, run: run)
            }
        }
    }

    private func record(
        _ note: Item, id: String, tags: [String], titles: [String: String], resources: [String: [InputFile]],
        run: ImportRun
    ) throws
        -> ImportRecord?
    {
        let fields = note.fields
        guard let created = run.instant(fields.text("user_created_time")) ?? run.instant(fields.text("created_time"))
        else {
            throw ImportError.missingField("user_created_time", format)
        }
        let linkedIDs = note.body.parts(between: ":/").dropFirst().map { String($0.prefix(32)) }
            .filter { titles["file/" + $0] != nil }
        let details = EntryDetails(
            latitude: fields.number("latitude"), longitude: fields.number("longitude"),
            attachments: linkedIDs.compactMap { titles["file/" + $0] },
            contents: linkedIDs.map { resources[$0]?.first.map(FileContent.member) },
            others: [
                "notebook": .string(titles[fields.text("parent_id") ?? ""] ?? ""),
                "url": .string(fields.text("source_url") ?? ""),
            ])
        let entry = Entry(
            date: EntryDate(instant: created, in: run.options.zone), title: note.title,
            body: fields.text("markup_language") == "2"
                ? try HTMLConverter.markdown(of: note.body) : Self.withoutIDs(note.body),
            tags: tags.asTags, metadata: try details.metadata(in: run))
        // A new tag leaves the note's time as it was, so that cannot say which copy is later.
        return run.record(
            entry, identity: .key("joplin/" + id), modified: run.instant(fields.text("user_updated_time")))
    }

    /// "[label](:/id)" leads nowhere outside Joplin, so only "[label]" stays.
    private static func withoutIDs(_ text: String) -> String {
        let pieces = text.parts(between: "](:/")
        return pieces[0]
            + pieces.dropFirst().map { piece in
                String(piece.prefix(32)).isUUID ? "]" + (piece.cut(at: ")")?.after ?? piece) : "](:/" + piece
            }.joined()
    }
}

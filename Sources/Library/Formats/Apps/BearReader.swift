import DaybookModel
import DaybookSystem
import DaybookText

/// Bear's backup: a TextBundle for each note, which is a folder with its text, its details and its attachments.
struct BearReader: AppReader {
    private static let appKey: String = "net.shinyfrog.bear"

    let format: ImportFormat = .bear
    let formatName: String = "Bear backup"
    let files: [InputFile]

    /// A vault that holds a few old bundles is no backup.
    static func recognises(_ files: [InputFile]) throws -> Bool {
        guard let info = files.first(where: isInfo), String(utf8: try info.head(4096)).has(appKey) else { return false }
        return files.allSatisfy { !NoteFolder.suffixes.contains($0.suffix) || $0.location.has(".textbundle/") }
    }

    private static func isInfo(_ file: InputFile) -> Bool {
        file.fileName == "info.json" && FileSystem.folder(of: file.location).closes(with: ".textbundle")
    }

    func read(into run: ImportRun) throws {
        var infos: [String: JSONObject] = [:]
        for file in files.filter(Self.isInfo) {
            let info = try JSONScanner(stream: file.text(encoding: "UTF-8")).value()
            infos[FileSystem.folder(of: file.path)] = info.object?[Self.appKey]?.object ?? [:]
        }
        let assets = Dictionary(grouping: files.filter { $0.components.dropLast().last == "assets" }) {
            FileSystem.folder(of: FileSystem.folder(of: $0.path))
        }
        let texts = files.filter { $0.stem == "text" && infos[FileSystem.folder(of: $0.path)] != nil }
        try run.read(texts) { file, stream in
            let bundle = FileSystem.folder(of: file.path)
            let info = infos[bundle] ?? [:]
            guard !info.isSet("trashed") else { return run.remarks.count(.trashedNotes, example: bundle) }
            guard !info.isSet("encrypted") else { return run.remarks.count(.encryptedText, example: bundle) }
            let text = try stream.rest().withUnixLineEnds.withoutBlankEdges
            try run.add(at: file.name) {
                try record(
                    text, info: info, bundle: bundle, attachments: assets[bundle] ?? [], run: run)
            }
        }
    }

    private func record(_ text: String, info: JSONObject, bundle: String, attachments: [InputFile], run: ImportRun)
        throws
        -> ImportRecord?
    {
        guard let created = run.instant(info.text("creationDate")) else {
            throw ImportError.missingField("creationDate", format)
        }
        let (firstLine, otherLines) = text.cut(at: "\n") ?? (text, "")
        let title = Heading(firstLine)?.text
        let details = EntryDetails(attachments: attachments.map(\.fileName), contents: attachments.map { .member($0) })
        let entry = Entry(
            date: EntryDate(instant: created, in: run.options.zone), title: title ?? "",
            body: title == nil ? text : otherLines.withoutBlankEdges, isStarred: info.isSet("pinned"),
            metadata: try details.metadata(in: run))
        return run.record(
            entry, identity: .key("bear/" + (info.text("uniqueIdentifier") ?? "\(created)/\(bundle)")),
            modified: run.instant(info.text("modificationDate")))
    }
}

import DaybookAttachments
import DaybookModel
import DaybookText

/// Evernote's ENEX: a file for each notebook, with each note's HTML and attachments inside it.
struct EvernoteReader: AppReader {
    let format: ImportFormat = .evernote
    let formatName: String = "Evernote export"
    let files: [InputFile]

    func read(into run: ImportRun) throws {
        let notebooks = files.ending(in: "enex")
        try run.read(notebooks) { file, stream in
            var number = 0
            let data = ResourceData(intake: run.intake)
            try XMLElement.each(
                named: "note", in: stream, skipping: ["data", "recognition", "alternate-data"], passing: data.take
            ) { note, _ in
                number += 1
                let contents = data.contents(of: note.all("resource"))
                try run.add(at: "\(file.name), note \(number)") {
                    try record(note, notebook: notebooks.count > 1 ? file.stem : "", contents: contents, run: run)
                }
            }
        }
    }

    private func record(_ note: XMLElement, notebook: String, contents: [FileContent?], run: ImportRun) throws
        -> ImportRecord?
    {
        let updated = Self.instant(note.text(of: "updated"), run: run)
        guard let created = Self.instant(note.text(of: "created"), run: run) ?? updated else {
            throw ImportError.missingField("date of creation", format)
        }
        let title = note.text(of: "title") ?? ""
        let html = note["content"]?.text ?? ""
        if html.has("<en-crypt") { run.remarks.count(.encryptedText, example: title.quoted) }
        let tasks = note.all("task").compactMap { task in
            task.text(of: "title").map { (task.text(of: "taskStatus") == "completed" ? "- [x] " : "- [ ] ") + $0 }
        }
        let about = note["note-attributes"]
        let details = EntryDetails(
            placeNames: [about?.text(of: "place-name")], latitude: about?.text(of: "latitude").flatMap(Double.init),
            longitude: about?.text(of: "longitude").flatMap(Double.init),
            attachments: note.all("resource").map(Self.name), contents: contents,
            others: ["notebook": .string(notebook), "url": .string(about?.text(of: "source-url") ?? "")])
        let body = try HTMLConverter.markdown(of: html) + "\n\n" + tasks.joined(separator: "\n")
        let entry = Entry(
            date: EntryDate(instant: created, in: run.options.zone), title: title, body: body.withoutBlankEdges,
            tags: note.all("tag").map(\.text).asTags, metadata: try details.metadata(in: run))
        // A note has no id, and many can be made in one second.
        return run.record(entry, identity: .key("evernote/\(created)/\(title)"), modified: updated)
    }

    /// "20240305T180500Z", which some versions write "20240305T60500 PMZ".
    private static func instant(_ stamp: String?, run: ImportRun) -> Int? {
        guard let (day, time) = stamp?.cut(at: "T"), day.utf8.count == 8 else { return run.instant(stamp) }
        return run.instant(
            day + "T" + (time.utf8.prefix(while: \.isASCIIDigit).count == 5 ? "0" : "")
                + time.swapping("MZ", for: "M Z"))
    }

    private static func name(of resource: XMLElement) -> String {
        let kind = resource.text(of: "mime")?.cut(at: "/")?.after ?? "file"
        return resource["resource-attributes"]?.text(of: "file-name") ?? "unnamed." + kind
    }
}

/// Takes in the base64 of a note's resources as it passes.
private final class ResourceData {
    private let intake: FileIntake?
    private var incoming: IncomingFile?
    private var decoder: Base64Decoder = Base64Decoder()
    /// One for each element `data` of the note so far. An empty one has nil.
    private var received: ArraySlice<ReceivedFile?> = []

    init(intake: FileIntake?) {
        self.intake = intake
    }

    func take(element: String, text: [UInt8]?) throws {
        guard element == "data", let intake else { return }
        guard let text else {
            received.append(try incoming?.finish())
            (incoming, decoder) = (nil, Base64Decoder())
            return
        }
        let bytes = decoder.decode(text)
        if incoming == nil && !bytes.isEmpty { incoming = try intake.begin(name: "A resource") }
        try incoming?.write(bytes)
    }

    /// Call it at the end of each note.
    func contents(of resources: [XMLElement]) -> [FileContent?] {
        defer { received = [] }
        return resources.map { resource in
            guard resource["data"] != nil, let file = received.popFirst() else { return nil }
            return file.map(FileContent.received)
        }
    }
}

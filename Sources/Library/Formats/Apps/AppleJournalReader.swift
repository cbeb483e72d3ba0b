import DaybookModel
import DaybookSystem
import DaybookText

/// Apple Journal's export: a page for each entry, with a day but no time.
struct AppleJournalReader: AppReader {
    let format: ImportFormat = .appleJournal
    let formatName: String = "Apple Journal export"
    let files: [InputFile]

    func read(into run: ImportRun) throws {
        let pages = files.ending(in: "html").filter { files.count == 1 || $0.fileName != "index.html" }
        // In the order of the files, since going back in an archive means reading it again from its start.
        var resources: [String: Resource] = [:]
        for file in files where file.suffix == "json" && resources[file.stem] == nil {
            resources[file.stem] = try Resource(file)
        }
        try run.read(pages) { file, stream in
            let html = try stream.rest()
            try run.add(at: file.name) { try record(Page(html), file: file, resources: resources, run: run) }
        }
    }

    private func record(_ page: Page, file: InputFile, resources: [String: Resource], run: ImportRun) throws
        -> ImportRecord?
    {
        // The name can be a day off, so it only stands in for a header that cannot be read.
        let header = try page.texts("pageHeader").first.flatMap { try run.dates.dateIfAny($0) }
        guard let day = (header ?? DateReader.date(from: String(file.stem.prefix(10))))?.day else {
            throw ImportError.missingField("date", format)
        }
        var details = EntryDetails(attachments: page.files)
        var captions: [String] = []
        for asset in page.assets {
            switch asset.kind {
            case "stateOfMind" where details.mood == nil:
                details.mood = asset.texts.first.map(JSON.string)
                captions += asset.texts.dropFirst()
            case "contact": details.people += asset.texts
            case "genericMap", "multiPinMap", "location": details.placeNames += asset.texts
            default: captions += asset.texts
            }
            guard let resource = resources[asset.id] else { continue }
            details.placeNames += resource.placeNames
            details.latitude = details.latitude ?? resource.latitude
            details.longitude = details.longitude ?? resource.longitude
        }
        details.others = [
            "prompt": .string(page.texts("reflectionPrompt").joined(separator: "\n")), "captions": .strings(captions),
        ]
        let entry = Entry(
            date: EntryDate(day: day), title: page.texts("title").joined(separator: " "),
            body: HTMLConverter.markdown(of: page.body), metadata: try details.metadata(in: run))
        return run.record(
            entry,
            identity: file.path.isEmpty ? .content(dateAsWritten: day.iso) : .key(PathKey.note(file.fileName, day: day))
        )
    }
}

/// Where an asset was made, as the file beside it says.
private struct Resource {
    private static let mostBytes: Int = 1 << 20

    private(set) var placeNames: [String?] = []
    private(set) var latitude: Double?
    private(set) var longitude: Double?

    init(_ file: InputFile) throws {
        let text = String(utf8: try file.head(Self.mostBytes))
        guard let about = try? JSON(parsing: text).object else { return }
        for visit in [about] + about.objects("visits") {
            placeNames += [visit.text("placeName"), visit.text("city")]
            latitude = latitude ?? visit.number("latitude")
            longitude = longitude ?? visit.number("longitude")
        }
    }
}

/// The parts of a page, by class. The body is whatever is left, since its own element closes before its text.
private struct Page {
    struct Asset {
        let id: String
        let kind: String
        let texts: [String]
    }

    private static let classes: Set<Substring> = ["pageHeader", "title", "reflectionPrompt"]

    private(set) var body: [MarkupEvent] = []
    private(set) var assets: [Asset] = []
    private(set) var files: [String] = []
    private var parts: [(name: String, text: String)] = []

    init(_ html: String) throws {
        var events = try MarkupParser.events(ofHTML: html)[...]
        for case .open(_, let attributes) in events {
            if let source = attributes["src"], source.has("Resources/") { files.append(FileSystem.name(of: source)) }
        }
        while let event = events.popFirst() {
            guard case .open(_, let attributes) = event, let names = attributes["class"]?.split(separator: " "),
                let name = names.first(where: { Self.classes.contains($0) || $0.opens(with: "assetType_") })
            else {
                body.append(event)
                continue
            }
            let inside = Self.takeElement(from: &events).filter { if case .open("img", _) = $0 { false } else { true } }
            let lines = HTMLConverter.markdown(of: inside).parts(between: "\n").compactMap(\.nonBlank)
            if let kind = String(name).cut(at: "assetType_")?.after {
                assets.append(Asset(id: attributes["id"] ?? "", kind: kind, texts: lines))
            } else if !lines.isEmpty {
                parts.append((String(name), lines.joined(separator: " ")))
            }
        }
    }

    func texts(_ name: String) -> [String] { parts.filter { $0.name == name }.map(\.text) }

    /// What is inside the element that has just opened.
    private static func takeElement(from events: inout ArraySlice<MarkupEvent>) -> [MarkupEvent] {
        var inside: [MarkupEvent] = []
        var depth = 1
        while let event = events.popFirst() {
            if case .open = event { depth += 1 }
            if case .close = event { depth -= 1 }
            guard depth > 0 else { break }
            inside.append(event)
        }
        return inside
    }
}

import DaybookModel
import DaybookSystem
import DaybookText

/// RedNotebook's folder or backup: a file of YAML for each month, with the days' texts in txt2tags.
struct RedNotebookReader: AppReader {
    let format: ImportFormat = .rednotebook
    let formatName: String = "RedNotebook journal"
    let files: [InputFile]

    /// "2024-03.txt". Its stale copies have longer names.
    static func isMonth(_ file: InputFile) -> Bool {
        file.suffix == "txt" && file.stem.utf8.count == 7 && (file.stem + "-01").isDate
    }

    /// A month may be written as a flow map, and so look like JSON.
    static func recognises(_ file: InputFile) throws -> Bool {
        guard isMonth(file) else { return false }
        let start = String(utf8: try file.head(4096).withoutByteOrderMark).trimmed
        let keys = [" text: ", "{text: ", "'text': ", "\"text\": ", "!!python/unicode"]
        let day = start.cut(at: ":")?.before.drop { $0 == "{" }
        return start == "{}" || (day?.isNumber == true && start.has(anyOf: keys))
    }

    func read(into run: ImportRun) throws {
        try run.read(files.filter(Self.isMonth)) { file, stream in
            let text = try stream.rest()
            guard let days = try locatingErrors(at: file.name, { try YAML.parse(text) }),
                days.object != nil || days == .null
            else {
                throw ImportError.brokenYAML.at(file.name)
            }
            for member in days.object?.members ?? [] {
                try run.add(at: "\(file.name), day \(member.key.quoted)") {
                    let day = try run.dates.date(file.stem + "-" + member.key).day
                    let entry = Self.entry(on: day, member.value.object ?? ["text": member.value])
                    try run.attachLinkedFiles(of: entry, in: file)
                    return run.record(entry, identity: .key(PathKey.note(file.fileName, day: day)))
                }
            }
        }
    }

    /// Beside the text stand old-style tags, which may have notes of their own.
    private static func entry(on day: Day, _ fields: JSONObject) -> Entry {
        var lines = (fields["text"]?.scalarText ?? "").withUnixLineEnds.parts(between: "\n").map(markdown)
        var tags: [String] = []
        for category in fields.members where category.key != "text" {
            let notes = category.value.object?.members.map(\.key) ?? []
            tags += category.key == "Tags" ? notes : [category.key]
            if category.key != "Tags" { lines += notes.map { "\n\(category.key): \(markdown($0))" } }
        }
        return Entry(
            date: EntryDate(day: day), body: lines.joined(separator: "\n").withoutBlankEdges, tags: tags.asTags)
    }

    private static func markdown(_ line: String) -> String {
        var text = WikiPage.heading(line, .vimwiki) ?? line
        // Two slashes after a colon belong to an address.
        let hasAddress = text.has("://")
        for (old, new) in (hasAddress ? [] : [("//", "*")]) + [("--", "~~")] {
            let pieces = text.parts(between: old)
            let spans = stride(from: 1, to: pieces.count, by: 2).map { pieces[$0] }
            if pieces.count % 2 == 1 && spans.allSatisfy({ $0.nonBlank == $0 && !$0.opens(with: "-") }) {
                text = pieces.joined(separator: new)
            }
        }
        return hasAddress ? withLinks(text) : text
    }

    /// `[label ""address""]` and `[""file:///picture"".png]`.
    private static func withLinks(_ text: String) -> String {
        let pieces = text.parts(between: "[")
        return pieces[0]
            + pieces.dropFirst().map { piece in
                guard let (inside, after) = piece.cut(at: "]"), let (label, rest) = inside.cut(at: "\"\""),
                    rest.has("\"\"")
                else { return "[" + piece }
                return (label.isEmpty ? "![" : "[") + label.trimmed + "](" + rest.swapping("\"\"", for: "") + ")"
                    + after
            }.joined()
    }
}

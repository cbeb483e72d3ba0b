import DaybookModel
import DaybookText

/// The fields at the top of a note, in YAML, TOML or JSON. Keys match in any case.
struct FrontMatter {
    static let creationKeys: [String] = [
        "created", "createdat", "datecreated", "creationdate", "publishdate", "pubdate", "published",
    ]

    static let changeKeys: [String] = ["modified", "updated", "updatedat", "lastmod"]

    private(set) var fields: JSONObject = JSONObject()
    /// The block could not be parsed. It stays in the text, and only its plainest lines were read.
    private(set) var isBroken: Bool = false

    init(fields: JSONObject) {
        self.fields = fields
    }

    /// Takes the block from `stream` if there is one.
    init(from stream: TextStream) throws {
        guard let first = try stream.peekByte(), "-+{".utf8.contains(first) else { return }
        let lines = TextStream(bytes: try stream.peek(TextStream.longestPiece))
        let closers = ["---": ["---", "..."], "+++": ["+++"], "{": ["}"]]
        guard let opener = try lines.nextLine()?.trimmed else { return }
        guard let closers = closers[opener] else {
            // JSON on one line is front matter only if it speaks of the note.
            guard opener.opens(with: "{"), let object = try? JSON(parsing: opener).object,
                object.members.contains(where: { (["date", "title"] + Self.creationKeys).contains($0.key.plainName) })
            else { return }
            fields = object
            _ = try stream.nextLineBytes()
            return
        }
        var block = ""
        while true {
            guard let line = try lines.nextLine() else { return }
            if closers.contains(where: line.opens) && closers.contains(line.trimmed) { break }
            block += line + "\n"
        }
        let value = try naming(stream.place(line: 1)) {
            try opener == "---"
                ? YAML.parse(block) : opener == "+++" ? TOML.parse(block) : try? JSON(parsing: "{\(block)}")
        }
        // Prose between two rules is not front matter, and neither is a heading, which YAML takes for a comment.
        guard let object = value?.object ?? (block.isBlank ? [:] : nil) else {
            if value == nil { salvage(block) }
            return
        }
        fields = object
        for _ in 1..<lines.line { _ = try stream.nextLineBytes() }
    }

    /// The fields that may date the note.
    var dateTexts: [String] { (["date"] + Self.creationKeys).compactMap { value($0)?.scalarText } }
    var hasDate: Bool { dateTexts.contains { $0.isDate || NumericDate.written($0, in: .utc) != nil } }

    /// The year and month that its `year`, `month` or `title` name.
    func period(within outer: Period) -> Period {
        ["title", "year", "month"].reduce(outer) { period, key in
            value(key)?.scalarText.flatMap { period.narrowed(byName: $0) } ?? period
        }
    }

    func value(_ name: String) -> JSON? {
        fields.members.first { $0.key.plainName == name && !$0.value.isBlank }?.value
    }

    /// Removes the first of the named fields that `convert` can read.
    mutating func take<Value>(_ names: String..., as convert: (JSON) throws -> Value?) rethrows -> Value? {
        try take(firstOf: names, as: convert)
    }

    mutating func take<Value>(firstOf names: [String], as convert: (JSON) throws -> Value?) rethrows -> Value? {
        for name in names {
            for index in fields.members.indices where fields.members[index].key.plainName == name {
                guard let value = try convert(fields.members[index].value) else { continue }
                fields.members.remove(at: index)
                return value
            }
        }
        return nil
    }

    mutating func takeTags() -> [String] {
        func names(in value: JSON, partedBySpaces: Bool) -> [String]? {
            guard partedBySpaces, let text = value.string, !text.has(",") else { return value.tagNames }
            return text.split(whereSeparator: \.isWhitespace).map(String.init)
        }
        var tags = take("tag") { names(in: $0, partedBySpaces: false) } ?? []
        for key in ["tags", "taxonomiestags", "keywords", "keyword"] {
            tags += take(key) { names(in: $0, partedBySpaces: true) } ?? []
        }
        return tags
    }

    /// The fields that were not taken.
    var metadata: JSONObject { JSONObject(members: fields.members.filter { $0.value != .null }) }

    /// One slip must not cost a note its date or its tags, one of which may be what keeps it private.
    private mutating func salvage(_ block: String) {
        isBroken = true
        for field in Self.fieldTexts(in: block) {
            let key = String(field.prefix(while: \.isLetter))
            guard ["date", "created", "title", "tag", "tags"].contains(key.lowercased()) else { continue }
            let parsed = (try? YAML.parse(field))?.object?[key] ?? (try? TOML.parse(field))?.object?[key]
            let firstLine = String(field.prefix { !$0.isNewline })
            let asWritten = firstLine.opens(with: key + ": ") ? firstLine.cut(at: ": ")?.1.trimmed : nil
            if let value = parsed.flatMap({ $0.object == nil ? $0 : nil }) ?? asWritten.map(JSON.string) {
                fields[key] = value
            }
        }
    }

    /// Each line that starts with a key, together with the indented lines and list items under it.
    private static func fieldTexts(in block: String) -> [String] {
        var texts: [String] = []
        for line in block.parts(between: "\n") {
            let continuesField = line.first.map { $0.isWhitespace || $0 == "-" || $0 == "]" } ?? true
            if !continuesField || texts.isEmpty { texts.append("") }
            texts[texts.count - 1] += line + "\n"
        }
        return texts
    }
}

import DaybookModel
import DaybookSystem
import DaybookText

/// The file that the Markdown export writes for an entry, and how it is read back without loss.
enum ExportedNote {
    /// Holds the tags as the journal has them, if Obsidian would not allow that.
    private static let exactTagsKey: String = "daybook_tags"

    static func text(of entry: Entry) -> String {
        var lines = ["---"]
        if !entry.title.isEmpty { lines.append("title: " + yaml(.string(entry.title))) }
        lines.append("date: " + entry.date.iso)
        let obsidianTags = entry.tags.map(obsidianTag)
        lines += list("tags", of: obsidianTags)
        if obsidianTags != entry.tags { lines += list(exactTagsKey, of: entry.tags) }
        if entry.isStarred { lines.append("starred: true") }
        // As JSON in a string: Obsidian cannot show nested properties, and rewrites numbers.
        if !entry.metadata.isEmpty {
            lines.append("metadata: '" + yaml(.object(entry.metadata)).swapping("'", for: "''") + "'")
        }
        if !entry.isDated { lines.append("dated: false") }
        if let origin = entry.origin.json { lines.append("origin: '" + yaml(origin).swapping("'", for: "''") + "'") }
        lines += [
            "uuid: " + yaml(.string(entry.uuid)), "modified: " + EntryDate.utcText(entry.modified),
            "daybook: " + yaml(.string(checksum(of: entry))), "---", entry.body, "",
        ]
        return lines.joined(separator: "\n")
    }

    static func recognises(_ frontMatter: FrontMatter) -> Bool {
        frontMatter.fields.has("daybook", "uuid", "date")
    }

    static func record(_ frontMatter: FrontMatter, text: String, file: InputFile, run: ImportRun) throws -> ImportRecord
    {
        var fields = frontMatter.metadata
        guard let uuid = fields.take("uuid")?.scalarText else {
            throw ImportError.emptyUUID
        }
        var entry = Entry(
            date: try run.dates.date(fields.take("date")?.scalarText ?? "").date(in: run.options.zone),
            title: fields.take("title")?.scalarText ?? "",
            body: text.closes(with: "\n") ? String(utf8: text.utf8.dropLast()) : text,
            tags: fields.take("tags")?.tagNames ?? [], isStarred: fields.take("starred")?.boolValue ?? false)
        entry.tags = restoring(entry.tags, from: fields.take(exactTagsKey)?.array?.compactMap(\.string) ?? [])
        var modified = fields.take("modified")?.string.flatMap(run.dates.plainDate)?.date(in: .utc).instant
        let exported = fields.take("daybook")?.scalarText
        if let metadata = try? fields["metadata"]?.string.flatMap({ try JSON(parsing: $0).object }) {
            entry.metadata = metadata
            fields["metadata"] = nil
        }
        for member in fields.members where !entry.takeOrigin(from: member) { entry.metadata.members.append(member) }
        // An editor leaves `modified` as it was, and the journal would take the edit for an old copy.
        if exported != checksum(of: entry) { modified = max(file.modified ?? 0, (modified ?? 0) + 1) }
        modified = modified.flatMap { EntryDate(instant: $0, offset: 0).instantIfInCalendar }
        return ImportRecord(entry: entry, identity: .uuid(uuid), modified: modified)
    }

    private static func list(_ key: String, of items: [String]) -> [String] {
        items.isEmpty ? [] : [key + ":"] + items.map { "  - " + yaml(.string($0)) }
    }

    /// Obsidian allows letters, digits, emoji, "_", "-" and "/", but not digits alone.
    private static func obsidianTag(_ tag: String) -> String {
        let words = tag.unicodeScalars.split { scalar in
            guard scalar.isASCII else {
                return scalar.properties.isWhitespace || (0x2000...0x206F).contains(scalar.value)
            }
            return !scalar.properties.isAlphabetic && !"0123456789_-/".unicodeScalars.contains(scalar)
        }
        let name = words.map { String($0) }.joined(separator: "-")
        return name.utf8.allSatisfy(\.isASCIIDigit) ? "_" + name : name
    }

    /// The note's tags may have been edited since, so only those that are still there get their spelling back.
    private static func restoring(_ tags: [String], from exact: [String]) -> [String] {
        guard !exact.isEmpty else { return tags }
        if Tags.distinct(exact.map(obsidianTag)) == Tags.distinct(tags) { return exact }
        let spellings = Dictionary(grouping: exact, by: obsidianTag)
        return Tags.distinct(tags.flatMap { spellings[$0] ?? [$0] })
    }

    /// JSON is YAML, but for three characters that YAML allows only as escapes.
    private static func yaml(_ value: JSON) -> String {
        [("\u{FEFF}", "\\ufeff"), ("\u{FFFE}", "\\ufffe"), ("\u{FFFF}", "\\uffff")].reduce(value.text) {
            $0.swapping($1.0, for: $1.1)
        }
    }

    /// Exports that people keep depend on it, so it never changes.
    private static func checksum(of entry: Entry) -> String {
        var hash = FNV.start
        for part in [entry.date.iso, entry.title, entry.body, String(entry.isStarred), entry.metadata.text] + entry.tags
        {
            hash = FNV.adding(part.utf8.reduce(hash, FNV.adding), 0xFF)
        }
        return String(hash, radix: 16)
    }
}

import DaybookModel
import DaybookSystem
import DaybookText

/// The file that the Markdown export writes for an entry, and how it is read back without loss.
enum ExportedNote {
    /// Holds the tags as the journal has them, if Obsidian would not allow that.
    private static let exactTagsKey: String = "daybook_tags"
    private static let escapesInLinks: KeyValuePairs<String, String> = ["%": "%25", " ": "%20", "(": "%28", ")": "%29"]

    /// `paths` say where each of its files lies, from the note's folder. One that could not be written has nil.
    static func text(of entry: Entry, paths: [String?]) -> String {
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
        if !entry.files.isEmpty {
            let files = zip(entry.files, paths).map { file, path in
                JSON.object(JSONObject(members: file.json.members + [.init("path", path.map(JSON.string) ?? .null)]))
            }
            lines.append(Entry.filesKey + ": '" + yaml(.array(files)).swapping("'", for: "''") + "'")
        }
        lines += [
            "uuid: " + yaml(.string(entry.uuid)), "modified: " + EntryDate.utcText(entry.modified),
            "daybook: " + yaml(.string(checksum(of: entry))), "---", entry.body + links(to: entry.files, at: paths), "",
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
        let listed = fields.take(Entry.filesKey)?.string.flatMap { try? JSON(parsing: $0) }
        try restoreFiles(listed, of: &entry, note: file, run: run)
        if let metadata = try? fields["metadata"]?.string.flatMap({ try JSON(parsing: $0).object }) {
            entry.metadata = metadata
            fields["metadata"] = nil
        }
        for member in fields.members where !entry.takeOrigin(from: member) { entry.metadata.members.append(member) }
        // An editor leaves `modified` as it was, and the journal would take the edit for an old copy.
        if exported != checksum(of: entry) {
            modified = max(file.modified ?? 0, (modified ?? 0) + 1)
            try run.attachLinkedFiles(of: entry, in: file)
            run.pendingFiles.removeAll { new in entry.files.contains { $0.hash == new.file.hash } }
        }
        modified = modified.flatMap { EntryDate(instant: $0, offset: 0).instantIfInCalendar }
        return ImportRecord(entry: entry, identity: .uuid(uuid), modified: modified)
    }

    /// They follow the text, so that an editor shows the pictures, and are no part of it.
    private static func links(to files: [AttachedFile], at paths: [String?]) -> String {
        zip(files, paths).map { file, path in
            guard let path else { return "" }
            let target = escapesInLinks.reduce(path) { $0.swapping($1.key, for: $1.value) }
            return "\n\n" + (file.isPicture ? "![]" : "[\(file.safeName)]") + "(\(target))"
        }.joined()
    }

    /// A file whose bytes are not in the export is still named, and waits.
    private static func restoreFiles(_ listed: JSON?, of entry: inout Entry, note: InputFile, run: ImportRun) throws {
        guard let files = AttachedFile.list(from: listed) else { return }
        let paths = (listed?.array ?? []).map { $0.object?["path"]?.string }
        let ending = links(to: files, at: paths)
        // Someone may have written on below them.
        if !ending.isEmpty, case var parts = entry.body.parts(between: ending), parts.count > 1 {
            let below = parts.removeLast()
            entry.body = parts.joined(separator: ending) + below
        }
        guard let carried = run.files else { return }
        for (file, path) in zip(files, paths) {
            let found = try path.flatMap { carried.file(linkedAs: $0, from: note) }.flatMap(carried.receive)?.file
            run.remarks.count(found == nil ? .filesNotInside : .filesBrought, example: file.name)
            let bytes = found ?? file
            entry.attach([AttachedFile(name: file.name, type: file.type, bytes: bytes.bytes, hash: bytes.hash)])
        }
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

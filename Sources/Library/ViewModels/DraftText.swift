import DaybookModel
import DaybookSystem
import DaybookText

/// An entry as it stands in the editor: its fields between two lines of dashes, then its body.
enum DraftText {
    static func text(of entry: Entry) -> String {
        "---\n" + fields(of: entry).map { "\($0.name): \($0.value)\n" }.joined() + "---\n" + entry.body + "\n"
    }

    /// A field that is missing, or that reads as it was written, keeps its value exactly. With no clock, so does the date.
    static func entry(from text: String, basedOn base: Entry, clock: Clock?) throws -> Entry {
        var entry = base
        let written = fields(of: base)
        let (header, body) = split(text, names: written.map(\.name))
        // Editors end the last line, and that ending is not the writer's.
        entry.body = String(utf8: body.dropLast(body.last == 0x0A ? 1 : 0))
        for (name, value) in header where !written.contains(where: { $0 == name && $1 == value }) {
            switch name {
            case "title": entry.title = value
            case "tags": entry.tags = tags(in: value, known: base.tags)
            case "starred": entry.isStarred = ["yes", "y", "true", "x", "*", "1"].contains(value.lowercased())
            default: if let clock, !value.isEmpty { entry.date = try TypedDates(clock: clock).entryDate(value) }
            }
        }
        return entry
    }

    /// An imported tag may have a comma in it, and stays one tag.
    private static func tags(in text: String, known: [String]) -> [String] {
        var rest = Tags.list(typed: text)
        for tag in known {
            let parts = Tags.list(typed: tag)
            guard parts.count > 1, let start = rest.indices.first(where: { rest[$0...].starts(with: parts) }) else {
                continue
            }
            rest.replaceSubrange(start..<start + parts.count, with: [tag])
        }
        return rest
    }

    private static func fields(of entry: Entry) -> [(name: String, value: String)] {
        let values = [entry.title, entry.date.iso, entry.tags.joined(separator: ", "), entry.isStarred ? "yes" : "no"]
        return Array(
            zip(
                ["title", "date", "tags", "starred"],
                values.map { $0.split(whereSeparator: \.isNewline).joined(separator: " ").trimmed }))
    }

    /// No line is dropped: one that is not a field goes to the body, wherever it stands.
    private static func split(_ text: String, names: [String]) -> (
        header: [(name: String, value: String)], body: [UInt8]
    ) {
        let bytes = Array(text.utf8.withoutByteOrderMark)
        let lines = bytes.split(separator: 0x0A, maxSplits: 200, omittingEmptySubsequences: false)
        let fences = lines.indices.dropLast().filter { lines[$0].count < 8 && String(utf8: lines[$0]).trimmed == "---" }
        guard fences.count >= 2 else { return ([], bytes) }
        var header: [(name: String, value: String)] = []
        var strays = lines[..<fences[0]].filter { !$0.isEmpty }
        for line in lines[fences[0] + 1..<fences[1]] where !line.isEmpty {
            let parts = line.split(separator: UInt8(ascii: ":"), maxSplits: 1, omittingEmptySubsequences: false).map {
                String(utf8: $0).trimmed
            }
            let name = parts[0].lowercased()
            if parts.count == 2 && names.contains(name) && !header.contains(where: { $0.name == name }) {
                header.append((name, parts[1]))
            } else {
                strays.append(line)
            }
        }
        guard !header.isEmpty else { return ([], bytes) }
        return (header, strays.flatMap { $0 + [0x0A] } + bytes[lines[fences[1] + 1].startIndex...])
    }
}

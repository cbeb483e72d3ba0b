import DaybookModel
import DaybookQuery
import DaybookSystem
import DaybookText

/// An entry as it stands in the editor: its fields between two lines of dashes, then its body.
enum DraftText {
    /// The line on which the body begins, counted from 1.
    static func firstBodyLine(of entry: Entry) -> Int {
        DraftHeader.fieldNames.count + HeaderFields(entry.metadata).lines.count + 3
    }

    static func text(of entry: Entry) -> String {
        let lines = fields(of: entry) + HeaderFields(entry.metadata).lines
        return "---\n" + lines.map { "\($0.name): \($0.value)\n" }.joined() + "---\n" + entry.body + "\n"
    }

    /// A title, date, star or list of tags that is missing, or that reads as it was written, keeps its value exactly.
    /// With no clock the text is a template, which never sets the date.
    static func entry(from text: String, basedOn base: Entry, clock: Clock?) throws -> Entry {
        var entry = base
        let written = fields(of: base)
        let shown = HeaderFields(base.metadata)
        let (lines, body) = DraftHeader.split(Array(text.utf8.withoutByteOrderMark), known: shown.lines.map(\.name))
        let header = lines.filter { DraftHeader.fieldNames.contains($0.name) }
        let others = lines.filter { !DraftHeader.fieldNames.contains($0.name) }
        let isWhole = header.count == DraftHeader.fieldNames.count
        entry.metadata.apply(shown.settings(from: others, removingMissing: isWhole, isTemplate: clock == nil))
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
                DraftHeader.fieldNames,
                values.map { $0.split(whereSeparator: \.isNewline).joined(separator: " ").trimmed }))
    }
}

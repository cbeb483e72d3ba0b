import DaybookModel
import DaybookSearch

/// One entry whole.
package enum EntryView {
    package static func lines(of row: ResultRow, layout: Layout) -> [StyledText] {
        var lines = heading(of: row, layout: layout)
        if !row.entry.body.isEmpty {
            var body = layout.paragraph(StyledText(row.entry.body, matches: row.bodyMatches))
            while body.last?.isEmpty == true { body.removeLast() }
            lines += [""] + body
        }
        return lines + metadata(of: row.entry, layout: layout)
    }

    /// What stands above the body.
    package static func heading(of row: ResultRow, layout: Layout) -> [StyledText] {
        let entry = row.entry
        let when = entry.date.day.longName + (entry.date.time.map { ", " + $0 } ?? "")
        let facts = [
            StyledText(String(entry.id), .id), StyledText(when, .date), StyledText(entry.isStarred ? "★" : "", .star),
            row.styledTags,
        ]
        var lines = layout.paragraph(StyledText(joining: facts, with: "  "))
        if !entry.title.isEmpty { lines += layout.paragraph(row.styledTitle) }
        return lines
    }

    /// What stands below the body.
    package static func metadata(of entry: Entry, layout: Layout) -> [StyledText] {
        let metadata = entry.metadata.members.map {
            (StyledText($0.key, .faint).onOneLine, StyledText(described($0.value), .faint))
        }
        return metadata.isEmpty ? [] : [""] + layout.table(metadata)
    }

    private static func described(_ value: JSON) -> String {
        switch value {
        case .string(let text): text
        case .array(let items): items.map(described).joined(separator: ", ")
        case .object(let object): object.members.map { "\($0.key): \(described($0.value))" }.joined(separator: ", ")
        default: value.text
        }
    }
}
